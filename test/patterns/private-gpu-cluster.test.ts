import { gcore, patterns } from 'cdktf-gpu';
import { FIREWALLED, gcoreStack, place, uuid } from '../gcore/fixtures';
import { IMAGE_ID, SSH_KEY, synth } from '../helpers';

const network = gcore.PrivateNetwork.fromIds({ networkId: uuid(1), subnetId: uuid(2), cidr: '10.0.0.0/24' });

function pattern(props = {}) {
  const stack = gcoreStack();
  new patterns.PrivateGpuCluster(stack, 'Training', {
    ...place,
    flavor: FIREWALLED,
    imageId: IMAGE_ID,
    sshPublicKey: SSH_KEY,
    ...props,
  });
  return synth(stack);
}

const ingress = (groups) =>
  groups.flatMap((group) => group.security_group_rules).filter((rule) => rule.direction === 'ingress');

test('has no public address, and waits for its router', () => {
  const { json, one, all } = pattern({ nodeCount: 4 });
  expect(one('gcore_ai_cluster')).toMatchObject({ instances_count: 4, interface: [{ type: 'subnet' }] });
  expect(one('gcore_ai_cluster').depends_on).toEqual([`gcore_router.${Object.keys(json.resource.gcore_router)}`]);
  expect(ingress(all('gcore_securitygroup'))).toMatchObject([{ remote_ip_prefix: '10.20.0.0/24' }]);
  expect([json.resource.gcore_instancev2, json.resource.gcore_floatingip, json.output]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('sshFrom adds a bastion that admits only SSH from those addresses, and leaves the cluster as it was', () => {
  const { json, one } = pattern({ sshFrom: ['203.0.113.7', '198.51.100.0/24'] });
  const [reference] = one('gcore_instancev2').interface[0].security_groups;
  const ssh = { protocol: 'tcp', port_range_min: 22, port_range_max: 22 };
  expect(ingress([json.resource.gcore_securitygroup[reference.split('.')[1]]])).toMatchObject([
    { ...ssh, remote_ip_prefix: '203.0.113.7/32' },
    { ...ssh, remote_ip_prefix: '198.51.100.0/24' },
  ]);
  expect(Object.values<any>(json.output)[0].value).toMatch(/^ssh -J ubuntu@\$\{gcore_floatingip\..* ubuntu@\$\{/);
  expect(one('gcore_ai_cluster')).toEqual(pattern().one('gcore_ai_cluster'));
});

test('uses a given network', () => {
  const { all, one } = pattern({ network });
  expect(all('gcore_network')).toEqual([]);
  expect(one('gcore_ai_cluster').interface[0].subnet_id).toBe(uuid(2));
});

test.each([
  [{ network, cidr: '10.1.0.0/24' }, /Keep one/],
  [{ sshFrom: [] }, /at least one address/],
  [{ sshFrom: '203.0.113.7' }, /sshFrom.*must be a list/],
  [{ sshFrom: ['203.0.113.7/24'] }, /sshFrom is "203.0.113.7\/24".*host bits/],
  [{ sshFrom: ['2001:db8::1'] }, /only an IPv4 address/],
  [{ bastionMachine: { flavor: 'g1-standard-1-2' } }, /only sshFrom adds a bastion/],
  [{ sshPublicKey: '-----BEGIN RSA PRIVATE KEY-----' }, /\[test\/Training\] sshPublicKey is a private key/],
])('refuses bad input %#', (props, message) => expect(() => pattern(props)).toThrow(message));
