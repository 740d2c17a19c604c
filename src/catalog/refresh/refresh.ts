import { existsSync } from 'node:fs';
import { JsonObject, readJsonFile, writeFileWhole } from '../../core/json-file';
import { FILE_LIMITS, Refreshed, linePerItem, readRefreshed, readUserCatalog } from '../catalog-file';
import { FORMAT_VERSION, checkFormat } from '../fields';
import { OfferRecord, isPriced, tidy } from '../offer-record';
import { compareIdentities } from '../ranking';
import { Api, ApiOptions } from './api';
import { fetchGcoreOffers } from './gcore';
import { fetchRunpodOffers } from './runpod';

export interface RefreshOptions extends ApiOptions {
  readonly file: string;
  /** Holds the keys and addresses, under the names that the Terraform providers read. */
  readonly env: NodeJS.ProcessEnv;
  /** By default, those whose key is set. */
  readonly vendors?: readonly string[];
  readonly gcoreProjectId?: number;
}

interface Source {
  readonly vendor: string;
  readonly title: string;
  readonly variable: string;
  readonly scheme: string;
  baseUrl(env: NodeJS.ProcessEnv): string;
  fetch(api: Api, options: RefreshOptions): Promise<OfferRecord[]>;
}

const SOURCES: Source[] = [
  {
    vendor: 'gcore',
    title: 'Gcore',
    variable: 'GCORE_PERMANENT_TOKEN',
    scheme: 'APIKey',
    baseUrl: (env) =>
      env.GCORE_CLOUD_API ||
      env.GCORE_API ||
      `${(env.GCORE_API_ENDPOINT || 'https://api.gcore.com').replace(/\/+$/, '')}/cloud`,
    fetch: (api, options) => fetchGcoreOffers(api, options.gcoreProjectId),
  },
  {
    vendor: 'runpod',
    title: 'Runpod',
    variable: 'RUNPOD_API_KEY',
    scheme: 'Bearer',
    baseUrl: (env) => env.RUNPOD_API_BASE_URL || 'https://api.runpod.io',
    fetch: fetchRunpodOffers,
  },
];

/** The file as the user wrote it, once it is known to be sound. */
function readExisting(file: string): JsonObject {
  if (!existsSync(file)) return { formatVersion: FORMAT_VERSION, exchangeRates: [], offers: [] };
  const json = readJsonFile(file, FILE_LIMITS);
  checkFormat(file, json);
  readUserCatalog(file, json);
  return json;
}

function chooseSources({ env, vendors, progress }: RefreshOptions): Source[] {
  const wanted = SOURCES.filter(({ vendor }) => vendors?.includes(vendor) ?? true);
  const keyless = wanted.filter(({ variable }) => !env[variable]?.trim());
  if (keyless.length === wanted.length || (vendors && keyless.length > 0)) {
    throw new Error(`Set ${keyless.map(({ variable }) => variable).join(vendors ? ' and ' : ' or ')}.`);
  }
  for (const { title, variable } of keyless) progress(`${title}: left as it is, since ${variable} is not set`);
  return wanted.filter((source) => !keyless.includes(source));
}

async function fetchSection(source: Source, options: RefreshOptions): Promise<Refreshed> {
  const { vendor, title, variable, scheme } = source;
  const key = (options.env[variable] as string).trim();
  const api = new Api(title, source.baseUrl(options.env), { variable, scheme, key }, options);
  const offers = (await source.fetch(api, options)).map((offer) => tidy(offer)).sort(compareIdentities);
  if (offers.length === 0) throw new Error(`${title} listed nothing for this key.`);
  if (!offers.some(isPriced)) api.progress('no price is shown to this account, as on a trial, so all are unknown');
  const section = { priceDate: new Date().toISOString().slice(0, 10), priceSource: `${title}'s API`, offers };
  // What cannot be read back is never written.
  return readRefreshed(`${title}'s answer`, vendor, section);
}

/** Replaces the vendors' sections of the catalog file, and returns them. It writes once, after all has been fetched. */
export async function refreshCatalog(options: RefreshOptions): Promise<Record<string, Refreshed>> {
  const sources = chooseSources(options);
  readExisting(options.file);
  const fetched: Record<string, Refreshed> = {};
  for (const source of sources) fetched[source.vendor] = await fetchSection(source, options);

  // Read again, in case it was edited meanwhile.
  const existing = readExisting(options.file);
  const text = `${linePerItem({ ...existing, refreshed: { ...(existing.refreshed as object), ...fetched } })}\n`;
  if (Buffer.byteLength(text) > FILE_LIMITS.maxBytes) throw new Error(`${options.file} would be too large to load.`);
  writeFileWhole(options.file, text);
  return fetched;
}
