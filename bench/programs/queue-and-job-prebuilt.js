// queue-and-job-prebuilt.js OUTDIR PACKAGES root|files: the same with the prebuilt bindings, which are installed in
// PACKAGES and imported from their roots or file by file.
const [outdir, packages, style] = process.argv.slice(2);
const load = require('node:module').createRequire(`${packages}/`);
const binding = (provider, file) =>
  style === 'files'
    ? load(`@cdktf/provider-${provider}/lib/${file}`)
    : load(`@cdktf/provider-${provider}`)[file.replace(/-(.)/g, (_, next) => next.toUpperCase())];

const { App, Fn, TerraformStack } = load('cdktf');
const { AwsProvider } = binding('aws', 'provider');
const { SqsQueue } = binding('aws', 'sqs-queue');
const { SqsQueueRedrivePolicy } = binding('aws', 'sqs-queue-redrive-policy');
const { KubernetesProvider } = binding('kubernetes', 'provider');
const { JobV1 } = binding('kubernetes', 'job-v1');

const app = new App({ outdir });
const stack = new TerraformStack(app, 'bench');
new AwsProvider(stack, 'aws', { region: 'eu-west-1' });
const [queue, dead] = ['jobs', 'jobs-dead'].map(
  (name) => new SqsQueue(stack, name, { name, sqsManagedSseEnabled: true, messageRetentionSeconds: 1_209_600 }),
);
const redrivePolicy = Fn.jsonencode({ deadLetterTargetArn: dead.arn, maxReceiveCount: 3 });
new SqsQueueRedrivePolicy(stack, 'Redrive', { queueUrl: queue.url, redrivePolicy });

new KubernetesProvider(stack, 'kubernetes', { configPath: '~/.kube/config' });
const container = {
  name: 'main',
  image: 'ghcr.io/acme/eval:1',
  env: [{ name: 'QUEUE_URL', value: queue.url }],
  resources: { limits: { 'nvidia.com/gpu': '1' } },
};
new JobV1(stack, 'Eval', {
  metadata: { name: 'eval' },
  spec: { template: { metadata: {}, spec: { restartPolicy: 'Never', container: [container] } } },
});
app.synth();
