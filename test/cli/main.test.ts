import { runCli } from './run-cli';

test('--help prints the commands and exits 0', async () => {
  expect(await runCli(['--help'])).toEqual({ code: 0, stdout: expect.stringContaining('Usage:'), stderr: '' });
});

test.each([[[]], [['ofers']], [['catalog']]])('%j is wrong usage', async (args) => {
  expect(await runCli(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Usage:') });
});
