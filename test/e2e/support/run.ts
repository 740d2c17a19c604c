import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..', '..');

export interface RunOptions {
  cwd?: string;
  env: NodeJS.ProcessEnv;
}

/**
 * Runs a program to its end and returns its standard output. A failure throws with all that it printed.
 * Never synchronous, since the servers that it talks to share this process.
 */
export async function run(program: string, args: string[], options: RunOptions): Promise<string> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const [code, signal] = await once(child, 'close');
  if (code !== 0) throw new Error(`${[program, ...args].join(' ')} ended with ${code ?? signal}\n${stderr}\n${stdout}`);
  return stdout;
}

/** All that a program under test inherits: no credentials, no user configuration, no telemetry. */
export function isolatedEnvironment(home: string): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    CHECKPOINT_DISABLE: '1',
    DISABLE_VERSION_CHECK: 'true',
    AWS_EC2_METADATA_DISABLED: 'true',
    npm_config_update_notifier: 'false',
    npm_config_offline: 'true',
  };
}
