import type { Effect } from '../../../semantics/effect.js';

const BASIC_KINDS = ['say', 'clear', 'set', 'remove', 'give', 'take'] as const;

/** What a program can do without counters, places for items or events. */
export type BasicEffect = Extract<Effect, { kind: (typeof BASIC_KINDS)[number] }>;

const isBasic = (effect: Effect): effect is BasicEffect => BASIC_KINDS.some((kind) => kind === effect.kind);

/** The effects of a map for which `needsFullRules` is false. */
export function asBasic(effects: readonly Effect[]): readonly BasicEffect[] {
  if (!effects.every(isBasic)) throw new Error('A map that needs the full rules was given the basic ones.');
  return effects;
}
