// A description names every exit of its room, and no other direction.
import { type Direction, isCompass } from '../model/directions.js';
import type { Rng } from '../util/rng.js';
import { capitalise, formatNumber, listOf } from '../util/text.js';
import type { ResolvedOptions } from './options.js';
import type { Finale, Theme } from './themes/theme.js';

const ARRIVALS = ['You are in', 'You stand in', 'This is', 'You come to', 'You enter', 'Here is'];

export interface DescribedExit {
  readonly direction: Direction;
  readonly to: string;
  readonly isOneWay: boolean;
  /** The ending that it leads to, if any. */
  readonly finale: Finale | undefined;
  /** The mark of its lock, if any. */
  readonly lock: string | undefined;
}

export function withArticle(thing: string): string {
  return `${/^[aeiou]/.test(thing) ? 'an' : 'a'} ${thing}`;
}

/** Deals sentences like cards, so that none comes again until all have been used. */
export function dealer(sentences: readonly string[], rng: Rng): () => string {
  let deck: string[] = [];
  return () => {
    if (deck.length === 0) deck = rng.shuffle([...sentences]);
    return deck.pop()!;
  };
}

export function describeQuest(theme: Theme, { mustvisit, keys }: ResolvedOptions): string {
  const sought = (count: number, one: string, many: string): string[] =>
    count === 0 ? [] : [count === 1 ? `the ${one}` : `the ${formatNumber(count)} ${many}`];
  const things = [...sought(mustvisit, ...theme.token), ...sought(keys, ...theme.key)];
  const task = things.length > 0 ? `Find ${listOf(things)}, then ${theme.aim}` : `You must ${theme.aim}`;
  return `${theme.opening} ${task}.`;
}

export function describePlace(place: string, rng: Rng): string {
  return `${rng.pick(ARRIVALS)} ${withArticle(place)}.`;
}

export function describeWays(ways: readonly DescribedExit[], theme: Theme, rng: Rng): string {
  const level: Direction[] = [];
  const steep: Direction[] = [];
  const oneWay: Direction[] = [];
  let signs = '';
  for (const { direction, isOneWay, finale, lock } of ways) {
    if (finale)
      signs += ` ${finale.sign} ${direction}${lock ? `, through ${withArticle(`${lock} ${theme.door}`)}` : ''}.`;
    else if (lock) signs += ` ${capitalise(withArticle(`${lock} ${theme.door}`))} leads ${direction}.`;
    else if (isOneWay) oneWay.push(direction);
    else (isCompass(direction) ? level : steep).push(direction);
  }
  let text = '';
  if (level.length > 0) text += ` ${rng.pick(theme.passages)[level.length === 1 ? 0 : 1]} ${listOf(level)}.`;
  if (steep.length > 0) text += ` ${theme.stairs} ${listOf(steep)}.`;
  if (oneWay.length > 0) text += ` You can go ${listOf(oneWay, 'or')}, but not back.`;
  return (text + signs).trimStart();
}
