/** What a provider really does with a change, whatever its plan says. */
export type Effect = 'harmless' | 'restarts' | 'replaces' | 'loses-data' | 'ignored';

export interface Outcome {
  readonly effect: Effect;
  /** One or two plain sentences for a reviewer. */
  readonly consequence: string;
}

export interface AttributeChange extends Outcome {
  /** The outcome instead, when a number goes down. */
  readonly whenLower?: Outcome;
  /** What a number that has `whenLower` counts as while it is not set. */
  readonly unset?: number;
  /** The outcome instead, when the attribute is removed or emptied. */
  readonly whenRemoved?: Outcome;
  /** The outcome instead, when the attribute is left out altogether. Emptying it is an ordinary change. */
  readonly whenOmitted?: Outcome;
  /**
   * The id of the guard with which our constructs turn a change of this top-level attribute into a replacement.
   * A released guard never gains or loses an attribute, since that alone would replace the resource: add a new guard.
   */
  readonly guard?: string;
}

export interface ResourceChanges {
  /** What is lost for good when the resource is destroyed or replaced. */
  readonly holds?: string;
  /** By dotted path without list indexes. A path stands for everything below it that has no entry of its own. */
  readonly attributes: Record<string, AttributeChange>;
}

export type ChangeTable = Record<string, ResourceChanges>;

/** The same change for several attributes. */
export function each(paths: readonly string[], change: AttributeChange): Record<string, AttributeChange> {
  return Object.fromEntries(paths.map((path) => [path, change]));
}

export const HARMLESS: Outcome = { effect: 'harmless', consequence: 'It is updated in place.' };
export const REPLACES: Outcome = { effect: 'replaces', consequence: 'It is destroyed and created again.' };
export const IGNORED: Outcome = {
  effect: 'ignored',
  consequence: 'The apply succeeds, but the provider does not make the change.',
};
