import { Token } from 'cdktf';
import { Probe, Size, gcore } from 'cdktf-gpu';
import { IMAGE_ID, variable } from '../helpers';
import { FIREWALLED, gcoreStack, model, place } from './fixtures';

test.each<[string, (stack, value) => unknown]>([
  ['authentication', (stack, authentication) => new gcore.InferenceService(stack, 'A', { ...model, authentication })],
  ['outboundNat', (stack, outboundNat) => new gcore.PrivateNetwork(stack, 'A', { ...place, outboundNat })],
  [
    'allowAllOutbound',
    (stack, allowAllOutbound) => new gcore.SecurityGroup(stack, 'A', { ...place, allowAllOutbound }),
  ],
  ['https', (_, https) => Probe.http('/', { https })],
  ['headers', (stack) => Probe.http('/', { headers: Token.asStringMap(variable(stack, 'map', 'map(string)').value) })],
  [
    'deletionProtection',
    (stack, deletionProtection) =>
      new gcore.FileShare(stack, 'A', {
        ...place,
        type: gcore.FileShareType.vast(),
        size: Size.gibibytes(1),
        deletionProtection,
      }),
  ],
  [
    'firstBootOnly',
    (stack, setting) =>
      new gcore.GpuCluster(stack, 'A', {
        ...place,
        flavor: FIREWALLED,
        imageId: IMAGE_ID,
        publicInterface: true,
        login: gcore.Login.withKey(gcore.SshKey.fromName('team')),
        firstBootOnly: [setting],
      }),
  ],
])('%s shapes the Terraform, so a token is refused, not ignored', (prop, make) => {
  const stack = gcoreStack();
  expect(() => make(stack, variable(stack, 'v').stringValue)).toThrow(`${prop} is a token. It must be known`);
});
