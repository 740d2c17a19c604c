import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RUNPOD_CHANGES } from '../../src/core/changes/runpod';

const dump = JSON.parse(readFileSync(join(__dirname, '../../schemas/runpod.schema.json'), 'utf8'));
const [{ resource_schemas: schemas }] = Object.values<any>(dump.provider_schemas);

test.each(Object.keys(schemas))('the change table has each input of %s, and nothing else', (type) => {
  const { attributes } = schemas[type].block;
  const inputs = Object.keys(attributes).filter((name) => attributes[name].required || attributes[name].optional);
  const paths = Object.keys(RUNPOD_CHANGES[type].attributes).map((path) => path.split('.'));
  expect(
    paths
      .filter((path) => path.length === 1)
      .flat()
      .sort(),
  ).toEqual(inputs.sort());
  for (const [outer, inner] of paths.filter((path) => path.length > 1)) {
    expect(attributes[outer].nested_type.attributes).toHaveProperty(inner);
  }
});
