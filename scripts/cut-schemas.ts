import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOUND_PROVIDERS } from './bound-providers';
import { withoutProse } from './schema-prose';

type Schemas = Record<string, unknown>;
interface ProviderSchema {
  provider: unknown;
  resource_schemas?: Schemas;
  data_source_schemas?: Schemas;
}

function pick(all: Schemas | undefined, names: readonly string[]): Schemas {
  const missing = names.filter((name) => !all?.[name]);
  if (missing.length > 0) throw new Error(`The dump lacks ${missing.join(', ')}, which we bind.`);
  return Object.fromEntries(names.map((name) => [name, all?.[name]]));
}

function cut(dumpFile: string): void {
  const dumped: Record<string, ProviderSchema> = JSON.parse(readFileSync(dumpFile, 'utf8')).provider_schemas ?? {};
  const found = BOUND_PROVIDERS.flatMap((bound) =>
    Object.entries(dumped)
      .filter(([address]) => address.endsWith(`/${bound.source}`))
      .map(([, schema]) => ({ bound, schema })),
  );
  if (found.length === 0) throw new Error(`${dumpFile} holds none of the providers that we bind.`);

  for (const { bound, schema } of found) {
    const kept = {
      format_version: '1.0',
      provider_schemas: {
        [`registry.terraform.io/${bound.source}`]: {
          provider: schema.provider,
          resource_schemas: pick(schema.resource_schemas, bound.resources),
          data_source_schemas: pick(schema.data_source_schemas, bound.dataSources),
        },
      },
    };
    const file = `${bound.name}.schema.json`;
    writeFileSync(join(__dirname, '..', 'schemas', file), `${JSON.stringify(kept, withoutProse, 2)}\n`);
    console.log(`Wrote schemas/${file}`);
  }
}

const dumpFiles = process.argv.slice(2);
if (dumpFiles.length === 0) throw new Error('Usage: npm run schemas -- DUMP.json...');
dumpFiles.forEach(cut);
