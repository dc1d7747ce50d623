// The checks that are made of a game's map, without running it.
import { isNativeFormat } from '../../formats/source.js';
import { UNDEFINED_ROOM, type World } from '../../model/world.js';
import { lazy } from '../../util/memo.js';
import { capitalise, comparable, countOf, quote } from '../../util/text.js';
import type { PlayableMap } from '../../validate/validate.js';
import type { CheckOutcome, Rubric } from '../check.js';
import { type FoundFeatures, findFeatures, type GameFeature } from './features.js';

export const DEFAULT_LEAST_ROOMS = 4;

export const MAP_TITLES = {
  'map-dictionary': 'The dictionary of rooms is the one that was given',
  'map-rooms': 'The game has enough rooms',
  'map-take': 'There is an item to take',
  'map-use': 'There is an item to use',
  'map-room-changes': 'Using an item changes a room',
  'map-lose': 'There is a way to lose',
  'map-win': 'There is a way to win',
} as const;

export type MapCheckId = keyof typeof MAP_TITLES;

const PASSED: CheckOutcome = { status: 'passed' };

/** `words` are those that a program with the feature could hardly do without. */
const FEATURES: Record<GameFeature, { readonly does: string; readonly words: RegExp }> = {
  take: { does: 'takes an item', words: /take|\bget |pick|grab/i },
  use: { does: 'uses an item', words: /(?<![a-z])use(?![a-z])/i },
  'room-changes': { does: 'changes a room by using an item', words: /(?<![a-z])use(?![a-z])/i },
  lose: {
    does: 'loses the game',
    words: /(?<![a-z])(los[est]|di(e|es|ed)\b|dea(d|th)|kill|defeat|fail|perish)|game.?over/i,
  },
};

/** The map of a foreign file has only what bears on winning, so it may lack what the game has. */
function checkFeature(
  { source }: PlayableMap,
  { found, isComplete }: FoundFeatures,
  feature: GameFeature,
): CheckOutcome {
  if (found.has(feature)) return PASSED;
  const { does, words } = FEATURES[feature];
  const isAbsent = isNativeFormat(source.format)
    ? isComplete
    : source.format === 'python' && !source.files.all.some(({ text }) => words.test(text));
  return isAbsent
    ? { status: 'failed', message: `No play ${does}.` }
    : { status: 'inconclusive', message: `mapkit found no play that ${does}, but could not rule one out.` };
}

function checkRooms({ report, source }: PlayableMap, least: number): CheckOutcome {
  if (report.rooms >= least) return PASSED;
  const message = `The map has ${countOf(report.rooms, 'room')}, and needs ${least}.`;
  const isAllRead = !source.isInDoubt && !source.opaque?.parts.some(({ isSafeguard }) => !isSafeguard);
  return isAllRead
    ? { status: 'failed', message }
    : { status: 'inconclusive', message: `${message} Some may not have been read.` };
}

function checkWin({ report, source }: PlayableMap): CheckOutcome {
  const { verdict, proviso, diagnostics } = report;
  if (verdict === 'winnable') return PASSED;
  if (verdict === 'unwinnable') {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const lines = errors.map(({ line, message }) => `line ${line}: ${message}`);
    return { status: 'failed', message: 'No play wins the game.', lines };
  }
  // The winning of a game whose map is mere data may be in its code.
  if (verdict === 'sandbox' && (isNativeFormat(source.format) || source.format === 'python'))
    return { status: 'failed', message: 'The game has no way to win.' };
  const message = proviso ? `The game is ${proviso}.` : 'mapkit found no play that wins, but could not rule one out.';
  return { status: 'inconclusive', message };
}

function* differencesFrom(world: World, dictionary: NonNullable<Rubric['dictionary']>): Generator<string> {
  for (const [id, ways] of Object.entries(dictionary)) {
    if (world.indexOf(id) === UNDEFINED_ROOM) {
      yield `there is no room ${quote(id)}`;
      continue;
    }
    const exits = world.room(world.indexOf(id)).exits.filter(({ toId }) => toId !== undefined);
    // The reader gives a direction as the player types it, which may be in another case.
    const isCalled = (name: string, direction: string): boolean => comparable(name) === comparable(direction);
    for (const [direction, to] of Object.entries(ways)) {
      const exit = exits.find(({ name }) => isCalled(name, direction));
      if (!exit) yield `${quote(id)} has no exit ${quote(direction)}`;
      else if (exit.toId !== to)
        yield `${quote(direction)} from ${quote(id)} leads to ${quote(exit.toId!)}, not ${quote(to)}`;
    }
    for (const { name } of exits)
      if (!Object.keys(ways).some((direction) => isCalled(name, direction)))
        yield `${quote(id)} has an extra exit ${quote(name)}`;
  }
  for (const id of world.roomIds) if (!Object.hasOwn(dictionary, id)) yield `there is an extra room ${quote(id)}`;
}

function checkDictionary({ world }: PlayableMap, { dictionary }: Rubric): CheckOutcome {
  const lines = [...differencesFrom(world, dictionary!)].map((difference) => `${capitalise(difference)}.`);
  return lines.length === 0
    ? PASSED
    : { status: 'failed', message: 'The rooms differ from those that were given.', lines };
}

export function createMapChecker(map: PlayableMap, rubric: Rubric): (id: MapCheckId) => CheckOutcome {
  const features = lazy(() => findFeatures(map.world));
  const least = rubric.checks.find(({ check }) => check === 'map-rooms')?.atLeast ?? DEFAULT_LEAST_ROOMS;
  const checks: Record<MapCheckId, () => CheckOutcome> = {
    'map-dictionary': () => checkDictionary(map, rubric),
    'map-rooms': () => checkRooms(map, least),
    'map-take': () => checkFeature(map, features(), 'take'),
    'map-use': () => checkFeature(map, features(), 'use'),
    'map-room-changes': () => checkFeature(map, features(), 'room-changes'),
    'map-lose': () => checkFeature(map, features(), 'lose'),
    'map-win': () => checkWin(map),
  };
  return (id) => checks[id]();
}
