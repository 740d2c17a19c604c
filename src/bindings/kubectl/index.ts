export * as manifest from './manifest';
