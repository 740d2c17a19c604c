export * as release from './release';
