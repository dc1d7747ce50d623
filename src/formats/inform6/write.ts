import { roomsOf, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { goalRule } from '../../semantics/turn-rules.js';
import { formatNumber, printable } from '../../util/text.js';
import { ifWritten } from '../shared/program/conditions.js';
import { deriveIfid } from '../shared/program/ifid.js';
import { describeTwins, nounsOf, typedForm, typingOf } from '../shared/program/typing.js';
import { asLines, type Writer, type Written } from '../writer.js';
import { Objects } from './objects.js';
import { DECLARATIONS, RULES, STATE } from './runtime.js';
import { Alphabet } from './text.js';

/** In bytes, and a little high, so that a story said to fit does. */
const LIBRARY = { story: 70_000, low: 12_000 };
const LOW_BYTES = { room: 34, item: 52, noun: 11 };
const STORY_BYTES_A_CHARACTER = 0.75;
const MAX_BYTES = { low: 64_000, v5: 256_000, v8: 512_000 };

/** The compiler's switch for the smallest machine that the story fits. Objects and words must lie in its first 64 KB. */
function machineFor(world: World, source: readonly string[]): '-v5' | '-v8' | '-G' {
  const nouns = [...world.items.values()].reduce((sum, item) => sum + nounsOf(item).length, 0);
  const low =
    LIBRARY.low + world.roomIds.length * LOW_BYTES.room + world.items.size * LOW_BYTES.item + nouns * LOW_BYTES.noun;
  const characters = source.reduce((sum, part) => sum + part.replace(/\s+/g, ' ').length, 0);
  const story = LIBRARY.story + characters * STORY_BYTES_A_CHARACTER;
  if (low > MAX_BYTES.low || story > MAX_BYTES.v8) return '-G';
  return story > MAX_BYTES.v5 ? '-v8' : '-v5';
}

function goalLines(world: World, objects: Objects): string[] {
  const goal = goalRule(world);
  if (!goal || goal.where === UNDEFINED_ROOM) return ['[ GoalIsMet; rfalse; ];'];
  return [
    '[ GoalIsMet;',
    ...(goal.where === ANYWHERE ? [] : [`  if (location ~= ${objects.rooms.of(world.roomIds[goal.where]!)}) rfalse;`]),
    ...(ifWritten(goal.when) ? [`  if (${objects.test(goal.when, false)}) rfalse;`] : []),
    ...(goal.message ? [`  ${objects.say(`\n${goal.message}`)}`] : []),
    '];',
  ];
}

function openingLines({ inventory, intro, startId }: World, objects: Objects): string[] {
  return [
    '[ Initialise;',
    '  no_implicit_actions = true;',
    ...inventory.map((item) => `  move ${objects.items.of(item)} to player;`),
    '  Banner();',
    ...(intro ? [`  ${objects.say(`\n${intro}`)}`] : []),
    `  Arrive(${objects.rooms.of(startId)});`,
    '  return 2;',
    '];',
  ];
}

function* typedNames(world: World): Generator<string> {
  for (const form of [typedForm, printable]) {
    for (const { exits } of roomsOf(world)) for (const { name } of exits) yield form(name);
    for (const id of world.items.keys()) yield form(id);
  }
}

function write(world: World): Written {
  const alphabet = new Alphabet(typedNames(world));
  const typing = typingOf(world, (text) => alphabet.fit(text));
  const objects = new Objects(world, alphabet, typing);
  const title = alphabet.literal(printable(world.title ?? 'An Adventure'));
  const map = [
    ...[...roomsOf(world)].map((room) => objects.room(room)),
    ...[...world.items.values()].map((item) => objects.item(item)),
    [...goalLines(world, objects), '', ...openingLines(world, objects)].join('\n'),
  ];
  const machine = machineFor(world, map);
  const flags = objects.flags.all;
  const lines = [
    `!% ${machine}`,
    '!% -~S',
    ...alphabet.directive(),
    `Constant Story = ${title};`,
    'Constant Headline = "^An interactive fiction^";',
    `Array ifid string "UUID://${deriveIfid(world)}//";`,
    '#Ifdef ifid; #Endif;',
    DECLARATIONS,
    '',
    `Global required_left = ${world.requiredRooms.length};`,
    ...flags.map((flag, index) => `Constant ${flag} = ${index};`),
    ...(flags.length > 0 ? [`Array flags -> ${flags.length + 1};`] : []),
    '',
    ...map,
    '',
    STATE,
    '',
    ...alphabet.lowering(),
    '',
    RULES,
  ];
  const tooLarge = `A game of ${formatNumber(world.roomIds.length)} rooms and this much text may not fit the Z-machine, so its first line asks for Glulx, which needs the library's infglk.h and a Glulx interpreter. To try all the same, change -G there to -v8.`;
  const notes = [
    ...describeTwins(world),
    ...typing.notes,
    ...alphabet.notes(),
    ...(machine === '-G' ? [tooLarge] : []),
  ];
  return { pieces: asLines(lines), notes };
}

export const writeInform6: Writer = ({ world }) => write(world);
