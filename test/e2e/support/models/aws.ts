import { randomBytes } from 'node:crypto';
import { ProviderModel } from '../stand-in/model';

const ACCOUNT = '123456789012';
const REGION = 'eu-west-1';

const queueUrl = (queue: any) => `https://sqs.${queue.region ?? REGION}.amazonaws.com/${ACCOUNT}/${queue.name}`;

export const AWS: ProviderModel = {
  name: 'aws',
  legacy: true,
  resources: {
    aws_sqs_queue: {
      replaces: ['name', 'name_prefix', 'fifo_queue', 'region'],
      id: queueUrl,
      computed: (queue) => ({
        region: REGION,
        url: queue.id,
        arn: `arn:aws:sqs:${queue.region ?? REGION}:${ACCOUNT}:${queue.name}`,
      }),
    },
    aws_sqs_queue_redrive_policy: { replaces: ['queue_url', 'region'], id: (policy) => policy.queue_url },
    aws_iam_user: {
      id: (user) => user.name,
      computed: (user) => ({ arn: `arn:aws:iam::${ACCOUNT}:user${user.path ?? '/'}${user.name}` }),
    },
    aws_iam_user_policy: { replaces: ['name', 'name_prefix', 'user'] },
    aws_iam_access_key: {
      replaces: ['user', 'pgp_key'],
      id: () => `AKIA${randomBytes(8).toString('hex').toUpperCase()}`,
      computed: (key) => ({ secret: `secret-of-${key.id.toLowerCase()}` }),
    },
  },
};
