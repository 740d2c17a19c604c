import { Duration, aws } from 'cdktf-gpu';
import { newStack, synth } from '../helpers';

describe('Queue.fromUrl', () => {
  test.each([
    ['https://sqs.eu-west-1.amazonaws.com/123456789012/jobs\n', 'arn:aws:sqs:eu-west-1:123456789012:jobs'],
    ['https://us-east-2.queue.amazonaws.com/123456789012/a.fifo', 'arn:aws:sqs:us-east-2:123456789012:a.fifo'],
    ['https://sqs.cn-north-1.amazonaws.com.cn/123456789012/jobs/', 'arn:aws-cn:sqs:cn-north-1:123456789012:jobs'],
    ['https://sqs.us-gov-west-1.amazonaws.com/123456789012/jobs', 'arn:aws-us-gov:sqs:us-gov-west-1:123456789012:jobs'],
  ])('reads %j', (url, arn) => {
    expect(aws.Queue.fromUrl(url)).toMatchObject({ queueArn: arn, region: arn.split(':')[3] });
  });

  test('asks for what the URL does not say', () => {
    expect(() => aws.Queue.fromUrl('arn:aws:sqs:eu-west-1:123456789012:jobs')).toThrow(/must be a URL such as/);
    expect(() => aws.Queue.fromUrl('http://localhost:9324/000000000000/jobs')).toThrow(/pass \{ region \}/);
  });
});

test.each([
  [{ visibilityTimeout: Duration.hours(13) }, /visibilityTimeout is 13 hours.*from 0 to 43200/],
  [{ retention: Duration.seconds(59) }, /retention is 59 seconds/],
  [{ maxReceiveCount: 0 }, /maxReceiveCount is 0/],
  [{ name: 'a b' }, /name is "a b"/],
])('a queue refuses %#', (props, message) => expect(() => new aws.Queue(newStack(), 'Jobs', props)).toThrow(message));

test('protection covers the dead letters too', () => {
  const stack = newStack();
  new aws.AwsProvider(stack, 'aws');
  new aws.Queue(stack, 'Jobs', { deletionProtection: true });
  expect(
    synth(stack)
      .all('aws_sqs_queue')
      .map((queue) => queue.lifecycle.prevent_destroy),
  ).toEqual([true, true]);
});

test("a user's policy keeps IAM's own variables as text, and its key rotates new before old", () => {
  const stack = newStack();
  new aws.AwsProvider(stack, 'aws');
  const statements = [{ actions: ['s3:GetObject'], resources: ['arn:aws:s3:::b/${aws:username}'] }];
  new aws.ServiceUser(stack, 'User', { statements, keyVersion: 2 });
  const { one, local, guarded } = synth(stack);
  expect(local(one('aws_iam_user_policy').policy).Statement[0].Resource).toEqual([
    'arn:aws:s3:::b/${"$"}{aws:username}',
  ]);
  expect(guarded(one('aws_iam_access_key'))).toEqual({ version: 2 });
  expect(one('aws_iam_access_key').lifecycle.create_before_destroy).toBe(true);
});
