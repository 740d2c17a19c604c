import { Token } from 'cdktf';
import { IConstruct } from 'constructs';

/** A construct, or the name of the factory method that was called where there is none yet. */
export type Origin = IConstruct | string;

const LONGEST_SHOWN_VALUE = 120;

/** A value as an error or warning shows it. Never pass what may be a secret. */
export function show(value: unknown): string {
  if (Token.isUnresolved(value)) return 'a token';
  const isData = typeof value === 'string' || Array.isArray(value) || value?.constructor === Object;
  const text = isData ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_SHOWN_VALUE ? `${text.slice(0, LONGEST_SHOWN_VALUE)}...` : text;
}

/** An error that starts with where it happened. The message names the props, what is allowed and the fix. */
export function mistake(origin: Origin, message: string): Error {
  return new Error(`[${typeof origin === 'string' ? origin : origin.node.path || 'App'}] ${message}`);
}

/** An error about one prop. `rule` says what is allowed, and the fix where that is not obvious. */
export function invalid(origin: Origin, prop: string, value: unknown, rule: string): Error {
  return mistake(origin, `${prop} is ${value === undefined ? 'missing' : show(value)}. ${rule}`);
}

/** ` Did you mean "x"?` for the nearest of `names`, or nothing when none is near. */
export function didYouMean(value: string, names: readonly string[]): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only a mistake needs it
  const { distance }: typeof import('fastest-levenshtein') = require('fastest-levenshtein');
  const typed = value.slice(0, LONGEST_SHOWN_VALUE).toLowerCase();
  const [nearest] = names
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  return nearest && nearest.edits <= Math.max(2, typed.length / 3) ? ` Did you mean "${nearest.name}"?` : '';
}
