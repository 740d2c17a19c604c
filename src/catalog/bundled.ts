import { exact } from '../core/money';
import { Size } from '../core/size';
import { ExchangeRate } from './exchange-rate';
import { BareMetalFlavorFacts, GCORE_BARE_METAL_FLAVORS, GCORE_INFERENCE_FLAVORS, GpuFacts } from './gcore-flavors';
import { GCORE_BARE_METAL_HOURLY, GCORE_POOL_FLAVORS, GCORE_PRICE_RECORD } from './gcore-prices';
import { Product } from './offer';
import { OfferRecord, tidy } from './offer-record';
import { RUNPOD_GPU_POOLS, RUNPOD_GPU_TYPES } from './runpod-gpus';
import * as runpod from './runpod-prices';

/** The European Central Bank's reference rate. */
export const BUNDLED_RATE: ExchangeRate = { base: 'EUR', quote: 'USD', rate: 1.1186, date: '2026-10-08' };

function gpuOf(gpu?: GpuFacts): Partial<OfferRecord> {
  return { gpu: gpu?.model, gpuCount: gpu?.count ?? 0, gpuMemoryGb: gpu?.memoryGb };
}

export function bareMetalHardware(flavor: BareMetalFlavorFacts): Partial<OfferRecord> {
  return {
    ...gpuOf(flavor.gpu),
    vcpus: flavor.vcpus,
    memoryGb: flavor.memoryGb,
    diskGb: flavor.nvmeGb,
    diskType: 'NVMe',
    interconnect: flavor.infiniband ? 'InfiniBand' : 'Ethernet',
    spot: flavor.spot,
  };
}

function gcoreNodes(): OfferRecord[] {
  return GCORE_BARE_METAL_FLAVORS.flatMap((flavor) => {
    const { name, regionIds } = flavor;
    const hourly = GCORE_BARE_METAL_HOURLY[name];
    const price = hourly === undefined ? {} : { hourly, currency: 'EUR', ...GCORE_PRICE_RECORD };
    const node = { vendor: 'gcore', name, ...bareMetalHardware(flavor), ...price };
    const products = [Product.BARE_METAL, ...(GCORE_POOL_FLAVORS.includes(name) ? [Product.KUBERNETES] : [])];
    return products.flatMap((product) =>
      (regionIds.length > 0 ? regionIds : [undefined]).map((regionId) => ({ ...node, product, regionId })),
    );
  });
}

function gcoreInference(): OfferRecord[] {
  return GCORE_INFERENCE_FLAVORS.map(({ name, gpu, vcpus, memoryGib }) => ({
    vendor: 'gcore',
    product: Product.INFERENCE,
    name,
    ...gpuOf(gpu),
    vcpus,
    memoryGb: Size.gibibytes(memoryGib).toGigabytes(),
  }));
}

function runpodPods(): OfferRecord[] {
  return RUNPOD_GPU_TYPES.flatMap(({ id, model, memoryGb }) => {
    const pod = { vendor: 'runpod', product: Product.POD, name: id, ...gpuOf({ model, memoryGb, count: 1 }) };
    const prices = Object.entries(runpod.RUNPOD_POD_HOURLY[id] ?? {});
    if (prices.length === 0) return [pod];
    return prices.map(([cloud, hourly]) => ({
      ...pod,
      community: cloud === 'community',
      hourly,
      currency: 'USD',
      ...runpod.RUNPOD_PRICE_RECORD,
    }));
  });
}

function poolPrice(id: string): Partial<OfferRecord> {
  const [hourly, perSecond] = [runpod.RUNPOD_POOL_HOURLY[id], runpod.RUNPOD_POOL_PER_SECOND[id]];
  if (hourly !== undefined) return { hourly, currency: 'USD', ...runpod.RUNPOD_PRICE_RECORD };
  if (perSecond === undefined) return {};
  const source = { priceDate: runpod.RUNPOD_POOL_PER_SECOND_DATE, priceSource: runpod.RUNPOD_DOCS_SOURCE };
  return { hourly: exact(perSecond * 3600), currency: 'USD', ...source };
}

function runpodPools(): OfferRecord[] {
  return RUNPOD_GPU_POOLS.map(({ id, models, memoryGb }) => ({
    vendor: 'runpod',
    product: Product.SERVERLESS,
    name: id,
    ...gpuOf({ model: models.join(', '), memoryGb, count: 1 }),
    ...poolPrice(id),
  }));
}

function runpodStorage(): OfferRecord[] {
  return Object.entries(runpod.RUNPOD_STORAGE_MONTHLY).map(([name, monthly]) => ({
    vendor: 'runpod',
    product: Product.STORAGE,
    name,
    monthly,
    currency: 'USD',
    priceDate: runpod.RUNPOD_STORAGE_DATE,
    priceSource: runpod.RUNPOD_DOCS_SOURCE,
  }));
}

/** The hardware facts that the constructs use, joined with the prices. */
export function bundledOffers(): OfferRecord[] {
  return [gcoreNodes, gcoreInference, runpodPods, runpodPools, runpodStorage].flatMap((offers) =>
    offers().map((offer) => tidy(offer)),
  );
}
