import { TerraformOutput } from 'cdktf';
import { aws, Duration, patterns } from 'cdktf-gpu';
import { Deployment, GCORE, StandIn, startMoto } from './support';
import { gcoreStack, MODEL } from './support/gcore-stack';
import { callSqs } from './support/moto';

test("the real AWS provider creates QueueInference's queues and keys in moto, and settles", async () => {
  const env = await startMoto();
  const cloud = new StandIn(GCORE);
  const deployment = new Deployment({ standIns: [cloud], env }).synth((app) => {
    const stack = gcoreStack(app);
    new aws.AwsProvider(stack, 'aws', { region: 'eu-west-1' });
    const { queue } = new patterns.QueueInference(stack, 'Jobs', {
      ...MODEL,
      minReplicas: 1,
      jobTimeout: Duration.minutes(20),
      workerStatements: [{ actions: ['s3:GetObject'], resources: ['arn:aws:s3:::models/${aws:username}/*'] }],
    });
    new TerraformOutput(stack, 'arn', { value: queue.queueArn });
  });
  await deployment.apply();
  expect((await deployment.plan()).actions).toEqual({});

  /** moto picks the service and region from the signature's scope, and does not check the signature. */
  async function call(service: string, keyId: string, parameters: Record<string, string>) {
    const Authorization = `AWS4-HMAC-SHA256 Credential=${keyId}/20260101/eu-west-1/${service}/aws4_request, Signature=0`;
    const body = new URLSearchParams(parameters);
    const answer = await fetch(env.AWS_ENDPOINT_URL, { method: 'POST', headers: { Authorization }, body });
    return answer.text();
  }
  const element = (xml: string, name: string) => new RegExp(`<${name}>(.*?)</${name}>`, 's').exec(xml)![1];
  async function statementsFor(keyId: string) {
    const UserName = element(await call('sts', keyId, { Action: 'GetCallerIdentity' }), 'Arn').split('/')[1];
    const policy = await call('iam', 'testing', { Action: 'GetUserPolicy', UserName, PolicyName: 'access' });
    return JSON.parse(decodeURIComponent(element(policy, 'PolicyDocument'))).Statement;
  }

  const { arn } = await deployment.output();
  const { envs } = cloud.only('gcore_inference_deployment');
  const { Attributes: queue } = await callSqs(env, 'GetQueueAttributes', {
    QueueUrl: envs.QUEUE_URL,
    AttributeNames: ['All'],
  });
  expect(queue).toMatchObject({
    QueueArn: arn,
    SqsManagedSseEnabled: 'true',
    VisibilityTimeout: '1260',
    MessageRetentionPeriod: '1209600',
  });
  expect(JSON.parse(queue.RedrivePolicy)).toEqual({ deadLetterTargetArn: `${arn}-dead`, maxReceiveCount: 3 });

  expect(await statementsFor(cloud.only('gcore_inference_secret').data_aws_access_key_id)).toEqual([
    { Effect: 'Allow', Action: ['sqs:GetQueueAttributes'], Resource: [arn] },
  ]);
  expect(await statementsFor(envs.AWS_ACCESS_KEY_ID)).toEqual([
    { Effect: 'Allow', Action: expect.arrayContaining(['sqs:ReceiveMessage', 'sqs:DeleteMessage']), Resource: [arn] },
    { Effect: 'Allow', Action: ['s3:GetObject'], Resource: ['arn:aws:s3:::models/${aws:username}/*'] },
  ]);
});
