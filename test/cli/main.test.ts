import { runCli } from './run-cli';

test('--help prints the commands and exits 0', async () => {
  expect(await runCli(['--help'])).toEqual({ code: 0, stdout: expect.stringContaining('Usage:'), stderr: '' });
});

test.each([[[]], [['ofers']], [['catalog']]])('%j is wrong usage', async (args) => {
  expect(await runCli(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Usage:') });
});

test.each([
  ['reveiw cdktf.out', 'There is no command "reveiw". Did you mean "review"?'],
  ['catalog unlok gpu', 'There is no command "catalog unlok". Did you mean "catalog unlock"?'],
  ['catalog', '"catalog" needs a second word.'],
])('%s names the mistake', async (line, message) => {
  expect((await runCli(line.split(' '))).stderr).toContain(message);
});
