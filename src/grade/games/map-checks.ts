// The checks that are made of a game's map, without running it.
import { isNativeFormat } from '../../formats/source.js';
import { UNDEFINED_ROOM, type World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import { capitalise, comparable, countOf, quote } from '../../util/text.js';
import type { PlayableMap } from '../../validate/validate.js';
import type { CheckOutcome, Rubric } from '../check.js';
import { type FoundFeatures, findFeatures, type GameFeature } from './features.js';
import { cannotBeLost, findFeaturesOnPaper } from './paper-features.js';
import type { GameMap } from './student-map.js';

const DEFAULT_LEAST_ROOMS = 4;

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

const WHAT_PLAY_DOES: Record<GameFeature, string> = {
  take: 'takes an item',
  use: 'uses an item',
  'room-changes': 'changes a room by using an item',
  lose: 'loses the game',
};

const featuresOf = memoised(({ world, playtest }: GameMap): FoundFeatures => {
  const { found, isComplete } = findFeatures(world);
  return { found: new Set([...found, ...(playtest ? findFeaturesOnPaper(playtest) : [])]), isComplete };
});

/** A foreign game may do more than mapkit can follow. A program cannot obey a word that it does not have, though. */
function isRuledOut(map: GameMap, feature: GameFeature): boolean {
  const { source, playtest } = map;
  if (isNativeFormat(source.format)) return featuresOf(map).isComplete;
  if (feature === 'lose') return playtest !== undefined && cannotBeLost(playtest);
  const word = feature === 'take' ? /take|get|pick|grab/i : /(?<![a-z])use(?![a-z])/i;
  return source.format === 'python' && !source.files.all.some(({ text }) => word.test(text));
}

function checkFeature(map: GameMap, feature: GameFeature): CheckOutcome {
  if (featuresOf(map).found.has(feature)) return PASSED;
  const does = WHAT_PLAY_DOES[feature];
  return isRuledOut(map, feature)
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

export function checkMap(map: GameMap, rubric: Rubric, id: MapCheckId): CheckOutcome {
  const least = rubric.checks.find(({ check }) => check === id)?.atLeast ?? DEFAULT_LEAST_ROOMS;
  const checks: Record<MapCheckId, () => CheckOutcome> = {
    'map-dictionary': () => checkDictionary(map, rubric),
    'map-rooms': () => checkRooms(map, least),
    'map-take': () => checkFeature(map, 'take'),
    'map-use': () => checkFeature(map, 'use'),
    'map-room-changes': () => checkFeature(map, 'room-changes'),
    'map-lose': () => checkFeature(map, 'lose'),
    'map-win': () => checkWin(map),
  };
  return checks[id]();
}
