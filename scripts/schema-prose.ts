/** Descriptions are the vendor's prose. An attribute that is itself named "description" is an object. */
export function withoutProse(key: string, value: unknown): unknown {
  const isProse = ['description', 'description_kind', 'deprecation_message'].includes(key) && typeof value === 'string';
  return isProse ? undefined : value;
}
