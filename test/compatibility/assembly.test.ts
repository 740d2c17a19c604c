import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const assembly = JSON.parse(readFileSync(join(__dirname, '..', '..', '.jsii'), 'utf8'));
const ours = Object.values<any>(assembly.types).filter((type) => !type.namespace?.startsWith('bindings'));

test("no root type names a submodule's type, which would be an import cycle in Go", () => {
  const roots = ours.filter((type) => !type.namespace);
  expect(roots.map((type) => type.name)).toContain('Budget');
  expect(roots.filter((type) => /"cdktf-gpu\.\w+\./.test(JSON.stringify(type))).map((type) => type.name)).toEqual([]);
});

test('every type and prop is documented, with its default, and none is a union', () => {
  const faults = ours.flatMap((type) => [
    ...(type.docs?.summary ? [] : [type.fqn]),
    ...(type.datatype ? (type.properties ?? []) : [])
      .filter((prop) => !prop.docs?.summary || (prop.optional && !prop.docs.default) || prop.type.union)
      .map((prop) => `${type.fqn}.${prop.name}`),
  ]);
  expect(faults).toEqual([]);
});
