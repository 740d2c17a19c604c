import { Catalog, Product, runpod } from 'cdktf-gpu';
import { synth, variable } from '../helpers';
import { POD_OFFER, pod, runpodStack, volumeIn } from './setup';

const { Cloud, Machine } = runpod;
const offered = (offer) => Machine.fromOffer({ ...POD_OFFER, ...offer });

test("a pod goes to its volume's data center on the secure cloud", () => {
  const { resource } = pod({
    networkVolume: volumeIn('EU-RO-1'),
    dataCenters: ['EU-NL-1', 'EU-RO-1'],
    countries: ['RO'],
  });
  expect(resource).toMatchObject({
    cloud: 'SECURE',
    data_center_ids: ['EU-RO-1'],
    network_volumes: [{ volume_id: 'vol-EU-RO-1', path: '/workspace' }],
  });
});

test('the order of data centers and countries plans nothing', () => {
  expect(pod({ dataCenters: ['EU-RO-1', 'EU-NL-1'] }).json.resource).toEqual(
    pod({ dataCenters: ['EU-NL-1', 'EU-RO-1', 'EU-NL-1'] }).json.resource,
  );
  expect(pod({ countries: ['RO', 'NO'] }).json.resource).toEqual(pod({ countries: ['NO', 'RO'] }).json.resource);
});

test('countries become data centers, and only the countries are guarded', () => {
  const { resource, guarded } = pod({ countries: ['RO', 'NO'] });
  expect(resource.data_center_ids).toEqual(['EU-RO-1', 'EUR-NO-1', 'EUR-NO-2']);
  expect(resource.lifecycle.ignore_changes).toContain('data_center_ids');
  expect(guarded(resource).countries).toEqual(['NO', 'RO']);
  expect(guarded(resource)).not.toHaveProperty('data_center_ids');
});

test('California is in the US, and not in Canada', () => {
  expect(pod({ countries: ['CA'] }).resource.data_center_ids).not.toContain('US-CA-2');
  expect(pod({ countries: ['US'] }).resource.data_center_ids).toEqual(expect.arrayContaining(['US-CA-2', 'US-DE-1']));
});

test('an offer gives the GPUs, the cloud and the data center', () => {
  expect(pod({ machine: offered({ gpuCount: 2, region: 'EU-SE-1' }) }).resource).toMatchObject({
    gpu_type_id: 'NVIDIA L4',
    gpu_count: 2,
    cloud: 'SECURE',
    data_center_ids: ['EU-SE-1'],
  });
  const { resource } = pod({ machine: offered({ community: true }) });
  expect([resource.cloud, resource.gpu_count, resource.data_center_ids]).toEqual(['COMMUNITY', 1, undefined]);
  expect(() => offered({ product: Product.SERVERLESS })).toThrow('Machine.fromOffer');
});

test('a token passes as a data center', () => {
  const { resource } = pod((stack) => ({ dataCenters: [variable(stack, 'place').stringValue], countries: ['RO'] }));
  expect(resource.data_center_ids).toEqual(['${var.place}']);
});

test.each([
  [{ dataCenters: ['EU-PL-1'] }, 'unknown-data-center'],
  [{ cloud: Cloud.COMMUNITY, countries: ['RO'] }, 'community-placement'],
])('%j warns', (props, code) => {
  expect(pod(props).warningCodes()).toEqual([code]);
});

const networkVolume = volumeIn('EU-RO-1');
test.each([
  [{ networkVolume, dataCenters: ['US-IL-1'] }, 'networkVolume is in EU-RO-1, but dataCenters is ["US-IL-1"]'],
  [{ networkVolume, countries: ['NO'] }, 'networkVolume is in EU-RO-1, in RO, but countries is ["NO"]'],
  [
    { networkVolume, cloud: Cloud.COMMUNITY },
    'cloud is COMMUNITY, but networkVolume is in EU-RO-1 on the SECURE cloud',
  ],
  [{ networkVolume, machine: offered({ community: true }) }, 'offer is for COMMUNITY, but networkVolume'],
  [{ networkVolume, machine: offered({ region: 'EU-SE-1' }) }, "in EU-RO-1, but the machine's offer is in EU-SE-1"],
  [{ machine: offered({}), cloud: Cloud.COMMUNITY }, "cloud is COMMUNITY, but the machine's offer is for SECURE"],
  [{ dataCenters: ['US-IL-1'], countries: ['RO'] }, 'dataCenters has US-IL-1, in US, but countries is ["RO"]'],
  [{ dataCenters: ['RO'] }, 'That looks like a country, which a pod takes in countries. It has EU-RO-1.'],
  [{ dataCenters: ['EU-RO-1,EU-NL-1'] }, 'make each id an item of its own'],
  [{ dataCenters: 'EU-RO-1,EU-NL-1' }, 'It must be a list, with one id an item'],
  [{ dataCenters: ['eu-ro-1'] }, 'Did you mean "EU-RO-1"?'],
  [{ countries: ['EU-RO-1'] }, 'Ids go in dataCenters'],
  [{ countries: ['RO', 'DE'] }, 'is "DE". The library knows data centers in AU, CA, CZ'],
  [{ cloud: 'ALL' }, 'one of SECURE, COMMUNITY'],
])('bad placement, case %#: $1', (props, message) => {
  expect(() => pod(props)).toThrow(message);
});

test('every Runpod offer of the bundled catalog feeds its construct, with no warning', () => {
  const offers = (product) => Catalog.bundled().search({ products: [product] });
  const stack = runpodStack();
  for (const [index, offer] of offers(Product.POD).entries()) {
    new runpod.Pod(stack, `Pod${index}`, { machine: Machine.fromOffer(offer), image: 'a' });
  }
  for (const [index, offer] of offers(Product.SERVERLESS).entries()) {
    runpod.ServerlessEndpoint.fromOffer(stack, `Endpoint${index}`, offer, { image: 'a', maxWorkers: 1 });
  }
  const { all, warningCodes } = synth(stack);
  const names = (product) => new Set(offers(product).map((offer) => offer.name));
  expect(names(Product.POD).size * names(Product.SERVERLESS).size).toBeGreaterThan(0);
  expect(new Set(all('runpod_pod').map((pod) => pod.gpu_type_id))).toEqual(names(Product.POD));
  expect(new Set(all('runpod_serverless_endpoint').flatMap((item) => item.gpu_pools))).toEqual(
    names(Product.SERVERLESS),
  );
  expect(warningCodes()).toEqual([]);
});
