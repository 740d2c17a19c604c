import { commonCurrency, converter } from './conversion';
import { Filter, filtersOf, grownTo } from './filters';
import { Product } from './offer';
import { OfferList } from './offer-list';
import { OfferRecord, hourlyOf, label } from './offer-record';
import { OfferQuery } from './query';

const MOST_EXPLAINED_FILTERS = 4;

function candidates(list: OfferList, { products, minGpus }: OfferQuery): readonly OfferRecord[] {
  const offers = products ? list.all : list.all.filter((offer) => offer.product !== Product.STORAGE);
  return minGpus === undefined || minGpus <= 1 ? offers : offers.map((offer) => grownTo(offer, minGpus));
}

export function passesAll(filters: readonly Filter[], offer: OfferRecord): boolean {
  for (const filter of filters) if (!filter.passes(offer)) return false;
  return true;
}

function compareText(a = '', b = ''): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

/** An order that is the same on every machine, however the catalog lists the offers. */
export function compareIdentities(a: OfferRecord, b: OfferRecord): number {
  return (
    compareText(a.vendor, b.vendor) ||
    compareText(a.product, b.product) ||
    compareText(a.name, b.name) ||
    Number(a.community ?? false) - Number(b.community ?? false) ||
    compareText(a.region, b.region) ||
    (a.regionId ?? -1) - (b.regionId ?? -1)
  );
}

function soldOut(offer: OfferRecord): number {
  return offer.inStock === false ? 1 : 0;
}

/** Offers without a price come last. */
function cheapestFirst(list: OfferList, offers: readonly OfferRecord[]): OfferRecord[] {
  const currencies = new Set<string>();
  for (const { currency } of offers) if (currency) currencies.add(currency);
  const convert = converter(list.rates, commonCurrency(currencies));
  return offers
    .map((offer) => {
      const hourly = hourlyOf(offer);
      return { offer, price: hourly === undefined ? Number.MAX_VALUE : convert(hourly, offer.currency as string) };
    })
    .sort((a, b) => a.price - b.price || soldOut(a.offer) - soldOut(b.offer) || compareIdentities(a.offer, b.offer))
    .map(({ offer }) => offer);
}

/** `query` has passed `readQuery`. */
export function search(origin: string, list: OfferList, query: OfferQuery): OfferRecord[] {
  const filters = filtersOf(origin, query, list.rates);
  const found = candidates(list, query).filter((offer) => passesAll(filters, offer));
  return cheapestFirst(list, found);
}

/** The offers that fail the fewest filters, grouped by those filters. */
function nearestMisses(offers: readonly OfferRecord[], filters: readonly Filter[]): [Filter[], OfferRecord[]][] {
  const groups = new Map<string, [Filter[], OfferRecord[]]>();
  let fewest = Infinity;
  for (const offer of offers) {
    const failed = filters.filter((filter) => !filter.passes(offer));
    if (failed.length > fewest) continue;
    if (failed.length < fewest) groups.clear();
    fewest = failed.length;
    const key = failed.map((filter) => filter.prop).join();
    if (!groups.has(key)) groups.set(key, [failed, []]);
    groups.get(key)?.[1].push(offer);
  }
  return [...groups.values()];
}

/** Says which filters removed the offers that came nearest. `spell` gives a filter's name as the user wrote it. */
export function explain(
  origin: string,
  list: OfferList,
  query: OfferQuery,
  spell = (prop: string): string => prop,
): string {
  const groups = nearestMisses(candidates(list, query), filtersOf(origin, query, list.rates));
  const count = (offers: OfferRecord[]): string => `${offers.length} ${offers.length === 1 ? 'offer' : 'offers'}`;
  if (groups[0]?.[0].length === 0) return `The query finds ${count(groups[0][1])}.`;

  let lacksFacts = false;
  // A limit is likelier to be what the user would change than a name is.
  groups.sort(([a], [b]) => Number(b.some((filter) => filter.gap)) - Number(a.some((filter) => filter.gap)));
  const lines = groups.slice(0, MOST_EXPLAINED_FILTERS).map(([failed, offers]) => {
    const gap = failed[0].gap ?? ((): number => 0);
    const nearest = cheapestFirst(list, offers).reduce((best, offer) => (gap(offer) < gap(best) ? offer : best));
    const values = failed.map((filter) => filter.shown(nearest));
    lacksFacts ||= values.includes(undefined);
    const names = failed.map(({ prop }) => (prop.startsWith('include') ? `leaving out ${spell(prop)}` : spell(prop)));
    const shown = values.map((value) => value ?? 'not known').join('; ');
    return `  ${names.join(' and ')} removed ${count(offers)}. The nearest is ${label(nearest)} (${shown}).`;
  });
  const hint = lacksFacts ? ['`cdktf-gpu catalog refresh` fetches prices, regions and stock that are not known.'] : [];
  return ['No offer meets the query. Of those that meet the rest of it:', ...lines, ...hint].join('\n');
}

/** One line for each source of the offers' prices, with its date. */
export function describeSources(offers: Iterable<Pick<OfferRecord, 'vendor' | 'priceDate' | 'priceSource'>>): string[] {
  const lines = new Set<string>();
  for (const { vendor, priceDate, priceSource } of offers) {
    if (priceSource) lines.add(`${vendor}, ${priceDate ?? 'undated'}: ${priceSource}`);
  }
  return [...lines].sort();
}
