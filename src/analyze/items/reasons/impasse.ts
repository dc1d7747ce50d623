import { memoised } from '../../../model/memo.js';
import { factOf } from '../formula.js';
import type { Action } from '../game.js';
import type { ItemJudgement } from '../judge.js';
import { Outlook } from '../outlook.js';
import { type Blocker, BlockerFinder } from './blockers.js';
import { findRemedy, type Remedy } from './what-if.js';

const MOST_BLOCKERS = 10;

/** One reason why a map cannot be won, with the locked-out rooms and the items that mending it brings within reach. */
export interface Impasse {
  /** Undefined if no particular reason was found. */
  readonly cause: Blocker | Remedy | undefined;
  readonly rooms: readonly number[];
  readonly items: readonly string[];
}

/** The reasons why an unwinnable map is so; at least one. Each later one is found as if the earlier were mended. */
export const impassesOf = memoised((judgement: ItemJudgement): Impasse[] => {
  const { game, lockedOutRooms, neverCarried, budget } = judgement;
  const { zoneOf } = game.zones;
  const impasseOf = (cause: Impasse['cause'], actions: readonly Action[]): Impasse => {
    const zones = new Set(actions.map(({ to }) => zoneOf[to]));
    const items = actions.flatMap(({ gives, command }) => (command?.verb === 'take' ? [command.item] : gives));
    return {
      cause,
      rooms: lockedOutRooms.filter((room) => zones.has(zoneOf[room])),
      items: [...new Set(items)].filter((item) => neverCarried.has(item)),
    };
  };
  if (judgement.isLostAtOnce) return [impasseOf(undefined, game.actions)];

  const outlook = new Outlook(game);
  const wins = game.actions.filter(({ outcome }) => outcome === 'win');
  const impasses: Impasse[] = [];
  while (!outlook.win && impasses.length < MOST_BLOCKERS) {
    const blocker = new BlockerFinder(outlook).find(wins);
    if (!blocker) break;
    const knownActions = outlook.actions.size;
    const { links, isCircle } = blocker;
    const { literal } = links.at(isCircle ? 0 : -1)!;
    outlook.grant(literal);
    const { rooms, items } = impasseOf(blocker, [...outlook.actions].slice(knownActions));
    const lacking = game.facts[factOf(literal)]!;
    impasses.push({ cause: blocker, rooms, items: lacking.kind === 'carried' ? [lacking.name, ...items] : items });
  }
  if (impasses.length > 0) return impasses;
  const remedy = outlook.win && findRemedy(game, budget);
  return [impasseOf(remedy, remedy?.play ?? [])];
});
