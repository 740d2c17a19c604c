export * from './access-keys';
export * from './provider';
export * from './queue';
export * from './service-user';
