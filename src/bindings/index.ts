export * as aws from './aws';
export * as gcore from './gcore';
export * as helm from './helm';
export * as kubectl from './kubectl';
export * as runpod from './runpod';
