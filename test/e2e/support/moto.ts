import { join } from 'node:path';
import { temporaryFolder } from './cleanup';
import { isolatedEnvironment } from './run';
import { eventually, freePort, startServer } from './servers';
import { condaTools } from './tools';

/** Starts moto, which imitates AWS, and returns the environment that points the real AWS provider at it. */
export async function startMoto() {
  const bin = await condaTools('moto', ['moto=5.1.22', 'python=3.12']);
  const port = await freePort();
  const env = isolatedEnvironment(temporaryFolder());
  startServer(join(bin, 'moto_server'), ['-H', '127.0.0.1', '-p', String(port)], { env });
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${url}/moto-api/data.json`));
  return { AWS_ENDPOINT_URL: url, AWS_ACCESS_KEY_ID: 'testing', AWS_SECRET_ACCESS_KEY: 'testing' };
}
