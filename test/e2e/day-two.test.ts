import { cpSync } from 'node:fs';
import { TerraformOutput } from 'cdktf';
import { Construct } from 'constructs';
import { Duration, Move, Secret, Size, aws, gcore, patterns, runpod } from 'cdktf-gpu';
import { IMAGE_ID, SSH_KEY } from '../helpers';
import { review } from '../review/apps';
import { AWS, Deployment, ENGINES, GCORE, RUNPOD, StandIn, temporaryFolder } from './support';
import { MODEL, gcoreStack, project, region, summary, withStandIns } from './support/gcore-stack';

const OTHER_ID = '0b1f6f0e-5d0c-4c57-9a54-0d3f8f6a7c11';
const NODES = { project, region, flavor: 'bm3-ai-ndp-1xlarge-h100-80-8', imageId: IMAGE_ID, nodeCount: 2 };

/** One of each pattern, under the scope that `place` gives. */
function everyPattern(engine?) {
  const standIns = [GCORE, AWS, RUNPOD].map((model) => new StandIn(model));
  const deployment = new Deployment({ engine, standIns, variables: { password: 'a password' } });
  return (props: any = {}, place = (stack): Construct => new Construct(stack, 'Ml')) =>
    deployment.synth((app) => {
      const stack = gcoreStack(app);
      new aws.AwsProvider(stack, 'aws', { region: 'eu-west-1' });
      new runpod.RunpodProvider(stack, 'runpod');
      const scope = place(stack);
      new patterns.PrivateGpuCluster(scope, 'Training', {
        ...NODES,
        sshPublicKey: SSH_KEY,
        sshFrom: ['203.0.113.7'],
        userData: '#!/bin/sh\n',
        ...props.cluster,
      });
      new patterns.QueueInference(scope, 'Jobs', {
        ...MODEL,
        minReplicas: 1,
        jobTimeout: Duration.minutes(5),
        ...props.queue,
      });
      const networkVolume = new runpod.NetworkVolume(scope, 'Data', {
        dataCenter: 'EU-RO-1',
        size: Size.gigabytes(20),
        deletionProtection: false,
        ...props.volume,
      });
      const box = {
        machine: runpod.Machine.gpu('NVIDIA L4'),
        image: 'dev:1',
        sshPublicKey: SSH_KEY,
        jupyterPassword: Secret.fromVariable('password'),
      };
      new patterns.DevBox(scope, 'Box', { ...box, networkVolume, ...props.box });
    });
}

test.each(ENGINES)('renaming and then nesting every pattern plans only moves, under %s', async (engine) => {
  const synth = everyPattern(engine);
  const deployment = synth();
  await deployment.apply();
  const resources = (await deployment.terraform('main', 'state', 'list'))
    .trim()
    .split('\n')
    .filter((line) => !line.startsWith('data.'));
  const onlyMoves = async () =>
    expect(Object.values((await deployment.plan()).actions)).toEqual(resources.map(() => 'move'));

  const rename = (stack) => new Move(stack, 'Rename', { from: 'Ml', to: 'Research' });
  const renamed = (stack) => rename(stack) && new Construct(stack, 'Research');
  const nested = (stack) => {
    rename(stack);
    new Move(stack, 'Nest', { from: 'Research', to: 'Teams/Research' });
    return new Construct(new Construct(stack, 'Teams'), 'Research');
  };

  // From a state that has seen neither move, and from one that has seen the first.
  synth({}, nested);
  await onlyMoves();
  await synth({}, renamed).apply();
  synth({}, nested);
  await onlyMoves();

  expect(summary(await synth({ cluster: { imageId: OTHER_ID } }, nested).plan())).toContain('replace gcore_ai_cluster');
});

describe("the review agrees with Terraform's plan", () => {
  const synth = everyPattern();
  const base = temporaryFolder();
  beforeAll(async () => {
    cpSync(synth().outdir, base, { recursive: true });
    await synth().apply();
  });

  test.each([
    { cluster: { nodeCount: 1 }, queue: { image: 'model:2' }, box: { image: 'dev:2' } },
    { cluster: { imageId: OTHER_ID }, queue: { keyVersion: 2 }, volume: { dataCenter: 'EU-NL-1' } },
    {
      cluster: { cidr: '10.9.0.0/24' },
      queue: { name: 'renamed' },
      box: { machine: runpod.Machine.gpu('NVIDIA A40') },
    },
    { cluster: { sshPublicKey: `${SSH_KEY}2`, firstBootOnly: [gcore.BootSetting.LOGIN] } },
    { cluster: { region: gcore.Region.LONDON_2, sshFrom: undefined } },
  ])('on change %#', async (props) => {
    const deployment = synth(props);
    const planned = Object.entries((await deployment.plan()).actions).filter(
      ([address]) => !/^(terraform_data|data)\./.test(address),
    );
    const { changes } = await review(deployment.outdir, base);
    expect(planned).not.toEqual([]);
    const reviewed = changes
      .filter(({ effect }) => effect !== 'ignored')
      .map(({ address, action }) => [address, action]);
    expect(Object.fromEntries(reviewed)).toEqual(Object.fromEntries(planned));
  });
});

test('a cluster and a deployment are adopted without being replaced, even where the program differs', async () => {
  const { cloud, deployment } = withStandIns();
  const place = { project_id: 1234, region_id: 76 };
  const existing = {
    cluster_name: 'by-hand',
    flavor: NODES.flavor,
    image_id: OTHER_ID,
    keypair_name: 'old',
    user_data: 'IyE=',
  };
  cloud.seed('gcore_ai_cluster', { id: OTHER_ID, ...place, ...existing, interface: [{ type: 'external' }] });
  cloud.seed('gcore_inference_deployment', { id: 'chat', name: 'chat', project_id: 1234, image: 'model:0' });

  const synth = (isAdopting) =>
    deployment.synth((app) => {
      const stack = gcoreStack(app);
      const [login, securityGroups] = [
        gcore.Login.withKey(gcore.SshKey.fromName('team')),
        [gcore.SecurityGroup.fromId(OTHER_ID)],
      ];
      const adoptId = isAdopting ? OTHER_ID : undefined;
      new gcore.GpuCluster(stack, 'Gpus', {
        ...NODES,
        login,
        securityGroups,
        publicInterface: true,
        name: 'by-hand',
        adoptId,
      });
      new gcore.InferenceService(stack, 'Chat', { ...MODEL, ...(isAdopting ? { adoptId: 'chat' } : { name: 'chat' }) });
    });
  await synth(true).apply();
  expect(cloud.received.map(({ action }) => action)).toEqual(['update', 'update']);
  // A new image_id would have made the provider reinstall every node.
  expect(cloud.only('gcore_ai_cluster')).toMatchObject({ id: OTHER_ID, ...existing });
  expect(cloud.only('gcore_inference_deployment').image).toBe(MODEL.image);
  expect((await synth(false).plan()).actions).toEqual({});
});

test('a network and a share serve a team in the same app, and one in another app', async () => {
  const { cloud, deployment } = withStandIns();
  const team = (stack, network, share) =>
    new patterns.PrivateGpuCluster(stack, 'Training', {
      ...NODES,
      sshPublicKey: SSH_KEY,
      network,
      mounts: [{ share, path: '/data' }],
    });
  await deployment
    .synth((app) => {
      const platform = gcoreStack(app, 'platform');
      const network = new gcore.PrivateNetwork(platform, 'Network', { project, region });
      const share = new gcore.FileShare(platform, 'Share', {
        project,
        region,
        type: gcore.FileShareType.standard(network),
        size: Size.gibibytes(5),
      });
      const { networkId, subnetId, cidr } = network;
      new TerraformOutput(platform, 'shared', {
        value: { networkId, subnetId, cidr, connectionPoint: share.connectionPoint },
      });
      team(gcoreStack(app, 'vision'), network, share);
    })
    .apply();

  const { shared } = await deployment.output('platform');
  const other = new Deployment({ standIns: [cloud] });
  await other
    .synth((app) =>
      team(gcoreStack(app, 'speech'), gcore.PrivateNetwork.fromIds(shared), gcore.FileShare.fromAttributes(shared)),
    )
    .apply();

  const onSharedSubnet = { interface: [{ subnet_id: cloud.only('gcore_subnet').id }] };
  expect(cloud.objects('gcore_ai_cluster')).toMatchObject([onSharedSubnet, onSharedSubnet]);
  for (const each of [deployment, other]) expect((await each.plan()).actions).toEqual({});
  await Promise.all([deployment.destroy('vision'), other.destroy()]);
  expect(cloud.objects('gcore_file_share')).toHaveLength(1);
});

test('two accounts and projects work in one stack', async () => {
  const { cloud, deployment } = withStandIns({ variables: { first: 'token-1', second: 'token-2' } });
  await deployment
    .synth((app) => {
      const stack = gcoreStack(app);
      ['first', 'second'].forEach((alias, index) => {
        const provider = new gcore.GcoreProvider(stack, alias, { alias, apiToken: Secret.fromVariable(alias) });
        const own = {
          provider,
          project: gcore.Project.fromId(index + 1),
          sshPublicKey: SSH_KEY,
          sshFrom: ['203.0.113.7'],
        };
        new patterns.PrivateGpuCluster(stack, `Gpus-${alias}`, { ...NODES, ...own });
      });
    })
    .apply();
  const pairs = cloud.received.map(({ values, provider }) => `${values.project_id} ${provider.permanent_api_token}`);
  expect(new Set(pairs)).toEqual(new Set(['1 token-1', '2 token-2']));
});
