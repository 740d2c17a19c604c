import { ChangeTable, HARMLESS, REPLACES, each } from './types';

export const AWS_CHANGES: ChangeTable = {
  aws_sqs_queue: {
    holds: 'the messages in the queue',
    attributes: {
      ...each(['name', 'name_prefix', 'fifo_queue', 'region'], REPLACES),
      ...each(['visibility_timeout_seconds', 'receive_wait_time_seconds', 'sqs_managed_sse_enabled', 'tags'], HARMLESS),
      message_retention_seconds: {
        ...HARMLESS,
        unset: 345_600,
        whenLower: { effect: 'loses-data', consequence: 'Messages older than the new period are deleted.' },
      },
    },
  },
  aws_sqs_queue_redrive_policy: { attributes: { queue_url: REPLACES, redrive_policy: HARMLESS } },
  aws_iam_user: { attributes: each(['name', 'path', 'permissions_boundary', 'tags'], HARMLESS) },
  aws_iam_user_policy: { attributes: { ...each(['name', 'user'], REPLACES), policy: HARMLESS } },
  aws_iam_access_key: { attributes: { user: REPLACES, status: HARMLESS } },
};
