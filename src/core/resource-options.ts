import { TerraformElement, TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { addressOf, isManaged } from './addresses';
import { knownList } from './checks';
import { invalid } from './errors';
import { isCreatedBeforeDestroy } from './lifecycle';
import { literal } from './text';

/** What every construct takes to order it after others. */
export interface DependencyOptions {
  /**
   * Constructs to create first and destroy last. One in another stack makes this stack depend on that one.
   *
   * @default - only what the props refer to
   */
  readonly dependsOn?: IConstruct[];
}

/** What every construct with one provider takes. */
export interface ResourceOptions extends DependencyOptions {
  /**
   * The name at the vendor.
   *
   * @default - made from the stack's and the construct's path
   */
  readonly name?: string;

  /**
   * The provider to use: ours, or one from your own bindings.
   *
   * @default - the stack's provider without an alias
   */
  readonly provider?: TerraformProvider;
}

/**
 * Orders every resource in `dependent` after every resource that is in `dependencies` by now. cdktf itself drops
 * `node.addDependency`. Data sources are left out: a dependency makes their values unknown, which replaces things.
 */
export function dependOn(dependent: Construct, dependencies: readonly IConstruct[] = []): void {
  if (knownList(dependent, 'dependsOn', dependencies).length === 0) return;
  const stack = TerraformStack.of(dependent);
  const addresses: string[] = [];
  for (const dependency of dependencies) {
    if (!Construct.isConstruct(dependency) || dependent.node.scopes.includes(dependency)) {
      throw invalid(
        dependent,
        'An item of dependsOn',
        dependency,
        'It must be a construct that does not hold this one.',
      );
    }
    const otherStack = TerraformStack.of(dependency);
    if (otherStack === stack) addresses.push(...dependency.node.findAll().filter(isOrdered).map(addressOf));
    else stack.addDependency(otherStack);
  }
  if (addresses.length === 0) return;
  // `create_before_destroy` would spread to the dependencies, whose replacement would then need its GPUs twice, or
  // clash with its own name. So such a resource waits only where no other can.
  const resources = dependent.node.findAll().filter(isOrdered);
  const plain = resources.filter((resource) => !isCreatedBeforeDestroy(resource));
  for (const resource of plain.length > 0 ? plain : resources) {
    resource.dependsOn = [...new Set([...(resource.dependsOn ?? []), ...addresses])];
  }
}

/** A guard, which is its resource's child, needs no order of its own. */
function isOrdered(construct: IConstruct): construct is TerraformResource {
  return isManaged(construct) && !TerraformResource.isTerraformResource(construct.node.scope);
}

/** cdktf's own `importFrom` needs a `terraform` binary at synthesis. */
class ImportBlock extends TerraformElement {
  constructor(
    private readonly resource: TerraformResource,
    private readonly importId: string,
  ) {
    super(resource, 'Import');
  }

  public toTerraform(): object {
    return { import: [{ to: addressOf(this.resource), id: this.importId, provider: this.resource.provider?.fqn }] };
  }
}

/** Takes an existing object into the state instead of creating one. */
export function adopt(resource: TerraformResource, importId: string): void {
  new ImportBlock(resource, literal(importId));
}
