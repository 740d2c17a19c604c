import { ReadinessCheck, Secret, Size, patterns, runpod } from 'cdktf-gpu';
import { sshPublicKey } from './common';

export function pods(stack) {
  new runpod.RunpodProvider(stack, 'runpod');
  const data = new runpod.NetworkVolume(stack, 'Data', { dataCenter: 'EU-RO-1', size: Size.gigabytes(200) });
  const pod = new runpod.Pod(stack, 'Dev', {
    machine: runpod.Machine.gpu('NVIDIA GeForce RTX 4090'),
    image: 'ghcr.io/acme/dev:2',
    networkVolume: data,
    ports: [runpod.Port.http(8888)],
  });
  new ReadinessCheck(stack, 'Ready', { url: pod.httpUrl(8888), target: pod });

  const machine = runpod.Machine.gpu(runpod.GpuType.H100_SXM, 2);
  new runpod.Pod(stack, 'Batch', {
    machine,
    image: 'ghcr.io/acme/batch:1',
    command: ['sh', '-c'],
    args: ['echo "$HOME"'],
    secrets: { HF_TOKEN: runpod.StoredSecret.fromName('hf') },
    podVolumeSize: Size.gigabytes(50),
    minMemory: Size.gigabytes(101),
    cuda: runpod.Cuda.atLeast('12.8'),
    ssh: true,
  });
  new patterns.DevBox(stack, 'Box', {
    machine,
    dataCenter: 'EU-RO-1',
    sshPublicKey,
    jupyterPassword: Secret.fromVariable('jupyter'),
  });
}

export function endpoints(stack) {
  new runpod.RunpodProvider(stack, 'runpod');
  new runpod.ServerlessEndpoint(stack, 'Embed', { gpuPools: ['ADA_24'], image: 'ghcr.io/acme/embed:3', maxWorkers: 5 });
  new runpod.ServerlessEndpoint(stack, 'Chat', {
    gpuPools: ['ADA_80_PRO'],
    image: 'ghcr.io/acme/chat:1',
    args: ['--port', '8000'],
    maxWorkers: 2,
    loadBalancer: { port: 8000 },
    registry: new runpod.RegistryCredential(stack, 'Registry', { username: 'ci', password: Secret.fromVariable('pw') }),
  });
}
