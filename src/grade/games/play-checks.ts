// The checks that are made of a running game.
import { readMap } from '../../node/read-map.js';
import { checkProgram } from '../../program/guided/check-program.js';
import { planPlays } from '../../program/guided/plan.js';
import type { CheckId, ProgramCheck } from '../../program/guided/types.js';
import { type PlayableMap, validate } from '../../validate/validate.js';
import type { CheckOutcome, Rubric, Work } from '../check.js';
import { BUDGET_SECONDS, type StudentMap } from './student-map.js';

export const PLAY_TITLES = {
  'game-starts': 'The game starts, and waits for a command',
  'game-shows-room': 'The game shows the current room',
  'game-exits': 'Each move leads where the map says',
  'game-refusal': 'A bad command is refused',
  'game-quit': 'The player can quit',
  'game-win': 'Playing well wins',
  'game-lose': 'Playing badly loses',
  'game-go': '"go" moves the player',
  'game-take': '"take" picks an item up',
  'game-use': '"use" uses an item',
  'game-look': '"look" describes the room',
  'game-inventory': '"inventory" lists what is carried',
  'game-help': '"help" lists the commands',
} satisfies Record<`game-${CheckId}`, string>;

export type PlayCheckId = keyof typeof PLAY_TITLES;

/** All the plays of one game may take this many times the limit for one reply. */
const LIMITS_IN_ALL = 12;
/** Whether these pass does not depend on what the map says. */
const NEED_NO_MAP: readonly CheckId[] = ['starts', 'quit', 'help'];

const guidedIdOf = (id: PlayCheckId): CheckId => id.slice('game-'.length) as CheckId;

/** Stands in for a map that could not be read. */
async function blankMap(): Promise<PlayableMap> {
  return validate(await readMap('{ "mapkit": 1, "sandbox": true, "rooms": { "start": {} } }')) as PlayableMap;
}

/** A game that is its own map is given no other. */
function withMapFile(words: readonly string[], file: string | undefined): string[] {
  if (file === undefined) return words.filter((word) => word !== '{map}');
  return words.map((word) => word.replaceAll('{map}', () => (file.startsWith('-') ? `./${file}` : file)));
}

/** A game is found to hang by the processor time that it has used, so a busy machine is no excuse for a failure. */
const outcomeOf = ({ status, message, lines, isTimedOut }: ProgramCheck): CheckOutcome =>
  status === 'passed' ? { status } : { status, message, lines, isTimedOut: isTimedOut && status === 'inconclusive' };

export async function checkPlay(
  { move, take, quit, before }: Rubric,
  ids: readonly PlayCheckId[],
  { words, copy, seconds }: Work,
  read: StudentMap,
): Promise<Map<PlayCheckId, CheckOutcome>> {
  const wanted = ids.map(guidedIdOf).filter((id) => read.map || NEED_NO_MAP.includes(id));
  const results = await checkProgram(
    await planPlays(read.map ?? (await blankMap()), BUDGET_SECONDS),
    { words: withMapFile(words, read.file), copy },
    { seconds, totalSeconds: seconds * LIMITS_IN_ALL },
    { checks: [...new Set<CheckId>(['starts', ...wanted])], move, take, quit, before },
  );
  const outcomes = new Map(results.map((result) => [result.id, outcomeOf(result)]));
  const starts = outcomes.get('starts')!;
  const unplayed: CheckOutcome = { status: 'inconclusive', message: read.map ? '' : read.whyNot.message };
  return new Map(
    ids.map((id) => [id, starts.status === 'failed' ? starts : (outcomes.get(guidedIdOf(id)) ?? unplayed)]),
  );
}
