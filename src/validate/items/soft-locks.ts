import { factOf, isNegative, type Literal } from '../../analyze/items/formula.js';
import { type Game, groupBy } from '../../analyze/items/game.js';
import type { ItemJudgement, ItemSoftLock } from '../../analyze/items/judge.js';
import { findLoss, type Loss } from '../../analyze/items/reasons/loss.js';
import { replay } from '../../engine/replay.js';
import { step } from '../../engine/rules.js';
import type { Finding } from '../../model/finding.js';
import { lazy, memoised } from '../../model/memo.js';
import { capitalise, listOf, quote, quoteList } from '../../model/text.js';
import { STAY, type World } from '../../model/world.js';
import { idsOf, quoteRoom } from '../naming.js';
import { locksOf } from './remedy-words.js';
import { nameOf, placeOfAction } from './words.js';

/** Findings times the size of the map. Later findings are as certain, but do not say what is lost. */
const EFFORT = 3_000_000;

/** What a command does in making literals false for good, by their kind: for one that held, and for its opposite. */
const UNDOINGS = {
  carried: [(names) => `cost the player ${names}`, (names) => `saddle the player with ${names}`],
  flag: [(names) => `clear ${names} for good`, (names) => `set ${names} for good`],
  gone: [(names) => `bring back ${names}`, (names) => `destroy ${names}`],
  visited: [(names) => names, (names) => `count as a visit to ${names} too early`],
} as const satisfies Record<string, readonly ((names: string) => string)[]>;

/** The same, for literals that did not hold yet. */
const MISSINGS = {
  carried: [(names) => `put ${names} out of reach`, (names) => `leave no way to be rid of ${names}`],
  flag: [(names) => `leave no way to set ${names}`, (names) => `leave no way to clear ${names}`],
  gone: [(names) => `leave no way to be rid of ${names}`, (names) => `leave no way to get ${names} back`],
  visited: [(names) => `leave no way to visit ${names}`, (names) => names],
} as const satisfies Record<string, readonly ((names: string) => string)[]>;

function phrasesOf(game: Game, literals: readonly Literal[], table: typeof UNDOINGS | typeof MISSINGS): string[] {
  const kindOf = (literal: Literal): keyof typeof table => game.facts[factOf(literal)]!.kind as keyof typeof table;
  return [...groupBy(literals, (literal) => [`${kindOf(literal)} ${isNegative(literal)}`]).values()].map((alike) => {
    const kind = kindOf(alike[0]!);
    const names = quoteList(alike.map((literal) => nameOf(game, literal)));
    const noun = kind !== 'flag' ? '' : alike.length === 1 ? 'the flag ' : 'the flags ';
    return table[kind][isNegative(alike[0]!) ? 1 : 0](noun + names);
  });
}

const usesItselfUp = (world: World, { action: { command, use, to } }: ItemSoftLock): boolean =>
  command?.verb === 'use' &&
  to === STAY &&
  world.items.get(command.item)!.uses[use!]!.effects.remove.includes(command.item);

/** Joins the soft-locks of one use in many rooms, of one item that is used up, and of keys that are all alike. */
function merge(world: World, softLocks: readonly ItemSoftLock[]): ItemSoftLock[][] {
  const causeOf = (softLock: ItemSoftLock): string => {
    const { command, use, id } = softLock.action;
    if (command?.verb !== 'use') return String(id);
    const item = world.items.get(command.item)!;
    if (!usesItselfUp(world, softLock)) return JSON.stringify([item.id, use]);
    return item.uses.some(({ effects }) => effects.set.length > 0) ? locksOpenedBy(item) : JSON.stringify([item.id]);
  };
  const locksOpenedBy = memoised(locksOf);
  return [...groupBy(softLocks, (softLock) => [causeOf(softLock)]).values()];
}

function subjectOf(world: World, group: readonly ItemSoftLock[], rooms: readonly string[]): string {
  const { command, to } = group[0]!.action;
  const where = quoteList(rooms, 'or');
  if (command!.verb === 'go') {
    const exit = quote(command!.exit);
    return to === STAY ? `the action ${exit} in ${where}` : `going ${exit} from ${where} to ${quoteRoom(world, to)}`;
  }
  const items = new Set(
    group.flatMap(({ action }) => (action.command?.verb === command!.verb ? [action.command.item] : [])),
  );
  const move = to === STAY ? '' : `, which moves the player to ${quoteRoom(world, to)},`;
  return `${command!.verb === 'take' ? 'taking' : 'using'} ${quoteList([...items], 'or')} in ${where}${move}`;
}

function helpFor(game: Game, { action }: ItemSoftLock, isSpent: boolean, loss: Loss | undefined): string {
  const { missed = [], undone = [], isOneWay = false } = loss ?? {};
  if (isSpent) return 'Add a "when" so that it can be used up only where and when that helps, or drop "consume".';
  if (undone.length > 0) return 'Let the player undo that, or add a "when" that allows it only once it is safe.';
  if (missed.length > 0) {
    const names = quoteList(missed.map((literal) => nameOf(game, literal)));
    return `Add ${isOneWay ? 'a way back, or ' : ''}a "when" that asks for ${names} first.`;
  }
  if (action.to === STAY) return 'Add a "when" that allows it only once it is safe.';
  return `Add a way back from ${quoteRoom(game.world, action.to)}, or end the game there with "roomtype": "lose".`;
}

function findingOf(world: World, game: Game, group: readonly ItemSoftLock[], isExplained: boolean): Finding {
  const first = group[0]!;
  const route = lazy(() => first.route(first.rooms[0]!));
  const before = isExplained ? replay(world, route().slice(0, -1)).state : undefined;
  const loss = before && findLoss(world, before, step(world, before, route().at(-1)!).state);
  const isSpent = usesItselfUp(world, first);
  const rooms = idsOf(world, [...new Set(group.flatMap((softLock) => softLock.rooms))]);

  const isAboutSeveral = group.some(
    ({ action }) => JSON.stringify(action.command) !== JSON.stringify(first.action.command),
  );
  const harms =
    loss && !isAboutSeveral
      ? [...phrasesOf(game, loss.undone, UNDOINGS), ...phrasesOf(game, loss.missed, MISSINGS)]
      : [];
  if (harms.length === 0 && isSpent) harms.push('use it up');
  if (harms.length === 0 && loss?.isOneWay) harms.push('leave the player with no way back');
  const outcome =
    harms.length > 0 ? `${listOf(harms)}, and then the game cannot be won` : 'leave the player unable to win';
  return {
    rule: 'soft-lock',
    ...placeOfAction(world, first.action),
    message: `${capitalise(subjectOf(world, group, rooms))} can ${outcome}.`,
    help: helpFor(game, first, isSpent, loss),
    rooms,
    moves: () => replay(world, route()).lines,
  };
}

export function itemSoftLocks(world: World, { game, softLocks }: ItemJudgement): Finding[] {
  // A use is written outside its room, and a merged finding has several, so `allow` is applied before merging.
  const shown = softLocks
    .map((softLock) => ({
      ...softLock,
      rooms: softLock.rooms.filter((room) => !world.room(room).allow.includes('soft-lock')),
    }))
    .filter(({ rooms }) => rooms.length > 0);
  const explained = EFFORT / (10 * game.actions.length + world.exitTargets.length);
  return merge(world, shown).map((group, at) => findingOf(world, game, group, at < explained));
}
