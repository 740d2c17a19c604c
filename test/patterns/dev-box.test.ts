import { Secret, Size, patterns, runpod } from 'cdktf-gpu';
import { SSH_KEY, synth } from '../helpers';
import { POD_OFFER, RTX_4090, runpodStack, volumeIn } from '../runpod/setup';

const { GpuType, Machine } = runpod;

function devBox(props) {
  const stack = runpodStack();
  const login = { sshPublicKey: SSH_KEY, jupyterPassword: Secret.fromVariable('lab') };
  new patterns.DevBox(stack, 'Box', { machine: RTX_4090, ...login, ...props });
  return synth(stack);
}

test('a protected volume, a pod beside it with SSH and Jupyter, and two outputs', () => {
  const { one, json, warningCodes } = devBox({ dataCenter: 'EU-RO-1' });
  expect(one('runpod_network_volume')).toMatchObject({ size: 100, lifecycle: { prevent_destroy: true } });
  expect(one('runpod_pod')).toMatchObject({
    image: 'runpod/pytorch:1.0.2-cu1281-torch280-ubuntu2404',
    min_cuda_version: '12.8',
    disk: 50,
    data_center_ids: ['EU-RO-1'],
    network_volumes: [{ path: '/workspace' }],
    ports: ['8888/http', '22/tcp'],
    env: { PUBLIC_KEY: SSH_KEY, JUPYTER_PASSWORD: '${var.lab}' },
  });
  expect(Object.keys(json.resource).sort()).toEqual(['runpod_network_volume', 'runpod_pod', 'terraform_data']);
  expect(Object.keys(json.output)).toEqual([
    expect.stringContaining('JupyterUrl'),
    expect.stringContaining('SshCommand'),
  ]);
  expect(warningCodes()).toEqual([]);
});

test('the volume depends on nothing about the machine', () => {
  const volumeWith = (props) => devBox({ dataCenter: 'EU-RO-1', ...props }).json.resource.runpod_network_volume;
  expect(volumeWith({ machine: Machine.cpu('cpu5c', 2), state: runpod.PodState.STOPPED })).toEqual(volumeWith({}));
});

test('a volume from outside is used as it is', () => {
  const { all, one } = devBox({ networkVolume: volumeIn('US-IL-1') });
  expect(all('runpod_network_volume')).toEqual([]);
  expect(one('runpod_pod').data_center_ids).toEqual(['US-IL-1']);
});

test.each([{ machine: Machine.gpu(GpuType.MI300X) }, { machine: Machine.cpu('cpu5c', 2) }, { image: 'acme/dev:1' }])(
  "the default image's CUDA floor is left out, case %#",
  (props) => {
    expect(devBox({ dataCenter: 'EU-RO-1', ...props }).one('runpod_pod')).not.toHaveProperty('min_cuda_version');
  },
);

test.each([
  [{ machine: Machine.fromOffer({ ...POD_OFFER, region: 'EU-RO-1' }) }, 'It is never taken from the machine'],
  [{ networkVolume: volumeIn('EU-RO-1'), volumeSize: Size.gigabytes(10) }, 'volumeSize is for a new volume'],
  [{ dataCenter: 'EU-RO-1', jupyterPassword: undefined }, 'jupyterPassword is missing'],
  [{ dataCenter: 'EU-RO-1', sshPublicKey: undefined }, 'sshPublicKey is missing'],
])('bad props, case %#: $1', (props, message) => {
  expect(() => devBox(props)).toThrow(message);
});
