export * as dataRunpodPod from './data-runpod-pod';
export * as networkVolume from './network-volume';
export * as pod from './pod';
export * as registry from './registry';
export * as serverlessEndpoint from './serverless-endpoint';
export * as template from './template';
