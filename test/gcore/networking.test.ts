import { Construct } from 'constructs';
import { Size, gcore } from 'cdktf-gpu';
import { SSH_KEY, synth, variable } from '../helpers';
import { gcoreStack, place } from './fixtures';

describe('projects and regions', () => {
  test.each(['london-2', 'LONDON_2', ' London 2 '])('%j is region 196', (name) => {
    expect(gcore.Region.fromName(name).id).toBe(196);
  });

  test('become numeric ids, with one lookup for each name and account', () => {
    const stack = gcoreStack();
    const named = { project: gcore.Project.fromName('Default'), region: gcore.Region.fromName('amsterdam') };
    new gcore.PrivateNetwork(stack, 'A', named);
    new gcore.PrivateNetwork(stack, 'B', named);
    const provider = new gcore.GcoreProvider(stack, 'other', { alias: 'other' });
    new gcore.SshKey(stack, 'Key', { project: named.project, publicKey: SSH_KEY, provider });
    const { json, all, text, warningCodes } = synth(stack);
    expect(Object.values<any>(json.data.gcore_region).map((lookup) => lookup.name)).toEqual(['Amsterdam']);
    expect(
      Object.values<any>(json.data.gcore_project)
        .map((lookup) => lookup.provider)
        .sort(),
    ).toEqual(['gcore.other', undefined]);
    expect(all('gcore_router')[0].region_id).toMatch(/^\$\{tonumber\(data\.gcore_region\./);
    expect(text).not.toMatch(/project_name|region_name/);
    expect(warningCodes()).toEqual([]);
  });

  test.each([0, 1.5, NaN, '76'])('refuse the id %p', (id: any) => {
    expect(() => gcore.Region.fromId(id)).toThrow(/whole number/);
    expect(() => gcore.Project.fromId(id)).toThrow(/whole number/);
  });
});

describe('PrivateNetwork', () => {
  test('is a VLAN with its own NAT router', () => {
    const stack = gcoreStack();
    new gcore.PrivateNetwork(stack, 'Net', { ...place, cidr: '10.1.2.128/25' });
    const { one, guarded } = synth(stack);
    expect(one('gcore_network')).toMatchObject({
      type: 'vlan',
      create_router: false,
      project_id: 1234,
      region_id: 196,
    });
    expect(one('gcore_subnet')).toMatchObject({ gateway_ip: '10.1.2.129', connect_to_network_router: false });
    expect(one('gcore_router').external_gateway_info).toEqual({ type: 'default', enable_snat: true });
    expect(guarded(one('gcore_network'))).toEqual({ type: 'vlan', project_id: 1234, region_id: 196 });
    expect(guarded(one('gcore_subnet')).network_id).toBe(one('gcore_subnet').network_id);
  });

  test('without NAT has no gateway and no router', () => {
    const stack = gcoreStack();
    new gcore.PrivateNetwork(stack, 'Net', { ...place, outboundNat: false });
    expect(synth(stack).one('gcore_subnet').gateway_ip).toBe('disable');
    expect(synth(stack).all('gcore_router')).toEqual([]);
  });

  test('never has a name that the provider takes for InfiniBand', () => {
    const stack = gcoreStack();
    expect(new gcore.PrivateNetwork(new Construct(stack, 'Lib'), 'Network', place).resource.nameInput).toMatch(
      /^test-libnetwork-/,
    );
    expect(() => new gcore.PrivateNetwork(stack, 'Net', { ...place, name: 'my-ib-network' })).toThrow(/hides networks/);
  });

  test.each([
    [{ cidr: '10.0.0.5/24' }, /\[test\/Net\] cidr is "10.0.0.5\/24".*"10.0.0.0\/24"/],
    [{ cidr: '10.0.0.5' }, /IPv4 range with room/],
    [{ name: 'ab' }, /3 to 63/],
    [{ name: 'net-' }, /3 to 63/],
    [{ tags: { 'a b': 'c' } }, /A key in tags/],
    [{ tags: { a: '' } }, /tags.a is ""/],
    [{ region: 'London-2' }, /region is "London-2".*Region.fromName/],
  ])('refuses %j', (props: any, message) => {
    expect(() => new gcore.PrivateNetwork(gcoreStack(), 'Net', { ...place, ...props })).toThrow(message);
  });
});

describe('SecurityGroup', () => {
  test('writes both ends of a port range, the right family, and each rule once', () => {
    const stack = gcoreStack();
    const group = new gcore.SecurityGroup(stack, 'Group', place);
    group.allowFrom('203.0.113.7', gcore.Port.tcp(22));
    group.allowFrom('203.0.113.7/32', gcore.Port.tcp(22));
    group.allowFrom('::/0', gcore.Port.udp(60000, 61000));
    const { one, warningCodes } = synth(stack);
    const ingress = { direction: 'ingress', ethertype: 'IPv4' };
    expect(one('gcore_securitygroup').security_group_rules).toEqual([
      { direction: 'egress', ethertype: 'IPv4', protocol: 'any', remote_ip_prefix: '0.0.0.0/0' },
      { ...ingress, protocol: 'tcp', port_range_min: 22, port_range_max: 22, remote_ip_prefix: '203.0.113.7/32' },
      {
        ...ingress,
        ethertype: 'IPv6',
        protocol: 'udp',
        port_range_min: 60000,
        port_range_max: 61000,
        remote_ip_prefix: '::/0',
      },
    ]);
    expect(warningCodes()).toEqual(['open-to-the-internet']);
  });

  test('refuses what the provider would widen or reject', () => {
    expect(() => gcore.Port.tcp(0, 80)).toThrow(/first is 0/);
    expect(() => gcore.Port.tcp(90, 80)).toThrow(/not be above last/);
    expect(() => gcore.Port.allOf('icpm')).toThrow(/Did you mean "icmp"/);
    const stack = gcoreStack();
    const group = new gcore.SecurityGroup(stack, 'Group', { ...place, allowAllOutbound: false });
    expect(() => synth(stack)).toThrow(/allowTo/);
    expect(() => group.allowFrom('10.0.0.1', gcore.Port.all(), 'x'.repeat(256))).toThrow(/255/);
    for (let port = 1; port <= 250; port++) group.allowFrom('10.0.0.1', gcore.Port.tcp(port));
    expect(() => group.allowFrom('10.0.0.1', gcore.Port.tcp(251))).toThrow(/250 rules/);
  });
});

describe('FileShare', () => {
  test('of the standard type admits its network and is protected, even under a lifecycle of the user', () => {
    const stack = gcoreStack();
    const type = gcore.FileShareType.standard(new gcore.PrivateNetwork(stack, 'Net', place), {
      readOnlyFrom: ['10.9.0.1'],
    });
    new gcore.FileShare(stack, 'Share', { ...place, type, size: Size.tebibytes(1) }).resource.lifecycle = {
      ignoreChanges: ['tags'],
    };
    const share = synth(stack).one('gcore_file_share');
    expect(share).toMatchObject({ type_name: 'standard', size: 1024, lifecycle: { prevent_destroy: true } });
    expect(share.lifecycle.ignore_changes).toEqual(['tags', 'network']);
    expect(share.access).toEqual([
      { ip_address: '10.20.0.0/24', access_mode: 'rw' },
      { ip_address: '10.9.0.1/32', access_mode: 'ro' },
    ]);
  });

  test('of the VAST type has no network or access rules', () => {
    const stack = gcoreStack();
    const size = Size.gibibytes(variable(stack, 'size', 'number').numberValue);
    new gcore.FileShare(stack, 'Share', {
      ...place,
      type: gcore.FileShareType.vast(),
      size,
      deletionProtection: false,
    });
    const share = synth(stack).one('gcore_file_share');
    expect(share).toMatchObject({ type_name: 'vast', size: '${var.size}', share_settings: { root_squash: true } });
    expect([share.network, share.access, share.lifecycle.prevent_destroy]).toEqual([undefined, undefined, undefined]);
  });

  test('does not round its size', () => {
    const props = { ...place, type: gcore.FileShareType.vast(), size: Size.gigabytes(100) };
    expect(() => new gcore.FileShare(gcoreStack(), 'Share', props)).toThrow(/size is 100 gigabytes.*Size.gibibytes/);
  });
});
