// Whole processes that synthesise the two headline patterns, against plain cdktf writing the same Terraform.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Figure, withFolder } from '../measure';
import { Cost, program, runOnce, sideBySide } from '../whole-process';

const stackFile = (outdir: string): string => join(outdir, 'stacks', 'bench', 'cdk.tf.json');

function terraformIn(outdir: string): unknown {
  return JSON.parse(readFileSync(stackFile(outdir), 'utf8'), (key, value) => (key === '//' ? undefined : value));
}

function againstFloor(count: number, runs: number, atMost: number): Figure[] {
  return withFolder((folder) => {
    const [ours, floor] = [join(folder, 'ours'), join(folder, 'floor')];
    const command = [program('patterns'), ours, String(count)];
    runOnce(command);
    const [cost, least] = sideBySide(runs, command, [program('floor'), floor, stackFile(ours)]);
    if (!isDeepStrictEqual(terraformIn(floor), terraformIn(ours))) throw new Error('The floor wrote other Terraform.');
    return [
      { name: `${count} of each, against the floor`, value: cost.wallMs / least.wallMs, unit: '×', atMost },
      ...details('ours', cost),
      ...details('the floor', least),
    ];
  });
}

function details(name: string, { wallMs, peakMb }: Cost): Figure[] {
  return [
    { name: `  Time of ${name}`, value: wallMs, unit: 'ms' },
    { name: `  Peak memory of ${name}`, value: peakMb, unit: 'MB' },
  ];
}

function growth(): Figure[] {
  return withFolder((folder) => {
    const [large, small] = sideBySide(3, ...['1000', '100'].map((count) => [program('patterns'), folder, count]));
    return [
      { name: '1,000 of each, against 100', value: large.wallMs / small.wallMs, unit: '×', atMost: 11 },
      { name: '  Time', value: large.wallMs, unit: 'ms' },
      { name: '  Peak memory', value: large.peakMb, unit: 'MB', atMost: 1000 },
    ];
  });
}

export function figures(): Figure[] {
  return [...againstFloor(1, 61, 1.25), ...againstFloor(100, 15, 2), ...growth()];
}
