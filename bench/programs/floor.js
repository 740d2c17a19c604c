// floor.js OUTDIR FILE: plain cdktf writes the Terraform in FILE again, from bare elements. References are finished
// text, so it makes no token, which no real program can avoid.
const { readFileSync } = require('node:fs');
const cdktf = require('cdktf');

const [outdir, file] = process.argv.slice(2);
const {
  resource,
  data = {},
  locals,
  output = {},
  variable,
  provider,
  terraform,
} = JSON.parse(readFileSync(file, 'utf8'));
const app = new cdktf.App({ outdir });
const stack = new cdktf.TerraformStack(app, 'bench');
new cdktf.LocalBackend(stack, terraform.backend.local);
stack.addOverride('provider', provider);
stack.addOverride('terraform.required_providers', terraform.required_providers);

for (const [section, Element] of [
  [resource, cdktf.TerraformResource],
  [data, cdktf.TerraformDataSource],
]) {
  for (const [terraformResourceType, named] of Object.entries(section)) {
    for (const [name, { lifecycle, depends_on: dependsOn, ...attributes }] of Object.entries(named)) {
      delete attributes['//'];
      const element = new Element(stack, name, { terraformResourceType });
      Object.assign(element, { lifecycle, dependsOn, synthesizeAttributes: () => attributes });
    }
  }
}
for (const [name, value] of Object.entries(locals)) new cdktf.TerraformLocal(stack, name, value);
for (const [name, config] of Object.entries(output)) new cdktf.TerraformOutput(stack, name, config);
for (const [name, config] of Object.entries(variable)) new cdktf.TerraformVariable(stack, name, config);
app.synth();
