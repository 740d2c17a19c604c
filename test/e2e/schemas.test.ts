import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TerraformStack } from 'cdktf';
import { BOUND_PROVIDERS } from '../../scripts/bound-providers';
import { withoutProse } from '../../scripts/schema-prose';
import { Deployment, describeWith, mirroredProvider, ROOT } from './support';
import { PROVIDER_VERSIONS } from './support/tools';

for (const { name, source } of BOUND_PROVIDERS) {
  describeWith(source in PROVIDER_VERSIONS ? [] : [mirroredProvider(source)], `the real ${source}`, () => {
    test(`has the schema that schemas/${name}.schema.json records`, async () => {
      const deployment = new Deployment().synth((app) =>
        new TerraformStack(app, 'schema').addOverride('terraform.required_providers', { [name]: { source } }),
      );
      const printed = await deployment.terraform('schema', 'providers', 'schema', '-json');
      const [real, recorded] = [
        JSON.parse(printed, withoutProse),
        JSON.parse(readFileSync(join(ROOT, 'schemas', `${name}.schema.json`), 'utf8')),
      ].map((dump) => dump.provider_schemas[`registry.terraform.io/${source}`]);

      expect(real.provider).toEqual(recorded.provider);
      for (const kind of ['resource_schemas', 'data_source_schemas']) {
        for (const type of Object.keys(recorded[kind])) {
          expect({ [type]: real[kind][type] }).toEqual({ [type]: recorded[kind][type] });
        }
      }
    });
  });
}
