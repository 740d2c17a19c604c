import { createHash } from 'node:crypto';
import { Fn, TerraformDataSource, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { integer, isKnown } from '../core/checks';
import { StackRecord } from '../core/stack-record';
import { literal } from '../core/text';

type NameLookup = new (
  scope: Construct,
  id: string,
  config: { name: string; provider?: TerraformProvider },
) => TerraformDataSource;

const tokenNamesByStack = new WeakMap<StackRecord, string[]>();

/** A token's text differs between runs of different programs, so tokens are numbered within their stack. */
function stableKey(record: StackRecord, name: string): string {
  if (isKnown(name)) return name;
  const tokens = tokenNamesByStack.get(record) ?? [];
  tokenNamesByStack.set(record, tokens.includes(name) ? tokens : [...tokens, name]);
  return `token ${tokenNamesByStack.get(record)?.indexOf(name)}`;
}

/**
 * The numeric id for a name, read once for each stack and provider. Resources never get the name itself: the provider
 * then hides changes of the id, and drops Kubernetes firewall rules.
 */
export function lookUpId(
  scope: Construct,
  kind: string,
  lookup: NameLookup,
  name: string,
  provider?: TerraformProvider,
): number {
  const record = StackRecord.of(scope);
  const key = createHash('sha256')
    .update(`${provider?.alias ?? ''}/${stableKey(record, name)}`)
    .digest('hex');
  const source = record.shared(
    `${kind}-${key.slice(0, 8)}`,
    (parent, id) => new lookup(parent, id, { name: literal(name), provider }),
  );
  return Fn.tonumber(source.getStringAttribute('id'));
}

/** A token is converted too, because a guard tells the string "76" from the number 76. */
export function numericId(origin: string, id: number): number {
  return isKnown(id) ? integer(origin, 'id', id, { min: 1 }) : Fn.tonumber(id);
}
