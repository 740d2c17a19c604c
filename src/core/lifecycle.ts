import { TerraformResource, TerraformStack } from 'cdktf';
import { addressOf } from './addresses';
import { flag } from './checks';

// Everything here is an override, which survives a user's own `resource.lifecycle = ...` and merges with it.

type LifecycleList = 'ignore_changes' | 'replace_triggered_by';

const lists = new WeakMap<TerraformResource, Partial<Record<LifecycleList, string[]>>>();

function extend(resource: TerraformResource, list: LifecycleList, items: readonly string[]): void {
  const before = lists.get(resource) ?? {};
  const all = [...new Set([...(before[list] ?? []), ...items])];
  lists.set(resource, { ...before, [list]: all });
  if (all.length > 0) resource.addOverride(`lifecycle.${list}`, all);
}

export function ignoreChanges(resource: TerraformResource, attributes: readonly string[]): void {
  extend(resource, 'ignore_changes', attributes);
}

/** Replaces `resource` whenever `other` is replaced. Terraform can only do that within one stack. */
export function replaceWith(resource: TerraformResource, other: TerraformResource): void {
  if (TerraformStack.of(resource) !== TerraformStack.of(other)) return;
  // A reference to the whole resource would also fire on an in-place update, or on a value being marked sensitive.
  extend(resource, 'replace_triggered_by', [`${addressOf(other)}.id`]);
}

/** Replaces `resource` whenever `other`, which is in its stack, is updated or replaced. */
export function replaceOnChangeOf(resource: TerraformResource, other: TerraformResource): void {
  extend(resource, 'replace_triggered_by', [addressOf(other)]);
}

export function protect(resource: TerraformResource, deletionProtection: boolean): void {
  if (flag(resource, 'deletionProtection', deletionProtection)) resource.addOverride('lifecycle.prevent_destroy', true);
}

const createdFirst = new WeakSet<TerraformResource>();

/** Terraform extends this to everything that the resource depends on, so name those in `refersTo`. */
export function createBeforeDestroy(resource: TerraformResource, refersTo: readonly TerraformResource[] = []): void {
  resource.addOverride('lifecycle.create_before_destroy', true);
  for (const affected of [resource, ...refersTo]) createdFirst.add(affected);
}

export function isCreatedBeforeDestroy(resource: TerraformResource): boolean {
  return createdFirst.has(resource);
}
