import { instance } from '../core/checks';
import { invalid } from '../core/errors';
import { JsonObject } from '../core/json-file';
import { Money, exact } from '../core/money';
import { Size } from '../core/size';
import { AMOUNT, COUNT, COUNTRY, CURRENCY, DATE, FLAG, Field, OBJECT, POSITIVE, TEXT } from './fields';
import { choice, readFields } from './fields';
import { Offer, Product } from './offer';

/** Gcore's month. Runpod's hourly prices get the same, so that totals can be added. */
export const HOURS_PER_MONTH = 720;

export const VENDORS = ['gcore', 'runpod'];

/** An offer as plain data, the way files hold it. */
export interface OfferRecord extends Omit<Offer, 'gpuMemory' | 'memory' | 'diskSize' | 'hourly' | 'monthly'> {
  readonly gpuMemoryGb?: number;
  readonly memoryGb?: number;
  readonly diskGb?: number;
  readonly hourly?: number;
  readonly monthly?: number;
  readonly currency?: string;
}

/** In the order in which files list them. */
const FIELDS: Record<keyof OfferRecord, Field> = {
  vendor: choice(VENDORS),
  product: choice(Object.values(Product)),
  name: TEXT,
  region: TEXT,
  regionId: COUNT,
  country: COUNTRY,
  gpu: TEXT,
  gpuCount: COUNT,
  maxGpuCount: COUNT,
  gpuMemoryGb: POSITIVE,
  vcpus: POSITIVE,
  memoryGb: POSITIVE,
  diskGb: POSITIVE,
  diskType: TEXT,
  interconnect: TEXT,
  spot: FLAG,
  community: FLAG,
  inStock: FLAG,
  stock: TEXT,
  hourly: AMOUNT,
  monthly: AMOUNT,
  currency: CURRENCY,
  priceDate: DATE,
  priceSource: TEXT,
};

const PRODUCTS: Record<string, Product[]> = {
  gcore: [Product.BARE_METAL, Product.VM, Product.KUBERNETES, Product.INFERENCE, Product.STORAGE],
  runpod: [Product.POD, Product.SERVERLESS, Product.STORAGE],
};

export function readOfferRecord(where: string, entry: unknown): OfferRecord {
  const name = (entry as OfferRecord | null)?.name;
  const origin = typeof name === 'string' ? `${where} ${JSON.stringify(name.slice(0, 80))}` : where;
  const record = readFields<OfferRecord>(origin, entry, FIELDS, ['vendor', 'product', 'name']);
  if (!PRODUCTS[record.vendor].includes(record.product)) {
    throw invalid(origin, 'product', record.product, `${record.vendor} sells ${PRODUCTS[record.vendor].join(', ')}.`);
  }
  if (isPriced(record) && !record.currency) throw invalid(origin, 'currency', undefined, 'A price needs one.');
  return record;
}

export function isPriced(record: OfferRecord): boolean {
  return record.hourly !== undefined || record.monthly !== undefined;
}

export function hourlyOf({ hourly, monthly }: OfferRecord): number | undefined {
  return hourly ?? (monthly === undefined ? undefined : monthly / HOURS_PER_MONTH);
}

export function monthlyOf({ hourly, monthly }: OfferRecord): number | undefined {
  return monthly ?? (hourly === undefined ? undefined : hourly * HOURS_PER_MONTH);
}

/** For an hour and for a month, each worked out from the other where only one is given. */
function bothPrices(record: OfferRecord): (number | undefined)[] {
  if (!isPriced(record)) return [];
  return [record.hourly ?? exact(hourlyOf(record) as number), record.monthly ?? exact(monthlyOf(record) as number)];
}

export function withBothPrices(record: OfferRecord): OfferRecord {
  const [hourly, monthly] = bothPrices(record);
  return { ...record, hourly, monthly };
}

/** The record with its fields in the usual order, without those that are absent or named in `omitted`. */
export function tidy(record: OfferRecord, omitted: readonly (keyof OfferRecord)[] = []): OfferRecord {
  const result: JsonObject = {};
  for (const name of Object.keys(FIELDS) as (keyof OfferRecord)[]) {
    if (record[name] !== undefined && !omitted.includes(name)) result[name] = record[name];
  }
  return result as unknown as OfferRecord;
}

/** A card sold as "80 GB" is the one that others call "80 GiB", so both units give the number on its label. */
export function labelledGigabytes(size: Size): number {
  return Number.isInteger(size.toGibibytes()) ? size.toGibibytes() : size.toGigabytes();
}

const NOT_IN_OFFER = ['gpuMemoryGb', 'memoryGb', 'diskGb', 'hourly', 'monthly', 'currency'] as const;
const sizes = new Map<number, Size>();

function sizeOf(gigabytes: number): Size {
  if (!sizes.has(gigabytes)) sizes.set(gigabytes, Size.gigabytes(gigabytes));
  return sizes.get(gigabytes) as Size;
}

export function toOffer(record: OfferRecord): Offer {
  const { gpuMemoryGb, memoryGb, diskGb, currency } = record;
  const [hourly, monthly] = bothPrices(record);
  const offer = tidy(record, NOT_IN_OFFER) as { -readonly [Name in keyof Offer]: Offer[Name] };
  if (gpuMemoryGb !== undefined) offer.gpuMemory = sizeOf(gpuMemoryGb);
  if (memoryGb !== undefined) offer.memory = sizeOf(memoryGb);
  if (diskGb !== undefined) offer.diskSize = sizeOf(diskGb);
  if (hourly !== undefined) offer.hourly = Money.of(hourly, currency as string);
  if (monthly !== undefined) offer.monthly = Money.of(monthly, currency as string);
  return Object.freeze(offer);
}

export function fromOffer(origin: string, offer: Offer): OfferRecord {
  if (!OBJECT.read(offer)) throw invalid(origin, 'offer', offer, 'It must have a vendor, a product and a name.');
  const { gpuMemory, memory, diskSize, hourly, monthly, ...same } = offer;
  for (const [prop, size] of Object.entries({ gpuMemory, memory, diskSize })) {
    if (size !== undefined) instance(origin, prop, size, Size, 'Size.gigabytes(80)');
  }
  for (const [prop, price] of Object.entries({ hourly, monthly })) {
    if (price !== undefined) instance(origin, prop, price, Money, 'Money.eur(2.5)');
  }
  if (hourly && monthly && hourly.currency !== monthly.currency) {
    throw invalid(origin, 'monthly', monthly, `It must be in ${hourly.currency}, as hourly is.`);
  }
  return readOfferRecord(origin, {
    gpuMemoryGb: gpuMemory && labelledGigabytes(gpuMemory),
    memoryGb: memory?.toGigabytes(),
    diskGb: diskSize?.toGigabytes(),
    hourly: hourly?.amount,
    monthly: monthly?.amount,
    currency: (hourly ?? monthly)?.currency,
    ...same,
  });
}

/** Names the offer in a message. */
export function label({ vendor, product, name, region, regionId, community }: OfferRecord): string {
  const place = region ?? regionId;
  return `${vendor} ${community ? 'community ' : ''}${product} "${name}"${place === undefined ? '' : ` in ${place}`}`;
}
