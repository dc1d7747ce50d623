// Effects as a tagged union. Every reader switches over all its kinds, so a new kind fails `tsc` in each.
import type { JsonPath } from '../model/document.js';
import type * as Written from '../model/generated/map.js';

/** `path` is where the author wrote it. */
export type Effect = { readonly path?: JsonPath } & (
  | { readonly kind: 'say'; readonly message: string }
  | { readonly kind: 'clear'; readonly flag: string }
  | { readonly kind: 'set'; readonly flag: string }
  /** The item is gone, wherever it was. */
  | { readonly kind: 'remove'; readonly item: string }
  /** The item is carried, wherever it was. */
  | { readonly kind: 'give'; readonly item: string }
  /** The player picks the item up from where it lies. */
  | { readonly kind: 'take'; readonly item: string }
);

/** What is left of an exit or a use, without the fields that say when it applies and where it leads. */
type WrittenEffects = Omit<
  Written.DetailedExit & Written.Use,
  'when' | 'blocked' | 'hidden' | 'oneWay' | 'puzzle' | 'to' | 'in' | 'moveTo'
>;

/** The effects in the order in which they apply. `item` is the one used, which `consume` removes. */
export function lowerEffects(written: WrittenEffects, path: JsonPath, item?: string): Effect[] {
  const { message, clear = [], set = [], remove = [], consume, give = [], ...unlowered } = written;
  // A field that the schema gains fails here until it is given a meaning.
  unlowered satisfies Record<string, never>;
  const effects: Effect[] = message === undefined ? [] : [{ kind: 'say', message }];
  return effects.concat(
    clear.map((flag, at) => ({ kind: 'clear', flag, path: [...path, 'clear', at] })),
    set.map((flag, at) => ({ kind: 'set', flag, path: [...path, 'set', at] })),
    remove.map((removed, at) => ({ kind: 'remove', item: removed, path: [...path, 'remove', at] })),
    consume && item !== undefined ? [{ kind: 'remove', item, path: [...path, 'consume'] }] : [],
    give.map((given, at) => ({ kind: 'give', item: given, path: [...path, 'give', at] })),
  );
}

/** Whether they do more than show a message. */
export function changesState(effects: readonly Effect[]): boolean {
  return effects.some(({ kind }) => kind !== 'say');
}

export function messageOf(effects: readonly Effect[]): string | undefined {
  return effects.find((effect) => effect.kind === 'say')?.message;
}

export function itemsGiven(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'give' || effect.kind === 'take' ? [effect.item] : []));
}

export function flagsSet(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'set' ? [effect.flag] : []));
}
