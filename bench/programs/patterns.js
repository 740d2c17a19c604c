// patterns.js OUTDIR COUNT [VERSION]: COUNT of each headline pattern. A later VERSION changes every one.
const { App, LocalBackend, TerraformStack } = require('cdktf');
const { Duration, Secret, aws, gcore, patterns } = require('cdktf-gpu');

const [outdir, count, version = '1'] = process.argv.slice(2);
const app = new App({ outdir });
const stack = new TerraformStack(app, 'bench');
new LocalBackend(stack, { path: 'bench.tfstate' });
new gcore.GcoreProvider(stack, 'gcore');
new aws.AwsProvider(stack, 'aws', { region: 'eu-west-1' });
const project = gcore.Project.fromId(1234);

for (let index = 0; index < Number(count); index++) {
  new patterns.PrivateGpuCluster(stack, `Training${index}`, {
    project,
    region: gcore.Region.LONDON_2,
    flavor: 'bm3-ai-ndlo-1xlarge-h100-80-8',
    imageId: '37c4fa17-1f18-4904-95f2-dbf39d0318fe',
    nodeCount: 4,
    cidr: `10.${version}.0.0/24`,
    sshPublicKey: 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f',
    sshFrom: ['203.0.113.0/24'],
    userData: '#!/bin/bash\necho "${HOSTNAME}" > /etc/node',
  });
  new patterns.QueueInference(stack, `Transcribe${index}`, {
    project,
    regions: [gcore.Region.LUXEMBOURG_2],
    flavor: 'inference-16vcpu-232gib-1xl40s-48gb',
    image: `ghcr.io/acme/model:${version}`,
    port: 8080,
    env: { MODEL: 'large-v3' },
    secrets: { HF_TOKEN: Secret.fromVariable('hf_token') },
    minReplicas: 0,
    maxReplicas: 10,
    jobTimeout: Duration.minutes(20),
  });
}
app.synth();
