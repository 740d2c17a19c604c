import { Resource as NullResource } from '@cdktf/provider-null/lib/resource';
import { NullProvider } from '@cdktf/provider-null/lib/provider';
import { App, TerraformOutput, TerraformStack } from 'cdktf';
import { Deployment, ENGINES, GCORE, StandIn } from './support';

/** A stack of raw Terraform JSON, so that these cases depend on no construct. */
function rawStack(app: App, source: string, configuration: object) {
  const stack = new TerraformStack(app, 'raw');
  stack.addOverride('terraform.required_providers', { [source.split('/')[1]]: { source } });
  for (const [key, value] of Object.entries(configuration)) stack.addOverride(key, value);
}

describe.each(ENGINES)('the stand-in under %s', (engine) => {
  test('replaces, ignores, imports and moves as its model says, and tells aliases apart', async () => {
    const gcore = new StandIn(GCORE);
    const deployment = new Deployment({ engine, standIns: [gcore] });
    const synth = (resource: object, more = {}) =>
      deployment.synth((app) =>
        rawStack(app, gcore.source, {
          provider: { gcore: [{ permanent_api_token: 'first' }, { alias: 'other', permanent_api_token: 'second' }] },
          resource,
          ...more,
        }),
      );
    const subnet = { provider: 'gcore.other', name: 'sub', cidr: '10.0.0.0/24', network_id: '${gcore_network.a.id}' };

    await synth({ gcore_network: { a: { name: 'net', type: 'vlan' } }, gcore_subnet: { a: subnet } }).apply();
    expect(gcore.received.map(({ type, provider }) => [type, provider.permanent_api_token])).toEqual([
      ['gcore_network', 'first'],
      ['gcore_subnet', 'second'],
    ]);
    expect(gcore.only('gcore_subnet').network_id).toBe(gcore.only('gcore_network').id);

    gcore.seed('gcore_volume', { id: 'disk', name: 'data' });
    const changed = {
      gcore_network: { a: { name: 'net', type: 'vxlan' } },
      gcore_subnet: { b: { ...subnet, cidr: '10.1.0.0/24' } },
      gcore_volume: { a: { name: 'data' } },
    };
    synth(changed, {
      moved: [{ from: 'gcore_subnet.a', to: 'gcore_subnet.b' }],
      import: [{ to: 'gcore_volume.a', id: '1:2:disk' }],
    });
    expect((await deployment.plan()).actions).toEqual({
      'gcore_network.a': 'update',
      'gcore_subnet.b': 'replace',
      'gcore_volume.a': 'import',
    });
    await deployment.apply();
    expect((await deployment.plan()).actions).toEqual({ 'gcore_network.a': 'update' });

    await deployment.destroy();
    expect(gcore.objects()).toEqual([]);
  });

  test('serves nested attribute types, and keeps the live value of an omitted attribute', async () => {
    const runpod = new StandIn({
      name: 'runpod',
      legacy: false,
      resources: {
        runpod_pod: { computed: () => ({ runtime: { uptime_seconds: 7 }, global_volumes: [{ path: '/g' }] }) },
      },
    });
    const deployment = new Deployment({ engine, standIns: [runpod] });
    const synth = (pod: object) =>
      deployment.synth((app) =>
        rawStack(app, runpod.source, {
          resource: { runpod_pod: { a: { name: 'dev', global_volumes: [{ volume_id: 'v' }], ...pod } } },
          output: { uptime: { value: '${runpod_pod.a.runtime.uptime_seconds}' } },
        }),
      );

    await synth({ env: { A: '1' }, persistent_volume: { path: '/data', size: 5 } }).apply();
    expect(await deployment.output()).toEqual({ uptime: 7 });
    expect(runpod.only('runpod_pod').global_volumes).toEqual([{ volume_id: 'v', path: '/g' }]);
    expect((await synth({}).plan()).actions).toEqual({});
  });

  test('applies stacks in dependency order with a real provider from the mirror', async () => {
    const deployment = new Deployment({ engine }).synth((app) => {
      const [reader, writer] = ['a-reader', 'b-writer'].map((id) => new TerraformStack(app, id));
      new NullProvider(writer, 'null');
      new TerraformOutput(reader, 'id', { value: new NullResource(writer, 'thing').id });
    });
    await deployment.apply();
    expect(await deployment.output('a-reader')).toEqual({ id: expect.stringMatching(/^\d+$/) });
  });
});
