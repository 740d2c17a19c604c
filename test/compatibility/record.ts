// Records the Terraform of each program that has none yet. An existing record is never rewritten.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from 'cdktf';
import { PROGRAMS, build, recordedFile, withoutComments } from './programs';

for (const name of Object.keys(PROGRAMS).filter((program) => !existsSync(recordedFile(program)))) {
  const outdir = mkdtempSync(join(tmpdir(), 'cdktf-gpu-record-'));
  App.of(build(name, outdir)).synth();
  const terraform = withoutComments(readFileSync(join(outdir, 'stacks/prod/cdk.tf.json'), 'utf8'));
  writeFileSync(recordedFile(name), `${JSON.stringify(terraform, undefined, 2)}\n`);
  rmSync(outdir, { recursive: true });
  console.log(`Recorded ${name}`);
}
