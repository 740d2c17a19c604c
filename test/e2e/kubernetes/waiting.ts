import { Duration, k8s } from 'cdktf-gpu';
import { Deployment, eventually } from '../support';
import { IMAGES } from '../support/simulated-nodes';
import { image, nodes, objectActions, podsOf, runningPods, stackOnCluster } from './cluster';

describe('waiting for a job, under OpenTofu', () => {
  let deployment: Deployment;
  let firstPod: any;
  const synth = (failingImage: string) =>
    deployment.synth((app) => {
      const { stack, cluster } = stackOnCluster(app);
      const job = (id: string, props: Partial<k8s.JobProps>) =>
        new k8s.Job(stack, id, { cluster, name: id.toLowerCase(), image, ...props });
      const slow = job('Slow', { waitForSuccess: Duration.seconds(10) });
      job('Next', { dependsOn: [slow] });
      job('Failing', { image: failingImage, waitForSuccess: Duration.hours(2) });
      job('Fleeting', { image: IMAGES.succeeds, ttlAfterFinished: Duration.seconds(5), allowRerun: true });
    });

  test('a failed job ends a two-hour wait early, and a timeout leaves its job running', async () => {
    deployment = new Deployment({ engine: 'tofu' });
    const failure = await synth(IMAGES.fails)
      .apply()
      .catch((error) => error.message);
    expect(failure.match(/(?<=with kubectl_manifest\.)\w+(?=_)/g).sort()).toEqual([
      'Failing_Succeeded',
      'Slow_Finished',
    ]);
    [firstPod] = await runningPods('slow');
    expect(await podsOf('next')).toEqual([]);
  });

  test('the next apply waits for the same job again, and reruns one that its time to live deleted', async () => {
    await eventually(async () => expect(await podsOf('fleeting')).toEqual([]));
    expect(objectActions(await synth(IMAGES.succeeds).plan())).toEqual({
      ...{ Slow_Finished: 'replace', Slow_Succeeded: 'create', Next: 'create' },
      ...{ Failing: 'replace', Failing_Finished: 'replace', Failing_Succeeded: 'replace' },
      Fleeting: 'create',
    });
    await nodes.end(firstPod, 0);
    await deployment.apply();
    expect(await podsOf('slow')).toMatchObject([{ metadata: { uid: firstPod.metadata.uid } }]);
    await runningPods('next');

    await deployment.destroy();
    expect(await podsOf()).toEqual([]);
  });
});
