import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, condaTools, describeWith, temporaryFolder } from '../support';
import { copyExample, devTool, expectedStacks, stacksIn, stagedPackage, tool } from './consumer';

const OVER_BUDGET = `
from cdktf import App, TerraformStack
from cdktf_gpu import Budget, Money, runpod
app = App()
Budget(app, "Budget", max_hourly=Money.usd(1))
stack = TerraformStack(app, "later")
runpod.RunpodProvider(stack, "runpod")
runpod.Pod(stack, "Big", machine=runpod.Machine.gpu("NVIDIA H200", 8), image="ghcr.io/acme/dev:2")
app.synth()`;

/** Runs jsii-pacmak, and returns a folder that has its output in dist/, as the checkout would. */
async function packaged(target: string, args: string[] = [], env = {}) {
  const folder = temporaryFolder();
  await tool(
    stagedPackage(),
    devTool('jsii-pacmak'),
    ['--target', target, '--outdir', join(folder, 'dist'), ...args, '.'],
    env,
  );
  return folder;
}

test('the Python example, installed from the wheel, synthesises the same as its TypeScript twin', async () => {
  const bin = await condaTools('python', ['python=3.12', 'pip']);
  const folder = await packaged('python', [], { PATH: bin + delimiter + process.env.PATH });
  const wheel = readdirSync(join(folder, 'dist/python')).find((file) => file.endsWith('.whl'))!;
  await tool(folder, join(bin, 'python'), ['-m', 'venv', 'venv']);
  const python = join(folder, 'venv/bin/python');
  await tool(folder, python, ['-m', 'pip', 'install', '--quiet', join('dist/python', wheel)]);

  const example = copyExample('queue-inference-python', folder);
  await tool(example, python, ['main.py']);
  expect(stacksIn(join(example, 'cdktf.out'))).toEqual(await expectedStacks('queue-inference'));
  // Every submodule imports, which a cycle between them would prevent.
  await tool(example, python, ['-c', 'from cdktf_gpu import k8s, runpod, bindings, ReadinessCheck']);
  await expect(tool(folder, python, ['-c', OVER_BUDGET])).rejects.toThrow('allows 1.00 USD an hour');
});

const go = { path: 'go', missing: spawnSync('go', ['version']).error && 'go is not on PATH' };
describeWith([go], 'in Go', () => {
  test('the module builds, and the example synthesises the same as its TypeScript twin', async () => {
    // Not every Go proxy serves the null provider's module, so it is generated from the npm package too.
    const folder = await packaged('go', [join(ROOT, 'node_modules/@cdktf/provider-null')]);
    const example = copyExample('queue-inference-go', folder);
    await tool(example, 'go', [
      'mod',
      'edit',
      '-replace=github.com/cdktf/cdktf-provider-null-go/null/v11=../../dist/go/null',
    ]);
    await tool(example, 'go', ['mod', 'tidy']);
    await tool(example, 'go', ['run', '.']);
    expect(stacksIn(join(example, 'cdktf.out'))).toEqual(await expectedStacks('queue-inference'));
  });
});

test("the Java package's source is generated", async () => {
  const folder = await packaged('java', ['--code-only']);
  const source = readFileSync(join(folder, 'dist/java/src/main/java/io/cdktfgpu/patterns/QueueInference.java'), 'utf8');
  expect(source).toContain('public Builder jobTimeout(final io.cdktfgpu.Duration jobTimeout)');
});
