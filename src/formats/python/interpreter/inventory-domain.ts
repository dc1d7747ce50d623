// Sets of inventories. The tracer keeps one for "with what may the player be here?".
import { ANYTHING, type Holding } from '../../shared/imported-map.js';

export type Holdings = readonly Holding[];

export const ALL: Holdings = [ANYTHING];
export const NONE: Holdings = [];

/** A set with more parts than this is widened to one part that covers them all. */
const MAX_PARTS = 32;

const within = (some: readonly string[], all: readonly string[]): boolean => some.every((name) => all.includes(name));
const joined = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];
const without = (names: readonly string[], name: string): string[] => names.filter((other) => other !== name);

function covers(outer: Holding, inner: Holding): boolean {
  const coversCounts = outer.least <= inner.least && outer.most >= inner.most;
  return coversCounts && within(outer.has, inner.has) && within(outer.lacks, inner.lacks);
}

/** A part that is wider than `a` and within the two together, if there is one. */
function widen(a: Holding, b: Holding): Holding | undefined {
  const touches = a.least <= b.most + 1 && b.least <= a.most + 1 && (b.least < a.least || b.most > a.most);
  if (touches && within(b.has, a.has) && within(b.lacks, a.lacks)) {
    return { ...a, least: Math.min(a.least, b.least), most: Math.max(a.most, b.most) };
  }
  const name = a.has.find((one) => b.lacks.includes(one)) ?? a.lacks.find((one) => b.has.includes(one));
  if (name === undefined) return undefined;
  const free = (part: Holding): Holding => ({
    ...part,
    has: without(part.has, name),
    lacks: without(part.lacks, name),
  });
  return covers(free(b), free(a)) ? free(a) : undefined;
}

function simplify(parts: Holdings): Holdings {
  let kept: Holding[] = [];
  const pending = [...parts];
  for (let part = pending.pop(); part; part = pending.pop()) {
    const next = part;
    if (kept.some((other) => covers(other, next))) continue;
    kept = kept.filter((other) => !covers(next, other));
    if (kept.length >= MAX_PARTS) return ALL;
    const wider = kept.flatMap((other) => widen(next, other) ?? widen(other, next) ?? [])[0];
    kept.push(next);
    if (wider) pending.push(wider);
  }
  return kept;
}

export function either(a: Holdings, b: Holdings): Holdings {
  if (a.length === 0 || b === ALL) return b;
  return b.length === 0 || a === ALL || a === b ? a : simplify([...b, ...a]);
}

export function unionOf(parts: readonly { readonly reach: Holdings }[]): Holdings {
  return parts.reduce((all, { reach }) => either(all, reach), NONE);
}

export function both(a: Holdings, b: Holdings): Holdings {
  if (a === ALL || b.length === 0) return b;
  if (b === ALL || a.length === 0 || a === b) return a;
  const parts = a.flatMap((one) =>
    b.map((other) => ({
      least: Math.max(one.least, other.least),
      most: Math.min(one.most, other.most),
      has: joined(one.has, other.has),
      lacks: joined(one.lacks, other.lacks),
    })),
  );
  return simplify(
    parts.filter(({ least, most, has, lacks }) => least <= most && !has.some((name) => lacks.includes(name))),
  );
}

export function counting(least: number, most = Number.POSITIVE_INFINITY): Holdings {
  return Math.max(least, 0) > most || least === Number.POSITIVE_INFINITY
    ? NONE
    : [{ ...ANYTHING, least: Math.max(least, 0), most }];
}

export function holding(name: string): Holdings {
  return [{ ...ANYTHING, has: [name] }];
}

export function opposite(holdings: Holdings): Holdings {
  const outside = ({ least, most, has, lacks }: Holding): Holdings => [
    ...counting(0, least - 1),
    ...counting(most + 1),
    ...has.map((name) => ({ ...ANYTHING, lacks: [name] })),
    ...lacks.flatMap(holding),
  ];
  return holdings.reduce((rest, part) => both(rest, outside(part)), ALL);
}

export function overlap(a: Holdings, b: Holdings): boolean {
  return both(a, b).length > 0;
}

export function isWithin(inner: Holdings, outer: Holdings): boolean {
  return inner.every((part) => outer.some((other) => covers(other, part)));
}

/** Whether a player who has picked up nothing is in the set. */
export function allowsEmptyHands(holdings: Holdings): boolean {
  return holdings.some(({ least, has }) => least === 0 && has.length === 0);
}

/** The set with any further items added. */
export function orMore(holdings: Holdings): Holdings {
  return simplify(holdings.map(({ least, has }) => ({ ...ANYTHING, least, has })));
}

/** Equal for equal sets, as far as their parts show. */
export function signatureOf(holdings: Holdings): string {
  const parts = holdings.map(({ least, most, has, lacks }) =>
    JSON.stringify([least, most, has.toSorted(), lacks.toSorted()]),
  );
  return parts.sort().join();
}
