import { Duration, Secret, aws, patterns } from 'cdktf-gpu';
import { gcoreStack, model } from '../gcore/fixtures';
import { synth, variable } from '../helpers';

const keys = (name) => ({
  accessKeyId: Secret.fromVariable(`${name}_id`),
  secretAccessKey: Secret.fromVariable(`${name}_key`),
});

function pattern(props: any = {}) {
  const stack = gcoreStack();
  const own = typeof props === 'function' ? props(stack) : props;
  new patterns.QueueInference(stack, 'Jobs', {
    ...model,
    minReplicas: 1,
    maxReplicas: 10,
    jobTimeout: Duration.minutes(20),
    ...own,
  });
  const output = synth(stack);
  return { ...output, service: output.one('gcore_inference_deployment') };
}

test('creates encrypted queues that hide a message for longer than a job, and keep it for 14 days', () => {
  const { all, one, local } = pattern();
  const kept = { sqs_managed_sse_enabled: true, message_retention_seconds: 1_209_600 };
  expect(all('aws_sqs_queue')).toMatchObject([kept, kept]);
  expect(all('aws_sqs_queue').find((queue) => !queue.name.endsWith('-dead')).visibility_timeout_seconds).toBe(1260);
  expect(local(one('aws_sqs_queue_redrive_policy').redrive_policy)).toEqual({
    deadLetterTargetArn: expect.stringContaining('DeadLetters'),
    maxReceiveCount: 3,
  });
});

test('gives the scaler and the worker their own keys, for that queue only', () => {
  const bucket = { actions: ['s3:GetObject'], resources: ['arn:aws:s3:::models/*'] };
  const { all, local, one, service } = pattern({ workerStatements: [bucket] });
  const [scaler, worker] = all('aws_iam_user_policy').map((policy) => local(policy.policy).Statement);
  const queueArn = service.envs.QUEUE_URL.replace('.url', '.arn');
  expect(scaler).toEqual([{ Effect: 'Allow', Action: ['sqs:GetQueueAttributes'], Resource: [queueArn] }]);
  expect(worker.map((statement) => statement.Resource)).toEqual([[queueArn], bucket.resources]);
  expect(worker[0].Action).not.toContain('sqs:SendMessage');
  expect(one('gcore_inference_secret').data_aws_secret_access_key).toMatch(
    /^\$\{sensitive\(aws_iam_access_key\.Jobs_Scaler/,
  );
  expect(service.envs.AWS_SECRET_ACCESS_KEY).toMatch(/^\$\{sensitive\(aws_iam_access_key\.Jobs_Worker/);
});

test('scales on the queue alone, and stays up for a job plus start-up', () => {
  const { service, warningCodes } = pattern({ startupTimeout: Duration.minutes(5) });
  expect(service.timeout).toBe(1500);
  expect(service.containers).toMatchObject([
    {
      cooldown_period: 1500,
      triggers_sqs_activation_queue_length: 1,
      triggers_sqs_queue_length: 1,
      triggers_sqs_scale_on_flight: true,
    },
  ]);
  expect(service.containers[0].triggers_cpu_threshold).toBeUndefined();
  expect(warningCodes()).toEqual([]);
});

test('zero stays zero, with a warning', () => {
  const { service, warningCodes } = pattern({ minReplicas: 0 });
  expect(service.containers[0].scale_min).toBe(0);
  expect(warningCodes()).toEqual(['single-message-may-wait']);
});

test("warns when Gcore's longest cooldown does not cover a job", () => {
  const { service, warningCodes } = pattern({ jobTimeout: Duration.hours(2) });
  expect([service.containers[0].cooldown_period, service.timeout]).toEqual([3600, 7800]);
  expect(warningCodes()).toEqual(['cooldown-shorter-than-job']);
});

test('with a given queue and keys creates nothing at AWS', () => {
  const { json, service } = pattern((stack) => ({
    queue: aws.Queue.fromUrl(variable(stack, 'url').stringValue),
    scalerKeys: keys('scaler'),
    workerKeys: keys('worker'),
  }));
  expect(Object.keys(json.resource).filter((type) => type.startsWith('aws_'))).toEqual([]);
  expect(service.envs).toMatchObject({
    QUEUE_URL: expect.stringContaining('var.url'),
    AWS_ACCESS_KEY_ID: '${var.worker_id}',
  });
});

test.each([
  [{ minReplicas: undefined }, /minReplicas is missing/],
  [{ jobTimeout: Duration.hours(12) }, /jobTimeout is 12 hours/],
  [{ env: { QUEUE_URL: 'x' } }, /QUEUE_URL is set by this construct/],
  [{ workerKeys: keys('a'), workerStatements: [{ actions: ['s3:*'], resources: ['*'] }] }, /workerKeys is set/],
  [{ workerStatements: [{ actions: ['s3:*'], resources: ['models'] }] }, /an ARN/],
  [{ workerKeys: keys('a'), scalerKeys: keys('b'), keyVersion: 2 }, /none to rotate/],
  [(stack) => ({ queue: new aws.Queue(stack, 'Own') }), /visibilityTimeout of 900 seconds/],
])('refuses bad input %#', (props, message) => expect(() => pattern(props)).toThrow(message));
