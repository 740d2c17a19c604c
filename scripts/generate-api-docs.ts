import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Documentation, Language } from 'jsii-docgen';

const ROOT = join(__dirname, '..');

async function main(): Promise<void> {
  const submodules = Object.keys(JSON.parse(readFileSync(join(ROOT, '.jsii'), 'utf8')).submodules).filter(
    (name) => !name.startsWith('cdktf-gpu.bindings'),
  );

  // docgen takes the highest `constructs` that it finds, so show it only our own assembly and peers.
  const assembliesDir = mkdtempSync(join(tmpdir(), 'cdktf-gpu-docs-'));
  for (const name of ['.', 'node_modules/cdktf', 'node_modules/constructs', 'node_modules/@cdktf/provider-null']) {
    mkdirSync(join(assembliesDir, name), { recursive: true });
    symlinkSync(join(ROOT, name, '.jsii'), join(assembliesDir, name, '.jsii'));
  }
  const documentation = await Documentation.forProject(ROOT, { assembliesDir });

  const pages: string[] = [];
  for (const submodule of [undefined, ...submodules]) {
    const page = await documentation.toMarkdown({ language: Language.TYPESCRIPT, readme: false, submodule });
    pages.push(page.render());
  }
  writeFileSync(join(ROOT, 'API.md'), pages.join('\n'));
  rmSync(assembliesDir, { recursive: true });
}

void main();
