import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAssemblyFromPath, writeAssembly } from '@jsii/spec';

// Records today's API as the one that `npm run compat` holds later changes to.

const ROOT = join(__dirname, '..');
const BASELINE = join(ROOT, 'test', 'compatibility', 'api');

/** jsii-diff reads none of these. */
const UNUSED = ['readme', 'locationInModule', 'summary', 'remarks'];

const text = JSON.stringify(loadAssemblyFromPath(ROOT), (key, value) => (UNUSED.includes(key) ? undefined : value));
const assembly = JSON.parse(text);
mkdirSync(BASELINE, { recursive: true });
writeAssembly(BASELINE, assembly, { compress: true });

// jsii-diff loads a package, and finds these peers in the checkout's node_modules.
const manifest = { name: 'cdktf-gpu-baseline', private: true, jsii: {}, peerDependencies: assembly.dependencies };
writeFileSync(join(BASELINE, 'package.json'), `${JSON.stringify(manifest, undefined, 2)}\n`);
