import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, condaTools, describeWith, temporaryFolder } from '../support';
import { copyExample, devTool, expectedStacks, stacksIn, stagedPackage, tool } from './consumer';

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
