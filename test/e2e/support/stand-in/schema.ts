/** A block, or a nested attribute type, as `terraform providers schema -json` prints it. */
export interface Block {
  attributes?: Record<string, any>;
  block_types?: Record<string, any>;
}

function attributeMessages({ attributes = {} }: Block): object[] {
  return Object.entries(attributes).map(([name, { type, nested_type: nested, ...flags }]) => ({
    ...flags,
    name,
    type: type && Buffer.from(JSON.stringify(type)),
    nested_type: nested && { attributes: attributeMessages(nested), nesting: nested.nesting_mode },
  }));
}

function blockMessage(block: Block): object {
  const blocks = Object.entries(block.block_types ?? {}).map(([name, nested]) => ({
    ...nested,
    name,
    nesting: nested.nesting_mode,
    block: blockMessage(nested.block),
  }));
  return { attributes: attributeMessages(block), blocks };
}

export function mapValues<T>(object: Record<string, any>, map: (value: any, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

/** A provider's dump as the answer to GetProviderSchema. */
export function schemasMessage(dump: any) {
  const schema = ({ version, block }: any) => ({ version, block: blockMessage(block) });
  return {
    provider: schema(dump.provider),
    resources: mapValues(dump.resource_schemas, schema),
    data_sources: mapValues(dump.data_source_schemas, schema),
  };
}

/** The type of a block's value, in the notation of attribute types. */
export function impliedType(block: Block): any {
  const nest = (mode: string, inner: Block) => (mode === 'single' ? impliedType(inner) : [mode, impliedType(inner)]);
  return [
    'object',
    {
      ...mapValues(
        block.attributes ?? {},
        ({ type, nested_type: nested }) => type ?? nest(nested.nesting_mode, nested),
      ),
      ...mapValues(block.block_types ?? {}, (nested) => nest(nested.nesting_mode, nested.block)),
    },
  ];
}
