import { decode, encode, ExtData } from '@msgpack/msgpack';
import { ResourceModel, Values } from './model';
import { Block, impliedType, mapValues } from './schema';

/** A value that is known only after apply. */
export const UNKNOWN = new ExtData(0, Uint8Array.of(0));

export const isUnknown = (value: unknown) => value instanceof ExtData;

export const fromWire = (value: any): any => (value?.msgpack?.length ? decode(value.msgpack) : null);

export const toWire = (value: Values | null, block: Block) => ({ msgpack: encode(conform(value, impliedType(block))) });

/** Terraform wants every attribute of an object to be present, and no other. */
function conform(value: any, type: any): any {
  if (value === undefined || value === null || isUnknown(value) || typeof type === 'string') return value ?? null;
  const [kind, inner] = type;
  if (kind === 'object') return mapValues(inner, (attribute, name) => conform(value[name], attribute));
  if (kind === 'map') return mapValues(value, (item) => conform(item, inner));
  return value.map((item: any) => conform(item, inner));
}

export function same(a: any, b: any): boolean {
  if (isUnknown(a) || isUnknown(b)) return false;
  if (!a || !b || typeof a !== 'object') return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** What lies at a dotted path. A list on the way gives a list. */
export function valueAt(value: any, path: string): any {
  const descend = (item: any, name: string): any => {
    if (item === undefined || item === null || isUnknown(item)) return item;
    return Array.isArray(item) ? item.map((element) => descend(element, name)) : item[name];
  };
  return path.split('.').reduce(descend, value);
}

/** The configuration, with each omitted value defaulted, kept from `prior`, or left for the vendor to choose. */
export function planBlock(block: Block, config: any, prior: any, model: ResourceModel, prefix = ''): Values {
  function planNested(mode: string, inner: Block, name: string) {
    const [wanted, live] = [config[name], prior?.[name]];
    const plan = (item: any, old: any) =>
      item === null || isUnknown(item) ? item : planBlock(inner, item, old, model, `${prefix}${name}.`);
    if (mode === 'single' || isUnknown(wanted)) return plan(wanted, live);
    if (mode === 'map') return mapValues(wanted, (item, key) => plan(item, live?.[key]));
    if (mode === 'list') return wanted.map((item: any, index: number) => plan(item, live?.[index]));
    return wanted.map((item: any) => live?.find((old: any) => same(plan(item, old), old)) ?? plan(item, undefined));
  }
  const kept = (name: string) => (prior ? prior[name] : UNKNOWN);

  return {
    ...mapValues(block.attributes ?? {}, ({ computed, nested_type: nested }, name) => {
      if (config[name] !== null) return nested ? planNested(nested.nesting_mode, nested, name) : config[name];
      return model.defaults?.[prefix + name] ?? (computed ? kept(name) : null);
    }),
    ...mapValues(block.block_types ?? {}, (nested, name) =>
      config[name]?.length === 0 && model.computedBlocks?.includes(prefix + name)
        ? kept(name)
        : planNested(nested.nesting_mode, nested.block, name),
    ),
  };
}

/** Replaces each unknown value with the one in the same place of `chosen`, or null. */
export function resolveUnknown(value: any, chosen: any): any {
  if (isUnknown(value)) return chosen ?? null;
  if (Array.isArray(value)) return value.map((item, index) => resolveUnknown(item, chosen?.[index]));
  return value && typeof value === 'object'
    ? mapValues(value, (item, key) => resolveUnknown(item, chosen?.[key]))
    : value;
}
