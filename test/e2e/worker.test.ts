import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT, eventually, freePort, isolatedEnvironment, onCleanup, startMoto, temporaryFolder } from './support';
import { callSqs, motoTools } from './support/moto';

let aws;
beforeAll(async () => {
  aws = await startMoto();
});

/** The example's worker on a queue of its own, with the variables that QueueInference sets. */
async function startWorker(QueueName) {
  const { QueueUrl } = await callSqs(aws, 'CreateQueue', { QueueName, Attributes: { VisibilityTimeout: '900' } });
  const sqs = (action, parameters) => callSqs(aws, action, { QueueUrl, ...parameters });
  const port = await freePort();
  const worker = spawn(join(await motoTools(), 'python'), [join(ROOT, 'examples/queue-inference/worker/worker.py')], {
    env: {
      ...isolatedEnvironment(temporaryFolder()),
      ...aws,
      QUEUE_URL: QueueUrl,
      AWS_DEFAULT_REGION: 'eu-west-1',
      MODEL: 'large-v3',
      HOST: '127.0.0.1',
      PORT: String(port),
    },
  });
  let log = '';
  worker.stderr.setEncoding('utf8').on('data', (text) => (log += text));
  const exit = once(worker, 'close');
  onCleanup(() => (worker.kill('SIGKILL'), exit));
  const status = async (path) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
  await eventually(async () => expect(await status('/health')).toBe(200));
  return {
    status,
    log: () => log,
    send: (MessageBody) => sqs('SendMessage', { MessageBody }),
    stop: () => (worker.kill('SIGTERM'), exit),
    async backlog() {
      const { Attributes: queue } = await sqs('GetQueueAttributes', { AttributeNames: ['All'] });
      return { waiting: +queue.ApproximateNumberOfMessages, hidden: +queue.ApproximateNumberOfMessagesNotVisible };
    },
  };
}

test('the worker deletes a job that it has handled, and keeps one that failed', async () => {
  const worker = await startWorker('jobs');
  await worker.send('not JSON');
  await worker.send('{"file": "é.wav"}');
  await eventually(() => expect(worker.log()).toMatch(/failed.*large-v3 handled \{'file': 'é.wav'\}/s));
  await eventually(async () => expect(await worker.backlog()).toEqual({ waiting: 0, hidden: 1 }));
  expect([await worker.status('/health'), await worker.status('/other')]).toEqual([200, 404]);
});

test('a worker that is being removed starts no job, and hides none from the others', async () => {
  const worker = await startWorker('stopping');
  await worker.send('{"job": 1}');
  await eventually(() => expect(worker.log()).toContain('handled'));
  await eventually(async () => expect(await worker.backlog()).toEqual({ waiting: 0, hidden: 0 }));

  const exit = worker.stop();
  await worker.send('{"job": 2}');
  expect(await exit).toEqual([0, null]);
  expect(worker.log()).not.toContain("'job': 2");
  expect(await worker.backlog()).toEqual({ waiting: 1, hidden: 0 });
});
