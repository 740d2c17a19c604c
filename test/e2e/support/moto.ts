import { join } from 'node:path';
import { temporaryFolder } from './cleanup';
import { isolatedEnvironment } from './run';
import { eventually, freePort, startServer } from './servers';
import { condaTools } from './tools';

/** The folder of moto's programs, whose Python also has boto3. */
export function motoTools() {
  return condaTools('moto', ['moto=5.1.22', 'python=3.12']);
}

/** Calls SQS in eu-west-1. moto picks the region from the signature's scope, and does not check the signature. */
export async function callSqs(env: { AWS_ENDPOINT_URL: string }, action: string, parameters: object): Promise<any> {
  const answer = await fetch(env.AWS_ENDPOINT_URL, {
    method: 'POST',
    headers: {
      Authorization: 'AWS4-HMAC-SHA256 Credential=testing/20260101/eu-west-1/sqs/aws4_request, Signature=0',
      'Content-Type': 'application/x-amz-json-1.0',
      'X-Amz-Target': `AmazonSQS.${action}`,
    },
    body: JSON.stringify(parameters),
  });
  return answer.json();
}

/** Starts moto, which imitates AWS, and returns the environment that points the real AWS provider at it. */
export async function startMoto() {
  const bin = await motoTools();
  const port = await freePort();
  const env = isolatedEnvironment(temporaryFolder());
  startServer(join(bin, 'moto_server'), ['-H', '127.0.0.1', '-p', String(port)], { env });
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${url}/moto-api/data.json`));
  return { AWS_ENDPOINT_URL: url, AWS_ACCESS_KEY_ID: 'testing', AWS_SECRET_ACCESS_KEY: 'testing' };
}
