import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IMAGE_ID, SSH_KEY } from '../helpers';
import { engineBinary, npmTools, ROOT, run } from './support';
import { withStandIns } from './support/gcore-stack';

const PROGRAM = `
const { App, TerraformStack } = require('cdktf');
const { Budget, Money, gcore, patterns } = require('cdktf-gpu');
const app = new App();
new Budget(app, 'Budget', { maxMonthly: Money.eur(Number(process.env.LIMIT)) });
const stack = new TerraformStack(app, 'training');
new gcore.GcoreProvider(stack, 'gcore');
new patterns.PrivateGpuCluster(stack, 'Training', {
  project: gcore.Project.fromId(1234),
  region: gcore.Region.LONDON_2,
  flavor: 'bm3-ai-ndlo-1xlarge-h100-80-8',
  imageId: '${IMAGE_ID}',
  nodeCount: 4,
  sshPublicKey: '${SSH_KEY}',
});
app.synth();
`;

test('a budget stops the cdktf CLI from deploying, and its variable lets it destroy', async () => {
  const { cloud, deployment } = withStandIns();
  const cwd = join(deployment.folder, 'app');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'main.js'), PROGRAM);
  writeFileSync(
    join(cwd, 'cdktf.json'),
    JSON.stringify({ language: 'typescript', app: 'node main.js', sendCrashReports: 'false' }),
  );
  for (const entry of ['node_modules', 'package.json', 'lib'])
    symlinkSync(join(ROOT, entry), join(deployment.folder, entry));

  const program = join(await npmTools('cdktf-cli', ['cdktf-cli@0.21.0']), 'cdktf');
  const env = { ...(await deployment.environment()), TERRAFORM_BINARY_NAME: await engineBinary('terraform') };
  const cdktf = (command: string, variables: object) =>
    run(program, [command, '--auto-approve', '--skip-provider-lock'], { cwd, env: { ...env, ...variables } });

  await expect(cdktf('deploy', { LIMIT: '60000' })).rejects.toThrow('62,830.08 EUR');
  expect(cloud.objects()).toEqual([]);

  await cdktf('deploy', { LIMIT: '70000' });
  expect(cloud.only('gcore_ai_cluster').instances_count).toBe(4);

  expect(await cdktf('destroy', { LIMIT: '60000', CDKTF_GPU_ALLOW_OVER_BUDGET: '1' })).toContain('[over-budget]');
  expect(cloud.objects()).toEqual([]);
});
