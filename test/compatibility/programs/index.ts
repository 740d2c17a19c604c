import { join } from 'node:path';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import * as gcore from './gcore';
import * as kubernetes from './kubernetes';
import * as runpod from './runpod';

/** Programs that users may have deployed. Add new ones; never change or remove one. */
export const PROGRAMS: Record<string, (stack: TerraformStack) => void> = { ...gcore, ...kubernetes, ...runpod };

export const recordedFile = (name: string) => join(__dirname, '..', 'terraform', `${name}.json`);

export function build(name: string, outdir: string) {
  const stack = new TerraformStack(new App({ outdir }), 'prod');
  PROGRAMS[name](stack);
  new LocalBackend(stack, { path: 'prod.tfstate' });
  return stack;
}

/** A stack's Terraform without cdktf's comments, which cause no plan. */
export function withoutComments(text: string) {
  return JSON.parse(text, (key, value) => (key === '//' ? undefined : value));
}
