import { JsonObject, isJsonObject } from '../core/json-file';

/** Stands for a value that only Terraform can work out. A variable is one, since its default can be overridden. */
export const UNKNOWN = Symbol('known only at apply');
export type Unknown = typeof UNKNOWN;

const MOST_STEPS = 64;
const INTERPOLATION = /^\$\{(.*)\}$/s;
const CONVERSION = /^(tonumber|tostring|tolist|tomap|toset|length)\((.*)\)$/s;
const ROOT = /^(?:local|each|data\.[\w-]+|[a-z]+_[\w-]+)\.[\w-]+/;
const STEP = /\.([\w-]+)|\[(\d+)\]|\["([^"\\]*)"\]/y;

/** Terraform's JSON lets every level of blocks be an object or a list of objects. */
export function objectsIn(value: unknown): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isJsonObject);
}

/** The labelled blocks at one level, without comments. */
export function labelled(value: unknown): [string, unknown][] {
  return objectsIn(value).flatMap((object) => Object.entries(object).filter(([label]) => label !== '//'));
}

/** The element of a `for_each`. */
export interface Each {
  readonly key: string;
  readonly value: unknown;
}

/** Works out the values that one stack's Terraform JSON settles by itself: literals, locals and `each`. */
export class TerraformValues {
  private readonly indexes = new Map<string, Map<string, JsonObject>>();
  private readonly expressions = new Map<string, unknown>();

  constructor(private readonly terraform: JsonObject) {}

  /** The value with its outermost expression evaluated. Null is `undefined`. */
  public evaluate(value: unknown, each?: Each, steps = 0): unknown {
    if (typeof value !== 'string' || !/[$%]\{/.test(value)) return value ?? undefined;
    const expression = INTERPOLATION.exec(value)?.[1];
    if (expression === undefined) return UNKNOWN;
    if (each && expression.includes('each.')) return this.expression(expression.trim(), each, steps);
    if (!this.expressions.has(expression)) {
      // What locals that refer to each other in a circle will find.
      this.expressions.set(expression, UNKNOWN);
      this.expressions.set(expression, this.expression(expression.trim(), undefined, steps));
    }
    return this.expressions.get(expression);
  }

  /** The resource or data source whose id the value is. */
  public referenced(value: unknown, type: string): JsonObject | undefined {
    const [, kind, name] = /^\$\{(?:tonumber\()?([\w.]+)\.([\w-]+)\.id\)?\}$/.exec(String(value)) ?? [];
    return kind === type ? objectsIn(this.declared(type, name))[0] : undefined;
  }

  private expression(text: string, each: Each | undefined, steps: number): unknown {
    if (steps > MOST_STEPS) return UNKNOWN;
    const [, conversion, argument] = CONVERSION.exec(text) ?? [];
    if (conversion) return this.convert(conversion, this.expression(argument.trim(), each, steps + 1), steps + 1);
    const root = ROOT.exec(text)?.[0];
    if (!root) return constant(text);

    const [kind, name] = [root.slice(0, root.lastIndexOf('.')), root.slice(root.lastIndexOf('.') + 1)];
    let value = kind === 'each' ? each?.[name as keyof Each] : this.declared(kind, name);
    if (value === undefined) return UNKNOWN;
    for (let at = root.length; at < text.length;) {
      STEP.lastIndex = at;
      const step = STEP.exec(text);
      const key = step?.[1] ?? step?.[2] ?? step?.[3];
      const holder = step && this.evaluate(value, undefined, steps + 1);
      if (!step || typeof holder !== 'object' || !Object.hasOwn(holder as object, key as string)) return UNKNOWN;
      value = (holder as JsonObject)[key as string];
      at += step[0].length;
    }
    // A whole resource is not its configuration: `for_each` over one yields its instances.
    return root === text && kind !== 'local' && kind !== 'each' ? UNKNOWN : this.evaluate(value, undefined, steps + 1);
  }

  private convert(conversion: string, value: unknown, steps: number): unknown {
    if (conversion === 'length') return typeof value === 'object' ? Object.keys(value as object).length : UNKNOWN;
    if (conversion !== 'toset') return value;
    const items = Array.isArray(value) ? value.map((item) => this.evaluate(item, undefined, steps)) : [UNKNOWN];
    return items.every((item) => /string|number/.test(typeof item)) ? [...new Set(items.map(String))] : UNKNOWN;
  }

  /** `kind` is `local`, a resource type, or `data.` and a type. The index reads no value, as those may be lazy. */
  private declared(kind: string, name: string): unknown {
    if (!this.indexes.has(kind)) {
      const [section, type] = kind.startsWith('data.') ? ['data', kind.slice('data.'.length)] : ['resource', kind];
      const holders =
        kind === 'local'
          ? objectsIn(this.terraform.locals)
          : objectsIn(this.terraform[section]).flatMap((types) => objectsIn(types[type]));
      this.indexes.set(kind, new Map(holders.flatMap((holder) => Object.keys(holder).map((key) => [key, holder]))));
    }
    return this.indexes.get(kind)?.get(name)?.[name];
  }
}

/** A number, a string or a list of them is written in an expression as it is in JSON. */
function constant(text: string): unknown {
  if (!/^([\d"[]|null$)/.test(text) || /[$%]\{/.test(text)) return UNKNOWN;
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return UNKNOWN;
  }
}

/** The attributes of a resource or of a block in one. An attribute that is not set is `undefined`. */
export class Attributes {
  constructor(
    private readonly values: TerraformValues,
    private readonly body: JsonObject,
    private readonly each?: Each,
  ) {}

  public isSet(name: string): boolean {
    return (this.get(name) ?? '') !== '';
  }

  /** Terraform takes a number in quotes too. */
  public number(name: string): number | Unknown | undefined {
    const value = this.get(name);
    if (value === undefined) return undefined;
    const number = typeof value === 'string' && /^\d+(\.\d+)?(e\+?\d+)?$/i.test(value) ? Number(value) : value;
    return typeof number === 'number' && number >= 0 && number <= Number.MAX_SAFE_INTEGER ? number : UNKNOWN;
  }

  public text(name: string): string | Unknown | undefined {
    const value = this.get(name);
    return value === undefined || value === '' ? undefined : typeof value === 'string' ? value : UNKNOWN;
  }

  public texts(name: string): string[] | Unknown {
    const list = this.get(name) ?? [];
    const items = Array.isArray(list) ? list.map((item) => this.values.evaluate(item, this.each)) : [UNKNOWN];
    return items.every((item) => typeof item === 'string') ? items : UNKNOWN;
  }

  public blocks(name: string): Attributes[] | Unknown {
    if (objectsIn(this.body.dynamic).some((dynamic) => name in dynamic)) return UNKNOWN;
    const value = this.get(name) ?? [];
    const blocks = (Array.isArray(value) ? value : [value]).map((block) => this.values.evaluate(block, this.each));
    return blocks.every(isJsonObject) ? blocks.map((block) => new Attributes(this.values, block, this.each)) : UNKNOWN;
  }

  public block(name: string): Attributes | undefined {
    const blocks = this.blocks(name);
    return blocks === UNKNOWN ? undefined : blocks[0];
  }

  /** The object that the attribute holds as JSON or YAML, where Terraform encodes it from a local. */
  public encoded(name: string): Attributes | undefined {
    const local = /^\$\{(?:json|yaml)encode\((local\.[\w-]+)\)\}$/.exec(this.asWritten(name))?.[1];
    const object = local && this.values.evaluate(`\${${local}}`);
    return isJsonObject(object) ? new Attributes(this.values, object) : undefined;
  }

  /** The attribute's text, with its expressions as they stand. */
  public asWritten(name: string): string {
    const value = this.body[name];
    return typeof value === 'string' ? value : '';
  }

  /** The resource or data source, in the same stack, whose id the attribute holds. */
  public referenced(name: string, type: string): Attributes | undefined {
    const value = this.body[name];
    const body = typeof value === 'string' ? this.values.referenced(value, type) : undefined;
    return body && new Attributes(this.values, body);
  }

  private get(name: string): unknown {
    return this.values.evaluate(this.body[name], this.each);
  }
}
