import { Catalog, Estimate, Money, Product, Size, gcore, patterns, runpod } from 'cdktf-gpu';
import { gcoreStack, model, place } from '../gcore/fixtures';
import { IMAGE_ID, SSH_KEY, newStack, synth } from '../helpers';

const nodes = { project: place.project, imageId: IMAGE_ID, sshPublicKey: SSH_KEY };
const NEW_FLAVOR = {
  vendor: 'gcore',
  product: Product.INFERENCE,
  name: 'inference-new',
  region: 'Oslo',
  regionId: 999,
};

test('an offer puts a cluster, and its network, in its region', () => {
  const stack = gcoreStack();
  const offer = Catalog.of(stack).select(stack, 'nodes', { gpu: 'H200', products: [Product.BARE_METAL] });
  new patterns.PrivateGpuCluster(stack, 'Training', {
    ...nodes,
    region: gcore.Region.fromOffer(offer),
    flavor: offer.name,
  });
  const { one } = synth(stack);
  expect(one('gcore_ai_cluster')).toMatchObject({ flavor: 'bm3-ai-1xlarge-h200-141-8', region_id: 184 });
  expect(one('gcore_network').region_id).toBe(184);
  expect(Estimate.of(stack).total.mostHourly).toEqual(offer.hourly);
});

test('a flavor and region that only the catalog knows need no lookup and give no warning', () => {
  const stack = gcoreStack();
  Catalog.of(stack).addOffer({ ...NEW_FLAVOR, hourly: Money.eur(2) });
  const offer = Catalog.of(stack).select(stack, 'model', { products: [Product.INFERENCE] });
  const hardware = { regions: [gcore.Region.fromOffer(offer)], flavor: offer.name };
  new patterns.QueueInference(stack, 'Transcribe', { ...model, ...hardware, minReplicas: 1, maxReplicas: 3 });
  const { one, json, warningCodes } = synth(stack);
  expect(one('gcore_inference_deployment')).toMatchObject({
    flavor_name: 'inference-new',
    containers: [{ region_id: 999 }],
  });
  expect([json.data, warningCodes()]).toEqual([undefined, []]);
  expect(Estimate.of(stack).total).toMatchObject({ leastHourly: Money.eur(2), mostHourly: Money.eur(6) });
});

test('an offer of another product or vendor, or without a region, is refused', () => {
  const hardware = { region: gcore.Region.fromOffer(NEW_FLAVOR), flavor: NEW_FLAVOR.name };
  expect(() => new patterns.PrivateGpuCluster(gcoreStack(), 'Training', { ...nodes, ...hardware })).toThrow(
    'add products: [Product.BARE_METAL]',
  );
  const first = (product) => Catalog.bundled().search({ products: [product] })[0];
  expect(() => gcore.Region.fromOffer(first(Product.POD))).toThrow('a runpod pod offer');
  expect(() => gcore.Region.fromOffer(first(Product.INFERENCE))).toThrow('does not know where');
});

test('an offer gives a pod its GPU or its CPUs, and the estimate agrees with it', () => {
  const stack = newStack();
  new runpod.RunpodProvider(stack, 'runpod');
  const catalog = Catalog.of(stack);
  catalog.addOffer({
    vendor: 'runpod',
    product: Product.POD,
    name: 'cpu5c',
    gpuCount: 0,
    vcpus: 2,
    hourly: Money.usd(0.08),
  });
  const queries = { Gpu: { minGpuMemory: Size.gigabytes(24), maxHourly: Money.usd(0.6) }, Cpu: { maxGpus: 0 } };
  for (const [id, query] of Object.entries(queries)) {
    const offer = catalog.select(stack, id, { vendors: ['runpod'], ...query });
    const pod = new runpod.Pod(stack, id, { machine: runpod.Machine.fromOffer(offer), image: 'ghcr.io/acme/dev:2' });
    expect(Estimate.of(pod)).toMatchObject({
      unknown: [],
      items: [{ mostHourly: offer.hourly }, { description: expect.stringContaining('container-disk') }],
    });
  }
  expect(synth(stack).all('runpod_pod')).toMatchObject([
    { cpu_type_id: 'cpu5c', vcpu_count: 2 },
    { gpu_type_id: 'NVIDIA RTX A5000' },
  ]);
});
