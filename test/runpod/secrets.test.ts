import { ReadinessCheck, Secret, aws, gcore, runpod } from 'cdktf-gpu';
import { newStack, synth } from '../helpers';
import { pod, runpodStack } from './setup';

const stored = runpod.StoredSecret.fromName('hf');

test('the provider leaves the key to its environment unless it gets a Secret', () => {
  const stack = runpodStack();
  const provider = new runpod.RunpodProvider(stack, 'team', { alias: 'team', apiKey: Secret.fromVariable('key') });
  new runpod.ServerlessEndpoint(stack, 'Embed', { provider, gpuPools: ['ADA_24'], image: 'a', maxWorkers: 1 });
  const { json, one } = synth(stack);
  expect(json.provider.runpod).toEqual([{}, { alias: 'team', api_key: '${var.key}' }]);
  expect([one('runpod_template').provider, one('runpod_serverless_endpoint').provider]).toEqual([
    'runpod.team',
    'runpod.team',
  ]);
});

test('a credential is created before the old one is deleted, under a name that follows its password', () => {
  const { resource, one, json, guarded } = pod((stack) => ({
    registry: new runpod.RegistryCredential(stack, 'Ghcr', { username: 'ci', password: Secret.fromVariable('ghcr') }),
  }));
  const credential = one('runpod_registry');
  expect(credential.lifecycle.create_before_destroy).toBe(true);
  expect(credential.name).toMatch(/^test-ghcr-\w{8}-\$\{substr\(terraform_data\.\w+\.id, 0, 8\)\}$/);
  expect(guarded(credential)).toEqual({ username: 'ci', password: '${var.ghcr}' });
  expect(resource.registry).toBe(`\${runpod_registry.${Object.keys(json.resource.runpod_registry)[0]}.id}`);
  expect(pod({ registry: runpod.RegistryCredential.fromId('abc') }).resource.registry).toBe('abc');
});

test.each([
  [
    'secrets.HF_TOKEN',
    (stack) =>
      new gcore.InferenceService(stack, 'Chat', {
        project: gcore.Project.fromId(1),
        regions: [gcore.Region.LUXEMBOURG_2],
        flavor: 'inference-4vcpu-16gib',
        image: 'a',
        port: 80,
        secrets: { HF_TOKEN: stored },
      }),
  ],
  [
    'keys.accessKeyId',
    (stack) => new aws.AwsProvider(stack, 'aws', { keys: { accessKeyId: stored, secretAccessKey: stored } }),
  ],
  ['password', (stack) => new runpod.RegistryCredential(stack, 'Ghcr', { username: 'ci', password: stored })],
  [
    'header.value',
    (stack) => new ReadinessCheck(stack, 'Up', { url: 'https://example.com', header: { name: 'X', value: stored } }),
  ],
])('a stored secret is refused as %s', (prop, create) => {
  expect(() => create(newStack())).toThrow(`${prop} is a secret stored at Runpod`);
});

test.each(['runpod_key', '{{ RUNPOD_SECRET_hf }}', '1st', 'a b', 'a'.repeat(192)])(
  'the name %j is refused unseen',
  (name) => {
    expect(() => runpod.StoredSecret.fromName(name)).toThrow('bare name of a secret');
    expect(() => runpod.StoredSecret.fromName(name)).not.toThrow(name);
  },
);
