import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { JsonLimits, JsonObject, MEGABYTE, isJsonObject, readJsonFile } from '../core/json-file';
import { STACK_RECORD_FILE } from '../core/stack-record';
import { objectsIn } from './terraform-values';

export { objectsIn };

const STACK_FILE = 'cdk.tf.json';
const LIMITS: JsonLimits = { maxBytes: 100 * MEGABYTE, maxDepth: 100 };
const MANIFEST_IN_LOCAL = /^\$\{jsonencode\(local\.([^.()\s]+)\)\}$/;

/** A resource, or a module, whose type is `module`. */
export interface Block {
  readonly stack: string;
  readonly type: string;
  readonly address: string;
  /** The construct's path where cdktf recorded one, and otherwise the stack and address. */
  readonly path: string;
  /** A Kubernetes manifest that is plain data stands as an object in `yaml_body`. */
  readonly attributes: JsonObject;
  readonly lifecycle: JsonObject;
  readonly dependsOn: readonly string[];
}

export interface SynthesisedStack {
  readonly name: string;
  readonly terraform: JsonObject;
  readonly blocks: ReadonlyMap<string, Block>;
  readonly record?: JsonObject;
  readonly recordFile: string;
}

export type SynthesisedApp = ReadonlyMap<string, SynthesisedStack>;

/** The object at a path of keys, or an empty one. */
export function objectAt(value: unknown, ...keys: string[]): JsonObject {
  const [object = {}] = objectsIn(value);
  const [key, ...rest] = keys;
  return key === undefined ? object : objectAt(Object.hasOwn(object, key) ? object[key] : undefined, ...rest);
}

/** The labelled blocks of a section as one object, however they are grouped into lists. */
function merged(file: string, place: string, value: unknown, labels: number): JsonObject {
  const groups = Array.isArray(value) ? value : [value ?? {}];
  if (!groups.every(isJsonObject)) throw new Error(`${file}: ${place} must be an object, as Terraform's JSON has it.`);
  const parts = new Map<string, unknown[]>();
  for (const [key, item] of groups.flatMap(Object.entries)) {
    if (key === '//' && labels > 0) continue;
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key)?.push(item);
  }
  return Object.fromEntries(
    [...parts].map(([key, items]) => [
      key,
      labels > 0 ? merged(file, `${place}.${key}`, items.flat(), labels - 1) : items[0],
    ]),
  );
}

function normalised(file: string, json: JsonObject): JsonObject {
  const labels = { resource: 2, data: 2, module: 1, variable: 1, output: 1, locals: 0 };
  const sections = Object.entries(labels).map(([name, count]) => [name, merged(file, name, json[name], count)]);
  return { ...json, ...Object.fromEntries(sections) };
}

function toBlock(stack: string, terraform: JsonObject, type: string, name: string, body: unknown): Block {
  const { '//': comment, lifecycle, depends_on: dependsOn = [], ...attributes } = body as JsonObject;
  const address = `${type}.${name}`;
  const { path } = objectAt(comment, 'metadata');
  const local = type === 'kubectl_manifest' && MANIFEST_IN_LOCAL.exec(String(attributes.yaml_body))?.[1];
  const manifest = local && objectAt(terraform, 'locals')[local];
  if (isJsonObject(manifest)) attributes.yaml_body = manifest;
  return {
    stack,
    type,
    address,
    attributes,
    lifecycle: objectAt(lifecycle),
    dependsOn: [dependsOn].flat().map(String),
    path: typeof path === 'string' ? path : `${stack}/${address}`,
  };
}

function readStack(name: string, folder: string): SynthesisedStack {
  const file = join(folder, STACK_FILE);
  if (!existsSync(file) && existsSync(join(folder, 'cdk.tf'))) {
    throw new Error(`${folder} holds HCL. Synthesise without --hcl.`);
  }
  const terraform = normalised(file, readJsonFile(file, LIMITS));
  const blocks = Object.entries({ ...objectAt(terraform, 'resource'), module: terraform.module }).flatMap(
    ([type, named]) =>
      Object.entries(named as JsonObject).map(([label, body]) => toBlock(name, terraform, type, label, body)),
  );
  const recordFile = join(folder, STACK_RECORD_FILE);
  return {
    name,
    terraform,
    blocks: new Map(blocks.map((block) => [block.address, block])),
    record: existsSync(recordFile) ? readJsonFile(recordFile, LIMITS) : undefined,
    recordFile,
  };
}

function stackNames(outdir: string): string[] {
  const folders = join(outdir, 'stacks');
  // A plain `app.synth()` leaves the folders of former stacks behind, so the manifest decides where there is one.
  const manifest = join(outdir, 'manifest.json');
  if (existsSync(manifest))
    return Object.keys(objectAt(readJsonFile(manifest, LIMITS), 'stacks')).map((name) => basename(name));
  if (!existsSync(folders)) return [];
  return readdirSync(folders).filter((name) =>
    ['cdk.tf.json', 'cdk.tf'].some((file) => existsSync(join(folders, name, file))),
  );
}

/** Reads a `cdktf.out` folder, or the folder of one stack. */
export function readSynthesisedApp(outdir: string): SynthesisedApp {
  if (!statSync(outdir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${outdir} is not a folder. Name the folder that \`cdktf synth\` wrote, such as cdktf.out.`);
  }
  const stacks = existsSync(join(outdir, STACK_FILE))
    ? [readStack(basename(resolve(outdir)), outdir)]
    : stackNames(outdir)
        .sort()
        .map((name) => readStack(name, join(outdir, 'stacks', name)));
  if (stacks.length === 0) throw new Error(`${outdir} holds no stacks/*/${STACK_FILE}. Run \`cdktf synth\` first.`);
  return new Map(stacks.map((stack) => [stack.name, stack]));
}
