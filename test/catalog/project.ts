import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { Catalog } from 'cdktf-gpu';
import { tempFolder } from '../helpers';

/** A user's folder, in which the program can be run again and again. */
export function newProject(files = {}) {
  const folder = tempFolder();
  const path = (name) => join(folder, name);
  const write = (name, content) =>
    writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content));
  for (const [name, content] of Object.entries({ 'cdktf.json': {}, ...files })) write(name, content);
  const newApp = () => new App({ outdir: path('cdktf.out'), context: { cdktfJsonPath: path('cdktf.json') } });
  return {
    folder,
    path,
    write,
    newApp,
    text: (name) => readFileSync(path(name), 'utf8'),
    json: (name) => JSON.parse(readFileSync(path(name), 'utf8')),
    run() {
      const stack = new TerraformStack(newApp(), 'dev');
      return { stack, catalog: Catalog.of(stack) };
    },
  };
}

/** The catalog of an app whose catalog file has these fields. */
export function catalogFrom(fields) {
  return newProject({ 'gpu.catalog.json': { formatVersion: 1, ...fields } }).run().catalog;
}

/** A `refreshed` field that takes the place of all bundled machines. */
export function onlyOffers(offers) {
  const section = (vendor) => ({
    priceDate: '2026-12-01',
    priceSource: 'a test',
    offers: offers.filter((offer) => offer.vendor === vendor),
  });
  return { refreshed: { gcore: section('gcore'), runpod: section('runpod') } };
}

export function withVariable(name, value, action) {
  process.env[name] = value;
  try {
    return action();
  } finally {
    delete process.env[name];
  }
}
