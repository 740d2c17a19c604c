import { gcore } from 'cdktf-gpu';
import { SSH_KEY } from '../helpers';
import { ENGINES } from './support';
import { gcoreStack, project, region, summary, withStandIns } from './support/gcore-stack';

const GROUPS = {
  tools: { flavor: 'g2-standard-2-4' },
  h100: { flavor: 'bm3-ai-ndp-1xlarge-h100-80-8' },
  more: { flavor: 'bm3-ai-ndp-1xlarge-h100-80-8' },
};
/** The provider deletes a pool and creates it again when one of these differs. */
const RECREATING = ['flavor_id', 'boot_volume_size', 'boot_volume_type', 'is_public_ipv4', 'servergroup_policy'];

test.each(ENGINES)(
  'under %s a KubernetesCluster gains and loses groups, and the others are untouched',
  async (engine) => {
    const { cloud, deployment } = withStandIns({ engine });
    const synth = (...names: (keyof typeof GROUPS)[]) =>
      deployment.synth((app) => {
        const props = { project, region, version: 'v1.35.3', sshPublicKey: SSH_KEY, gpuOperator: { enabled: false } };
        const cluster = new gcore.KubernetesCluster(gcoreStack(app), 'Ml', props);
        for (const name of names) cluster.addNodeGroup(name, GROUPS[name]);
      });
    const pools = () =>
      Object.fromEntries(cloud.only('gcore_k8sv2').pool.map((pool) => [pool.name, RECREATING.map((key) => pool[key])]));

    await synth('tools', 'h100').apply();
    expect((await deployment.plan()).actions).toEqual({});
    const { system, tools, h100 } = pools();

    expect(summary(await synth('tools', 'h100', 'more').plan())).toEqual(['update gcore_k8sv2']);
    await deployment.apply();
    expect(pools()).toMatchObject({ system, tools, h100 });

    await synth('h100').apply();
    expect(pools()).toEqual({ system, h100 });
    expect((await deployment.plan()).actions).toEqual({});

    await deployment.destroy();
    expect(cloud.objects()).toEqual([]);
  },
);
