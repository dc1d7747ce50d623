// A game as named parts, each with the traits in which two versions of it may differ.
import type * as Written from '../model/generated/map.js';
import { nounsOf } from '../model/page-links.js';
import { type Exit, type Item, MAP_ACTION, type Room, STAY, type World } from '../model/world.js';
import { IMPOSSIBLE } from '../render/condition-words.js';
import { isDeadly, isTask, labelOfExit, needsOf, needsOfExit, wordNeeds } from '../render/needs.js';
import { lowerWhen } from '../semantics/rule.js';
import { groupBy } from '../util/groups.js';
import { formatNumber, listOf, printable, quote, quoteList } from '../util/text.js';
import { canonical, logicOf } from './canonical.js';

export type PartKind = 'room' | 'exit' | 'lock' | 'item' | 'flag' | 'counter' | 'puzzle' | 'expectation' | 'game';

export interface Trait {
  /** Ends "its …", as in "description". */
  readonly name: string;
  /** Equal if the trait is. */
  readonly value: string;
  /** The value as a clause, such as `leads to "hall"`, if it can be put so. */
  readonly words?: (() => string) | undefined;
}

export interface Part {
  readonly kind: PartKind;
  readonly name: string;
  /** The room that an exit or its lock is in. */
  readonly room?: string | undefined;
  /** As in `exit "north" of "hall"`. */
  title(): string;
  /** Each part of a kind has the same ones. The words of the first describe a part that is added or removed. */
  readonly traits: readonly Trait[];
}

/** One version of a game. `map` is its document in the full form. */
export interface GameVersion {
  readonly world: World;
  readonly map: Written.FullMap;
}

const worded = (name: string, words: string): Trait => ({ name, value: words, words: () => words });
const logic = (name: string, value: unknown, words?: () => string): Trait => ({ name, value: logicOf(value), words });

/** Differs when anything does, so it is told only if nothing else is. */
export const TEXT = 'text';
const text = (value: unknown): Trait => ({ name: TEXT, value: canonical(value) });

/** To follow "which". A picture's labels, such as "never open" and "after the storm", have no verb. */
function wordDemand(world: World, needs: string): string {
  const words = printable(wordNeeds(world, needs));
  if (words.startsWith('never ')) return `is ${words}`;
  return /^(after|before) /.test(words) ? `is open only ${words}` : words;
}

function wordCondition(world: World, when: object | undefined): string {
  const needs = needsOf(world, lowerWhen(world, when, []));
  if (needs === IMPOSSIBLE) return 'is ruled out';
  return needs === '' ? 'needs nothing' : wordDemand(world, needs);
}

function wordEnding({ endingKinds }: World, { id, type }: Room): string {
  const kinds = endingKinds?.get(id) ?? [];
  if (type === 'win' || kinds.includes('win')) return 'wins';
  if (type === 'lose' || kinds.includes('lose')) return 'loses';
  return kinds.length > 0 ? 'is an ending' : 'is no ending';
}

export function roomPart(world: World, room: Room): Part {
  const { id, title, description, variants, hazard, mustvisit, onEnter } = room;
  return {
    kind: 'room',
    name: id,
    title: () => `${nounsOf(world).room} ${quote(id)}`,
    traits: [
      { name: 'description', value: canonical({ description: description.replaceAll('\r\n', '\n'), variants }) },
      { name: 'title', value: title === id ? '' : title },
      worded('ending', wordEnding(world, room)),
      worded('mustvisit', mustvisit ? 'must be visited' : 'need not be visited'),
      logic('hazard', hazard, () =>
        hazard ? `has a hazard that ${wordCondition(world, hazard.unless)}` : 'has no hazard',
      ),
      logic('events', onEnter),
      text({ hazard, onEnter }),
    ],
  };
}

function wordTargets(world: World, ways: readonly Exit[]): string {
  const targets = [...new Set(ways.flatMap(({ to, toId }) => (to === STAY ? [] : toId!)))];
  if (targets.length > 0) return `leads to ${quoteList(targets, 'or')}`;
  return ways.every((way) => isDeadly(world, way)) ? 'loses the game' : 'stays in place';
}

function wordLock(world: World, ways: readonly Exit[]): string {
  const demands = ways.map((way) => {
    const needs = needsOfExit(world, way);
    const puzzle = way.puzzle === undefined ? '' : `has the puzzle ${quote(way.puzzle)}`;
    return listOf([needs && wordDemand(world, needs), puzzle].filter(Boolean));
  });
  return [...new Set(demands.filter(Boolean))].join('; or ') || 'needs nothing';
}

function nounOf(world: World, exit: Exit): string {
  if (world.links) return 'link';
  if (isTask(world, exit)) return 'task';
  return exit.to === STAY || exit.index === MAP_ACTION ? 'action' : 'exit';
}

/** The exits of a room, or else the map's actions, and their locks. A list of alternatives is one exit. */
export function exitParts(world: World, room: Room | undefined): Part[] {
  return [...groupBy(room?.exits ?? world.actions, ({ name }) => [name])].flatMap(([name, ways]): Part[] => {
    const title = (): string =>
      `${nounOf(world, ways[0]!)} ${quote(labelOfExit(world, ways[0]!))}${room ? ` of ${quote(room.id)}` : ''}`;
    const details = ways.map(({ effects }) => {
      const { to, when, puzzle, blocked, hidden, unlisted, oneWay, ...rest } = effects as Written.DetailedExit;
      return rest;
    });
    const traits = [
      { name: 'target', value: JSON.stringify(ways.map(({ toId }) => toId)), words: () => wordTargets(world, ways) },
      logic('effects', details),
      worded('listing', ways[0]!.unlisted ? 'is unlisted' : 'is listed'),
      text(details),
    ];
    const exit: Part = { kind: 'exit', name, room: room?.id, title, traits };
    const lock = logic(
      'condition',
      ways.map(({ when, puzzle }) => ({ when, puzzle })),
      () => wordLock(world, ways),
    );
    if (lock.value === logicOf(ways.map(() => ({})))) return [exit];
    const whileShut = [
      worded('listing', ways[0]!.hidden ? 'hides it while shut' : 'leaves it listed'),
      text(ways.map(({ effects }) => ({ blocked: (effects as Written.DetailedExit).blocked }))),
    ];
    return [exit, { ...exit, kind: 'lock', title: () => `the lock on ${title()}`, traits: [lock, ...whileShut] }];
  });
}

function wordPlace(world: World, { id, homes, homeHolders }: Item): string {
  const places = [...homes.map((room) => world.roomIds[room]!), ...homeHolders].sort();
  if (places.length > 0) return `lies in ${quoteList(places)}`;
  return world.inventory.includes(id) ? 'is carried from the start' : 'lies nowhere at first';
}

function itemPart({ world, map }: GameVersion, item: Item): Part {
  const { id, when, open, fixed, holds, hidden, scenery } = item;
  const { contents, ...written } = Object.hasOwn(map.items ?? {}, id) ? map.items![id]! : {};
  return {
    kind: 'item',
    name: id,
    title: () => `item ${quote(id)}`,
    traits: [
      worded('place', wordPlace(world, item)),
      worded('fixed', fixed ? 'is fixed' : 'can be carried'),
      logic('condition', when, () => `taking it ${wordCondition(world, when)}`),
      logic('lid', open, () => `its inside ${wordCondition(world, open)}`),
      logic('uses', written.uses ?? []),
      logic('other fields', { holds, hidden, scenery, alsoIn: written.alsoIn }),
      text(written),
    ],
  };
}

function gamePart({ world, map }: GameVersion): Part {
  const { title, intro, prompt, goal, carryLimit, canDrop, sandbox, campaign, eachTurn } = world;
  const wordGoal = (): string =>
    goal
      ? `has a goal${goal.in === undefined ? '' : ` in ${quote(goal.in)}`} that ${wordCondition(world, goal.when)}`
      : 'has no goal';
  const dropping = canDrop ? 'allows dropping' : 'allows no dropping';
  return {
    kind: 'game',
    name: 'game',
    title: () => 'the game',
    traits: [
      worded('start', `starts in ${quote(world.startId)}`),
      logic('goal', map.goal, wordGoal),
      worded('carrying', carryLimit === undefined ? dropping : `has a carry limit of ${formatNumber(carryLimit)}`),
      worded('sandbox', sandbox ? 'is a sandbox' : 'is no sandbox'),
      worded('campaign', campaign ? 'is a campaign' : 'is no campaign'),
      logic('events of each turn', eachTurn),
      text({ title, intro, prompt, goal, eachTurn }),
    ],
  };
}

function expectationPart(world: World, { never, possible, why }: Written.Expectation): Part {
  const { in: room, when } = (never ?? possible)!;
  const situation = (): string =>
    [room !== undefined && `in ${quote(room)}`, when && `with ${printable(needsOf(world, lowerWhen(world, when, [])))}`]
      .filter(Boolean)
      .join(' ');
  return {
    kind: 'expectation',
    name: logicOf({ never, possible }),
    title: () =>
      why
        ? `the expectation ${quote(why)}`
        : `the expectation that the player ${never ? 'is never' : 'can be'} ${situation()}`,
    traits: [],
  };
}

/** All but the rooms and their exits, which may be too many to hold at once. */
export function otherParts(game: GameVersion): Part[] {
  const { world, map } = game;
  const counters = world.counters.map(({ id, title, min, max, start, show }): Part => {
    const traits = [
      worded('range', `runs from ${min} to ${max}`),
      worded('start', `starts at ${start}`),
      text({ title, show }),
    ];
    return { kind: 'counter', name: id, title: () => `counter ${quote(id)}`, traits };
  });
  const puzzles = [...world.puzzles].map(([name, puzzle]): Part => {
    const bank = 'bank' in puzzle ? world.banks.get(puzzle.bank!) : undefined;
    const lines = bank && 'text' in bank ? bank.text.split(/\r?\n/).filter((line) => line.trim() !== '') : [];
    const traits = [
      { name: 'definition', value: canonical(puzzle) },
      { name: 'bank', value: lines.join('\n') },
    ];
    return { kind: 'puzzle', name, title: () => `puzzle ${quote(name)}`, traits };
  });
  return [
    ...exitParts(world, undefined),
    ...[...world.items.values()].map((item) => itemPart(game, item)),
    // A story's counters only stand for its variables.
    ...(world.links ? [] : counters),
    ...puzzles,
    ...(map.expect ?? []).map((expectation) => expectationPart(world, expectation)),
    gamePart(game),
  ];
}
