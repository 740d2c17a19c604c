export * as iamAccessKey from './iam-access-key';
export * as iamUser from './iam-user';
export * as iamUserPolicy from './iam-user-policy';
export * as sqsQueue from './sqs-queue';
export * as sqsQueueRedrivePolicy from './sqs-queue-redrive-policy';
