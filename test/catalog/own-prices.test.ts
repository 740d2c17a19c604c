import { truncateSync } from 'node:fs';
import { Catalog, Money, Product, Size } from 'cdktf-gpu';
import { catalogFrom, newProject, onlyOffers } from './project';

const H100 = { vendor: 'gcore', product: Product.BARE_METAL, name: 'bm3-ai-1xlarge-h100-80-8' };
const ENTRY = { ...H100, hourly: 18, currency: 'EUR' };
const byRegion = (catalog) =>
  Object.fromEntries(catalog.search({ name: H100.name }).map((offer) => [offer.region, offer.hourly?.amount]));

test('a negotiated price applies in every region, keeps the hardware, and drops the old month and source', () => {
  const catalog = catalogFrom({});
  catalog.addOffer({ ...H100, name: H100.name.toUpperCase(), hourly: Money.usd(18) });
  expect(byRegion(catalog)).toEqual({ Helsinki: 18, Incheon: 18, 'Luxembourg-3': 18 });
  const [offer] = catalog.search({ name: H100.name });
  expect(offer).toMatchObject({
    name: H100.name,
    gpuCount: 8,
    monthly: Money.usd(12960),
    priceSource: 'your own price',
  });
  expect(offer.priceDate).toBeUndefined();
  expect(byRegion(Catalog.bundled()).Helsinki).toBe(21.816);
});

test("a region's price wins in either order, and a new region gets the flavor's hardware", () => {
  const offers = [{ ...ENTRY, region: 'helsinki', hourly: 15 }, { ...ENTRY, regionId: 76, hourly: 16 }, ENTRY];
  for (const order of [offers, [...offers].reverse()]) {
    const catalog = catalogFrom({ offers: order });
    expect(byRegion(catalog)).toEqual({ Helsinki: 15, 'Luxembourg-2': 16, Incheon: 18, 'Luxembourg-3': 18 });
    expect(catalog.search({ regions: { gcore: ['76'] }, gpu: 'H100', countries: ['LU'] })).toHaveLength(1);
  }
});

test('at Runpod, another count of GPUs or vCPUs does not keep the price of the old count', () => {
  const name = 'NVIDIA H100 80GB HBM3';
  const cpu = { name: 'cpu5c', gpuCount: 0, vcpus: 2, hourly: Money.usd(0.08) };
  const hourly = (entries, query = {}) => {
    const catalog = catalogFrom({});
    for (const entry of entries) catalog.addOffer({ vendor: 'runpod', product: Product.POD, name, ...entry });
    return catalog.search({ name, ...query })[0].hourly?.amount;
  };
  expect(hourly([{ gpuCount: 8 }])).toBeUndefined();
  expect(hourly([cpu, { name: cpu.name, vcpus: 32 }], { name: cpu.name })).toBeUndefined();
  expect(hourly([{ gpuCount: 1, vcpus: 16 }])).toBe(3.99);
  expect(hourly([{ hourly: Money.usd(24) }, { gpuCount: 8 }])).toBe(24);
  expect(hourly([{ maxGpuCount: 8 }], { minGpus: 8 })).toBe(31.92);
});

test('a new offer can be searched, and a monthly price gives the hourly one', () => {
  const catalog = catalogFrom({});
  const offer = {
    vendor: 'gcore',
    product: Product.VM,
    name: 'g3',
    gpu: 'A10',
    memory: Size.gibibytes(232),
    monthly: Money.eur(1440),
  };
  catalog.addOffer(offer);
  expect(catalog.search({ gpu: 'a10', minMemory: Size.gibibytes(232) })).toMatchObject([
    { name: 'g3', hourly: Money.eur(2) },
  ]);
});

test('code wins over the file, which wins over a refresh, which replaces the bundled machines', () => {
  const listed = [152, 140, 148].map((regionId) => ({ ...ENTRY, regionId, hourly: 20 }));
  const catalog = catalogFrom({
    ...onlyOffers(listed),
    offers: [152, 140].map((regionId) => ({ ...ENTRY, regionId })),
  });
  catalog.addOffer({ ...H100, region: 'Helsinki', hourly: Money.eur(10) });
  expect(byRegion(catalog)).toEqual({ Helsinki: 10, Incheon: 18, 'Luxembourg-3': 20 });
  expect(catalog.search()).toHaveLength(3);
  expect(catalog.search({ vendors: ['runpod'], products: [Product.STORAGE] })).toHaveLength(5);
});

test('a price for a region by name still wins once a later file gives that region its id', () => {
  const project = newProject({
    'later.json': { formatVersion: 1, ...onlyOffers([{ ...ENTRY, region: 'Oslo', regionId: 900 }]) },
  });
  const { catalog } = project.run();
  catalog.addOffer({ ...H100, region: 'oslo', hourly: Money.eur(10) });
  catalog.addFile(project.path('later.json'));
  expect(byRegion(catalog)).toEqual({ Oslo: 10 });
});

test('a name with no-break or double spaces is the same name', () => {
  const offers = [{ vendor: 'runpod', product: 'pod', name: 'NVIDIA\u00A0RTX  A5000', hourly: 0.01, currency: 'USD' }];
  expect(catalogFrom({ offers }).search({ gpu: 'A5000' })[0]).toMatchObject({ gpuCount: 1, hourly: Money.usd(0.01) });
});

test('addFile reads a shared file, with a byte order mark, CRLF, a comment and nulls', () => {
  const json = {
    formatVersion: 1,
    offers: [{ ...ENTRY, '//': 'Contract 12', vendor: 'Gcore ', currency: 'eur', region: null }],
  };
  const project = newProject({ 'acme.json': `\uFEFF${JSON.stringify(json, undefined, 2).replaceAll('\n', '\r\n')}` });
  const { catalog } = project.run();
  catalog.addFile(project.path('acme.json'));
  expect(byRegion(catalog).Helsinki).toBe(18);
});

test.each([
  [{ formatVersion: undefined }, '] formatVersion is missing'],
  [{ formatVersion: 2, shiny: 1 }, '] formatVersion is 2. A newer cdktf-gpu wrote it'],
  [{ offer: [] }, '] There is no field "offer". Did you mean "offers"?'],
  [{ offers: {} }, '] offers is {}. It must be a list'],
  [{ offers: [ENTRY, 5] }, ': offers[1]] The entry is 5'],
  [
    { offers: [ENTRY, { ...ENTRY, hourly: '18,5' }] },
    `: offers[1] "${H100.name}"] hourly is "18,5". It must be a number`,
  ],
  [{ offers: [{ ...ENTRY, hourly: -1 }] }, `: offers[0] "${H100.name}"] hourly is -1`],
  [{ offers: [{ ...ENTRY, currency: undefined }] }, `: offers[0] "${H100.name}"] currency is missing`],
  [{ offers: [{ ...ENTRY, product: 'pod' }] }, `: offers[0] "${H100.name}"] product is "pod". gcore sells`],
  [{ offers: [{ ...ENTRY, priceDate: '01/02/2026' }] }, `: offers[0] "${H100.name}"] priceDate is "01/02/2026"`],
  [{ exchangeRates: [{ base: 'EUR', quote: 'USD', rate: 0, date: '2026-01-01' }] }, ': exchangeRates[0]] rate is 0'],
  [{ refreshed: { gcore: { offers: [] } } }, ': refreshed.gcore] priceDate is missing'],
])('a broken file names itself and the entry %#', (fields, message) => {
  expect(() => catalogFrom(fields)).toThrow(`gpu.catalog.json${message}`);
});

test('a file above 64 MB is refused', () => {
  const project = newProject({ 'gpu.catalog.json': '' });
  truncateSync(project.path('gpu.catalog.json'), 64_000_001);
  expect(project.run).toThrow('gpu.catalog.json is larger than 64 MB');
});

test.each([
  [{ hourly: 2 }, 'hourly is 2. It must be a value such as Money.eur(2.5)'],
  [{ hourly: Money.eur(1), monthly: Money.usd(1) }, 'It must be in EUR'],
  [{ price: Money.eur(1) }, 'There is no field "price"'],
])('addOffer refuses a wrong offer %#', (change, message) => {
  expect(() => catalogFrom({}).addOffer({ ...H100, ...change } as any)).toThrow(message);
});
