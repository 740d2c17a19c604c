import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { CodeMaker, TerraformProviderConstraint, TerraformProviderGenerator } from '@cdktf/provider-generator';
import { ConstructsMakerTarget, Language } from '@cdktf/commons';
import { BOUND_PROVIDERS, BoundProvider } from './bound-providers';

const ROOT = join(__dirname, '..');
const BINDINGS = join(ROOT, 'src', 'bindings');

function writeIndex(folder: string): void {
  const lines = readdirSync(folder)
    .sort()
    .map((name) => `export * as ${name.replace(/-(.)/g, (_, next: string) => next.toUpperCase())} from './${name}';\n`);
  writeFileSync(join(folder, 'index.ts'), lines.join(''));
}

async function generate({ name, source }: BoundProvider, scratch: string): Promise<void> {
  const schema = JSON.parse(readFileSync(join(ROOT, 'schemas', `${name}.schema.json`), 'utf8'));
  const target = ConstructsMakerTarget.from(new TerraformProviderConstraint(source), Language.TYPESCRIPT);
  const code = new CodeMaker();
  new TerraformProviderGenerator(code, schema).generate(target);
  await code.save(scratch);

  // Our provider classes are hand-written, because they take credentials as Secrets.
  const generated = join(scratch, 'providers', name);
  for (const unused of ['provider', 'index.ts', 'lazy-index.ts']) rmSync(join(generated, unused), { recursive: true });
  cpSync(generated, join(BINDINGS, name), { recursive: true, filter: (path) => basename(path) !== 'README.md' });
  writeIndex(join(BINDINGS, name));
}

async function main(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'cdktf-gpu-bindings-'));
  rmSync(BINDINGS, { recursive: true, force: true });
  for (const provider of BOUND_PROVIDERS) await generate(provider, scratch);
  writeIndex(BINDINGS);
  rmSync(scratch, { recursive: true });
}

void main();
