// What an install puts on disk, without the peers.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Figure } from '../measure';

const ROOT = join(__dirname, '..', '..');

function bytesIn(path: string): number {
  const stats = statSync(path);
  return stats.isFile() ? stats.size : readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

export function figures(): Figure[] {
  const { files, bundledDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const bundled = bundledDependencies.map((name: string) => join('node_modules', name));
  const paths: string[] = [...files, ...bundled, 'package.json', 'README.md', 'LICENSE'];
  const bytes = paths.reduce((sum, path) => sum + bytesIn(join(ROOT, path)), 0);
  return [{ name: 'The installed package', value: bytes / 1e6, unit: 'MB', atMost: 10 }];
}
