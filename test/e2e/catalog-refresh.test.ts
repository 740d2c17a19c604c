import { join } from 'node:path';
import { INFERENCE_FLAVOR, KEYS, problem, startVendorApis } from '../catalog/vendor-apis';
import {
  OpenApi,
  ROOT,
  describeWith,
  isolatedEnvironment,
  onCleanup,
  run,
  temporaryFolder,
  vendorSpec,
} from './support';

const specs = [vendorSpec('gcore-cloud-openapi.yaml'), vendorSpec('runpod-v2-openapi.json')];

describeWith(specs, "catalog refresh, against APIs held to the vendors' OpenAPI files", () => {
  test('every request and answer is valid, and `offers` reads the result', async () => {
    const [gcore, runpod] = specs.map(({ path }) => new OpenApi(path));
    const limited = new Set(['/cloud/v1/regions', '/v2/catalog/gpus']);
    const apis = await startVendorApis(
      (path) => limited.delete(path) && problem(429, 'slow down', { 'retry-after': '1' }),
    );
    onCleanup(apis.close);
    const cwd = temporaryFolder();
    const env = { ...isolatedEnvironment(cwd), ...apis.addresses, ...KEYS };
    const cli = (...args) =>
      run(process.execPath, [require.resolve('tsx/cli'), join(ROOT, 'src/cli/main.ts'), ...args], { cwd, env });

    await cli('catalog', 'refresh');

    const faults = apis.exchanges.flatMap(({ method, url, sent, reply }) => {
      const spec = url.startsWith('/cloud/') ? gcore : runpod;
      return [...spec.requestFaults(method, url, sent), ...spec.responseFaults(method, url, reply.status, reply.body)];
    });
    expect(faults).toEqual([]);
    expect(new Set(apis.exchanges.map(({ url }) => url.split('?')[0])).size).toBe(13);
    expect(apis.exchanges.filter(({ reply }) => reply.status !== 200).map(({ reply }) => reply.status)).toEqual([
      429, 429,
    ]);
    expect(
      JSON.parse(await cli('offers', '--product', 'inference', '--gpu', 'l40s', '--only-in-stock', '--json')),
    ).toMatchObject([{ name: INFERENCE_FLAVOR, regionId: 76, hourly: 2, priceSource: "Gcore's API" }]);

    // The check is able to fail.
    expect(gcore.responseFaults('GET', '/cloud/v1/regions', 200, { count: 1, results: [{}] })).toHaveLength(1);
    expect(runpod.requestFaults('GET', '/v2/catalog/gpus?cloud=ALL')).toHaveLength(1);
  });
});
