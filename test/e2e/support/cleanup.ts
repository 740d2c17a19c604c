import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const steps: (() => unknown)[] = [];

/** Runs `step` when the test file ends, last in, first out. */
export function onCleanup(step: () => unknown) {
  steps.push(step);
}

/** An empty folder that lasts as long as the test file. `CDKTF_GPU_KEEP=1` leaves it to be inspected. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'cdktf-gpu-e2e-'));
  if (!process.env.CDKTF_GPU_KEEP) onCleanup(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

afterAll(async () => {
  for (const step of steps.splice(0).reverse()) await step();
});
