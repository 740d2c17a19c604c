import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { StackManifest } from 'cdktf';
import { JsonObject } from '../src/core/json-file';
import { catalogOfRecord, estimateTerraform } from '../src/review/estimate-terraform';

const EXAMPLES = join(__dirname, '..', 'examples');

interface StackJson extends JsonObject {
  resource?: Record<string, object>;
  variable?: Record<string, object>;
}

function readJson<T>(file: string): T {
  return JSON.parse(readFileSync(file, 'utf8'));
}

function describeStack(outdir: string, stack: StackManifest): void {
  const file = join(outdir, stack.synthesizedStackPath);
  const terraform = readJson<StackJson>(file);
  const { resource = {}, variable = {} } = terraform;
  const counts = Object.entries(resource).map(([type, named]) => `${Object.keys(named).length} ${type}`);
  console.log(`  Stack ${stack.name}: ${relative('.', file)}`);
  console.log(`    holds  ${counts.join(', ')}`);
  const inputs = Object.keys(variable).map((name) => `TF_VAR_${name}`);
  if (inputs.length > 0) console.log(`    needs  ${inputs.join(', ')}`);
  for (const { constructPath, message } of stack.annotations) console.log(`    warns  ${constructPath}: ${message}`);

  const record = join(outdir, stack.workingDirectory, 'gpu.json');
  const catalog = catalogOfRecord(existsSync(record) ? readJson(record) : undefined, record);
  console.log(String(estimateTerraform(terraform, catalog)).replace(/^/gm, '    '));
}

function synthesise(name: string): void {
  const folder = join(EXAMPLES, name);
  const outdir = join(folder, 'cdktf.out');
  // Only the manifest is removed: the stacks' folders may hold initialised providers.
  rmSync(join(outdir, 'manifest.json'), { force: true });
  execFileSync(process.execPath, [require.resolve('tsx/cli'), 'main.ts'], { cwd: folder, stdio: 'inherit' });

  console.log(`\n${name}`);
  const { stacks } = readJson<{ stacks: Record<string, StackManifest> }>(join(outdir, 'manifest.json'));
  for (const stack of Object.values(stacks)) describeStack(outdir, stack);
}

readdirSync(EXAMPLES)
  .filter((name) => existsSync(join(EXAMPLES, name, 'main.ts')))
  .forEach(synthesise);
console.log('\nTo deploy one, set its variables and run `cdktf deploy "*"` in its folder.');
