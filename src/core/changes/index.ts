import { AWS_CHANGES } from './aws';
import { GCORE_CHANGES } from './gcore';
import { NULL_CHANGES, RUNPOD_CHANGES } from './runpod';
import { KUBERNETES_CHANGES } from './kubernetes';
import { ChangeTable } from './types';

/** What changing each attribute really does. The constructs build their guards from it, and `review` reports it. */
export const CHANGES: ChangeTable = {
  ...AWS_CHANGES,
  ...GCORE_CHANGES,
  ...NULL_CHANGES,
  ...RUNPOD_CHANGES,
  ...KUBERNETES_CHANGES,
};

/** The guarded attributes of a resource type, by the id of their guard. */
export function guardedAttributes(resourceType: string): Map<string, string[]> {
  const byGuard = new Map<string, string[]>();
  for (const [attribute, { guard }] of Object.entries(CHANGES[resourceType]?.attributes ?? {})) {
    if (guard) byGuard.set(guard, [...(byGuard.get(guard) ?? []), attribute]);
  }
  return byGuard;
}
