import { TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { show } from './errors';

/** cdktf drops a `provider` that is not one, such as an alias as text, and the default account is used instead. */
export function providerErrors(stack: TerraformStack): string[] {
  return stack.node
    .findAll()
    .filter(TerraformResource.isTerraformResource)
    .filter(({ provider }) => provider && !TerraformProvider.isTerraformProvider(provider))
    .map(
      ({ node, provider }) => `${node.path} has the provider ${show(provider)}. Pass the provider construct itself.`,
    );
}
