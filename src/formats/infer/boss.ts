// A data file often shows where its villain is, and leaves the fight to the engine.
import { quote } from '../../util/text.js';
import { type ImportedMap, type ImportedRoom, isWinnableAtAll, needOf, reachableFrom } from '../shared/imported-map.js';

const BOSS = /\b(boss|villain)\b/i;

function itemsNamedIn({ description = '' }: ImportedRoom, others: readonly ImportedRoom[]): string[] {
  const spaced = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  const text = spaced(description);
  return others.flatMap(({ items }) => items.map(({ name }) => name)).filter((name) => text.includes(spaced(name)));
}

/** With no other way to win, the one room of a boss is won with the items that it asks for, or speaks of. */
export function guessBoss(sketch: ImportedMap): void {
  const lairs = sketch.rooms.filter(({ name, isLair, ending }) => !ending && (isLair || BOSS.test(name)));
  const [lair] = lairs;
  const start = sketch.start?.room ?? sketch.rooms[0]!;
  if (!lair || lairs.length > 1 || lair === start || typeof start === 'string') return;
  const goal = sketch.goals.length === 1 && sketch.goals[0]!.room === lair ? sketch.goals[0] : undefined;
  if (!goal && isWinnableAtAll(sketch)) return;
  const others = sketch.rooms.filter((room) => room !== lair);
  const before = reachableFrom(start, new Set([lair]));
  // If rooms lie behind it, the game goes on after the fight.
  if (lair.exits.some(({ to }) => typeof to !== 'string' && !before.has(to))) return;
  const named = itemsNamedIn(lair, others);
  lair.ending = { type: 'win', at: lair.at };
  lair.hazard = goal?.need ?? lair.lock ?? (named.length > 0 ? needOf(named, lair.at) : undefined);
  if (lair.hazard === lair.lock) lair.lock = undefined;
  sketch.goals = [];
  if (!lair.hazard)
    sketch.notes.push(`The villain is taken to be in ${quote(lair.name)}, but the file does not say what beats it.`);
}
