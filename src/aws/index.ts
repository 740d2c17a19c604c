export * from './access-keys';
export * from './provider';
