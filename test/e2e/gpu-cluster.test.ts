import { TerraformOutput } from 'cdktf';
import { gcore, patterns, Secret, Size } from 'cdktf-gpu';
import { IMAGE_ID, SSH_KEY } from '../helpers';
import { ENGINES } from './support';
import { gcoreStack, project, region, summary, withStandIns } from './support/gcore-stack';

const OTHER_ID = '0b1f6f0e-5d0c-4c57-9a54-0d3f8f6a7c11';
const OTHER_KEY = SSH_KEY.replace('HR4f', 'HR4g');
const NODES = { project, region, flavor: 'bm3-ai-ndp-1xlarge-h100-80-8', imageId: IMAGE_ID, nodeCount: 2 };
const PATTERN = { ...NODES, sshPublicKey: SSH_KEY, sshFrom: ['203.0.113.0/24'], userData: '#!/bin/sh\ntrue\n' };

const REPLACED = 'replace gcore_ai_cluster';
const NEW_BASTION = ['replace gcore_instancev2', 'replace gcore_volume'];

function privateCluster(options = {}) {
  const { cloud, deployment } = withStandIns(options);
  const synth = (props = {}) =>
    deployment.synth((app) => new patterns.PrivateGpuCluster(gcoreStack(app), 'Training', { ...PATTERN, ...props }));
  return { cloud, synth };
}

describe.each(ENGINES)('a deployed PrivateGpuCluster under %s', (engine) => {
  const { cloud, synth } = privateCluster({ engine });
  beforeAll(() => synth().apply());

  test.each([
    ['nodeCount', { nodeCount: 3 }, ['update gcore_ai_cluster']],
    ['sshFrom', { sshFrom: ['198.51.100.9'] }, ['update gcore_securitygroup']],
    ['flavor', { flavor: 'bm3-ai-1xlarge-h100-80-8' }, [REPLACED]],
    ['imageId', { imageId: OTHER_ID }, [REPLACED]],
    ['name', { name: 'renamed' }, [REPLACED]],
    ['userData', { userData: '#!/bin/sh\nfalse\n' }, [REPLACED]],
    ['userData, to none', { userData: undefined }, [REPLACED]],
    ['userData, to its Windows form', { userData: '\uFEFF#!/bin/sh\r\ntrue\r\n' }, []],
    ['deletionProtection', { deletionProtection: true }, []],
    ['sshPublicKey', { sshPublicKey: OTHER_KEY }, [REPLACED, ...NEW_BASTION, 'replace gcore_keypair']],
    [
      'a first-boot-only key and script',
      { sshPublicKey: OTHER_KEY, userData: '#!/bin/sh\n', firstBootOnly: Object.values(gcore.BootSetting) },
      [...NEW_BASTION, 'replace gcore_keypair'],
    ],
  ])('plans a change of %s', async (_, props, expected) => {
    expect(summary(await synth(props).plan())).toEqual([...expected].sort());
  });

  test('refuses a replacement while it is protected', async () => {
    await expect(synth({ deletionProtection: true, imageId: OTHER_ID }).plan()).rejects.toThrow('prevent_destroy');
  });

  test('moves to another range, in an order that never deletes what is in use', async () => {
    const deployment = synth({ cidr: '10.30.0.0/24' });
    await deployment.apply();
    expect(cloud.only('gcore_subnet')).toMatchObject({ cidr: '10.30.0.0/24', gateway_ip: '10.30.0.1' });
    expect(cloud.only('gcore_ai_cluster').interface).toMatchObject([{ subnet_id: cloud.only('gcore_subnet').id }]);
    expect((await deployment.plan()).actions).toEqual({});
  });

  test('moves to another region, which the provider alone would ignore', async () => {
    const deployment = synth({ region: gcore.Region.fromId(196) });
    const before = cloud.received.length;
    await deployment.apply();
    expect(cloud.received.slice(before).filter(({ action }) => action === 'update')).toEqual([]);
    expect(new Set(cloud.objects().flatMap((object) => object.region_id ?? []))).toEqual(new Set([196]));
    expect((await deployment.plan()).actions).toEqual({});
  });
});

test("a cluster settles whether Gcore's answer has the provider's field names or the OpenAPI file's", async () => {
  const { cloud, synth } = privateCluster();
  await synth().apply();
  Object.assign(cloud.only('gcore_ai_cluster'), { keypair_name: '', security_group: [], cluster_metadata: {} });
  expect((await synth().plan()).actions).toEqual({});
});

test("a cluster's firewall rules change in place, and other firewalls replace it", async () => {
  const { cloud, deployment } = withStandIns();
  const synth = (ids: string[], port = 22) =>
    deployment.synth((app) => {
      const stack = gcoreStack(app);
      const groups = Object.fromEntries(
        ['A', 'B'].map((id) => [id, new gcore.SecurityGroup(stack, id, { project, region })]),
      );
      groups.A.allowFrom('203.0.113.0/24', gcore.Port.tcp(port));
      new gcore.GpuCluster(stack, 'Nodes', {
        ...NODES,
        publicInterface: true,
        allowUnfilteredPublicAccess: true,
        login: gcore.Login.withKey(gcore.SshKey.fromName('laptop')),
        securityGroups: ids.map((id) => groups[id]),
      });
    });
  await synth(['A', 'B']).apply();
  expect(cloud.only('gcore_ai_cluster').security_group).toHaveLength(2);
  expect(summary(await synth(['B', 'A'], 2222).plan())).toEqual(['update gcore_securitygroup']);
  expect(summary(await synth(['A']).plan())).toEqual([REPLACED]);
});

test('a password is in no plan, and its cluster can give its addresses to another stack', async () => {
  const { cloud, deployment } = withStandIns({ variables: { password: 'canary-one' } });
  deployment.synth((app) => {
    const cluster = new gcore.GpuCluster(gcoreStack(app), 'Nodes', {
      ...NODES,
      publicInterface: true,
      allowUnfilteredPublicAccess: true,
      login: gcore.Login.withPassword(Secret.fromVariable('password'), 'ops'),
    });
    new TerraformOutput(gcoreStack(app, 'reader'), 'addresses', { value: cluster.publicAddresses });
  });
  let printed = await deployment.apply();
  expect(cloud.only('gcore_ai_cluster')).toMatchObject({ username: 'ops', password: 'canary-one' });
  expect(await deployment.output('reader')).toEqual({ addresses: ['198.51.100.10', '198.51.100.11'] });

  deployment.variables.password = 'canary-two';
  const plan = await deployment.plan('main');
  expect(summary(plan)).toEqual([REPLACED]);
  printed += plan.text + (await deployment.destroy());
  expect(printed).not.toContain('canary');
});

test('a mounted standard share grows without replacing its cluster, and a new range cannot lose its files', async () => {
  const { cloud, deployment } = withStandIns();
  const synth = (gibibytes: number, cidr?: string) =>
    deployment.synth((app) => {
      const stack = gcoreStack(app);
      const network = new gcore.PrivateNetwork(stack, 'Network', { project, region, cidr });
      const type = gcore.FileShareType.standard(network);
      const share = new gcore.FileShare(stack, 'Data', { project, region, type, size: Size.gibibytes(gibibytes) });
      new patterns.PrivateGpuCluster(stack, 'Training', { ...PATTERN, network, mounts: [{ share, path: '/data' }] });
    });
  await synth(100).apply();
  expect(cloud.only('gcore_file_share').access).toEqual([{ access_mode: 'rw', ip_address: '10.20.0.0/24' }]);
  expect(cloud.only('gcore_ai_cluster').interface).toHaveLength(1);
  expect(summary(await synth(200).plan())).toEqual(['update gcore_file_share']);
  await expect(synth(100, '10.30.0.0/24').plan()).rejects.toThrow('prevent_destroy');
});

test('a cluster that another depends on is still deleted before its successor is created', async () => {
  const { cloud, deployment } = withStandIns();
  const synth = (imageId: string) =>
    deployment.synth((app) => {
      const stack = gcoreStack(app);
      const first = new patterns.PrivateGpuCluster(stack, 'First', { ...PATTERN, imageId });
      new patterns.PrivateGpuCluster(stack, 'Second', { ...PATTERN, dependsOn: [first] });
    });
  await synth(IMAGE_ID).apply();
  const before = cloud.received.length;
  await synth(OTHER_ID).apply();
  expect(cloud.received.slice(before).map(({ action, type }) => `${action} ${type}`)).toEqual([
    'delete gcore_ai_cluster',
    'create gcore_ai_cluster',
  ]);
});
