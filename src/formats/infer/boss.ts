// A data file often shows where its villain is, and leaves the fight to the engine.

import { quote } from '../../util/text.js';
import { ENDINGS_SUMMARY, type Guesses } from '../shared/guess.js';
import { isWinnableAtAll, type MapView, reachableFrom } from '../shared/imported-map.js';

const BOSS = /\b(boss|villain)\b/i;

/** With no other way to win, the one room of a boss is won with the items that it asks for, or by a fight. */
export function* guessBoss(map: MapView): Guesses {
  const lairs = map.rooms.filter(({ name, isLair, ending }) => !ending && (isLair || BOSS.test(name)));
  const [lair] = lairs;
  const start = map.start?.room ?? map.rooms[0]!;
  if (!lair || lairs.length > 1 || lair === start || typeof start === 'string') return;
  const goal = map.goals.length === 1 && map.goals[0]!.room === lair ? map.goals[0] : undefined;
  if (goal ? goal.when : isWinnableAtAll(map)) return;
  const before = reachableFrom(start, new Set([lair]));
  // If rooms lie behind it, the game goes on after the fight.
  if (lair.exits.some(({ to }) => typeof to !== 'string' && !before.has(to))) return;
  const hazard = goal?.need ?? lair.lock;
  // What lies behind a boss that is only fought is there to be had afterwards.
  if (!hazard && lair.items.length > 0) return;
  yield {
    id: 'boss',
    at: lair.at,
    evidence: 'it is the one room of a boss, and no room lies behind it',
    note: hazard
      ? ENDINGS_SUMMARY
      : `The villain is taken to be in ${quote(lair.name)}, but the file does not say what beats it.`,
    apply(edit) {
      edit(lair).ending = { type: 'win', at: lair.at };
      edit(lair).hazard = hazard;
      if (hazard === lair.lock) edit(lair).lock = undefined;
      edit(map).goals = [];
      const fight = { opaque: { what: 'the fight', hope: 'can be won', at: lair.at } };
      if (!hazard && !lair.onEnter?.some(({ lose }) => lose))
        edit(lair).onEnter = [{ at: lair.at, when: fight, lose: true }, ...(lair.onEnter ?? [])];
    },
  };
}
