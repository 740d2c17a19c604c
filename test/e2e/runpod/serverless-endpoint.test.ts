import { Secret, runpod } from 'cdktf-gpu';
import { atRunpod, AWKWARD, onRunpod } from './setup';

const base = { gpuPools: ['ADA_24'], image: 'ghcr.io/acme/embed:3', maxWorkers: 5 };

test('a new command reaches the same endpoint, and what is removed is gone', async () => {
  const { cloud, deployment, synth } = onRunpod();
  const endpoint = (props) => synth((stack) => new runpod.ServerlessEndpoint(stack, 'Embed', { ...base, ...props }));
  const live = () => cloud.only('runpod_serverless_endpoint');
  const cuda = runpod.Cuda.atLeast('12.8');
  const extras = { minWorkers: 2, env: { A: '1' }, networkVolumes: [runpod.NetworkVolume.fromId('v', 'EU-RO-1')] };

  await endpoint({ ...extras, command: ['old'] }).apply();
  const { id } = live();
  await endpoint({ ...extras, command: ['new'], args: AWKWARD }).apply();
  expect([live().id, JSON.parse(live().args)]).toEqual([id, { entrypoint: ['new'], cmd: AWKWARD }]);

  await endpoint({ cuda }).apply();
  expect(live()).toMatchObject({ id, args: '', workers_min: 0, network_volumes: [], data_center_ids: [] });
  expect([live().env, live().min_cuda_version]).toEqual([{}, '12.8']);
  expect((await deployment.plan()).actions).toEqual({});

  expect(atRunpod(await endpoint({}).plan())).toEqual({ 'serverless_endpoint.Embed': 'replace' });
});

test('a new registry password moves the pod and the endpoint before the old credential is deleted', async () => {
  const { cloud, deployment, synth } = onRunpod({ password: 'first-password' });
  await synth((stack) => {
    const login = { username: 'ci', password: Secret.fromVariable('password') };
    const registry = new runpod.RegistryCredential(stack, 'Login', login);
    new runpod.Pod(stack, 'Dev', { machine: runpod.Machine.cpu('cpu5c', 2), image: base.image, registry });
    new runpod.ServerlessEndpoint(stack, 'Embed', { ...base, registry });
  }).apply();
  const old = cloud.only('runpod_registry');
  cloud.received.length = 0;

  deployment.variables.password = 'second-password';
  expect(await deployment.apply()).not.toMatch(/(first|second)-password/);

  const steps = cloud.received
    .filter(({ type }) => type !== 'runpod_template')
    .map(({ action, type }) => `${action} ${type}`);
  expect([steps[0], steps.slice(1, -1).sort(), steps.at(-1)]).toEqual([
    'create runpod_registry',
    ['update runpod_pod', 'update runpod_serverless_endpoint'],
    'delete runpod_registry',
  ]);
  const { id, name, password } = cloud.only('runpod_registry');
  expect([password, name === old.name]).toEqual(['second-password', false]);
  expect(['runpod_pod', 'runpod_serverless_endpoint'].map((type) => cloud.only(type).registry)).toEqual([id, id]);
  expect((await deployment.plan()).actions).toEqual({});
});
