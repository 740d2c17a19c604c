import { App, TerraformStack } from 'cdktf';
import { gcore } from 'cdktf-gpu';
import { Deployment, DeploymentOptions, Plan } from './deployment';
import { AWS } from './models/aws';
import { GCORE } from './models/gcore';
import { StandIn } from './stand-in/stand-in';

export const project = gcore.Project.fromId(1234);
export const region = gcore.Region.fromId(76);

export const MODEL = {
  project,
  regions: [region],
  flavor: 'inference-16vcpu-232gib-1xl40s-48gb',
  image: 'ghcr.io/acme/model:1.4',
  port: 8080,
};

export function gcoreStack(app: App, id = 'main') {
  const stack = new TerraformStack(app, id);
  new gcore.GcoreProvider(stack, 'gcore');
  return stack;
}

/** A deployment against stand-ins for Gcore and AWS. */
export function withStandIns(options: DeploymentOptions = {}) {
  const [cloud, amazon] = [new StandIn(GCORE), new StandIn(AWS)];
  return { cloud, amazon, deployment: new Deployment({ ...options, standIns: [cloud, amazon] }) };
}

/** A plan's actions as sorted `ACTION TYPE` lines, without the guards. */
export function summary({ actions }: Plan) {
  return Object.entries(actions)
    .map(([address, action]) => `${action} ${address.replace(/^.*\//, '').split('.')[0]}`)
    .filter((line) => !line.endsWith(' terraform_data'))
    .sort();
}
