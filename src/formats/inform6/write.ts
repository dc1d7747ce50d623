import { roomsOf, type World } from '../../model/world.js';
import { formatNumber, printable } from '../../util/text.js';
import { needsFullRules } from '../features.js';
import { deriveIfid } from '../shared/program/ifid.js';
import { nounsOf, typedForm, typingOf } from '../shared/program/typing.js';
import { asLines, type Writer, type Written } from '../writer.js';
import { basicGame } from './basic-game.js';
import { fullGame } from './full-game.js';
import type { GameParts } from './game-parts.js';
import { Alphabet } from './text.js';

/** In bytes, and a little high, so that a story said to fit does. */
const LIBRARY = { story: 70_000, low: 12_000 };
const STORY_BYTES_A_CHARACTER = 0.75;
const MAX_BYTES = { low: 64_000, v5: 256_000, v8: 512_000 };

/** The compiler's switch for the smallest machine that the story fits. Objects and words must lie in its first 64 KB. */
function machineFor(world: World, { map, lowBytes }: GameParts): '-v5' | '-v8' | '-G' {
  const nouns = [...world.items.values()].reduce((sum, item) => sum + nounsOf(item).length, 0);
  const low =
    LIBRARY.low +
    lowBytes.other +
    world.roomIds.length * lowBytes.room +
    world.items.size * lowBytes.item +
    nouns * lowBytes.noun;
  const characters = map.reduce((sum, part) => sum + part.replace(/\s+/g, ' ').length, 0);
  const story = LIBRARY.story + characters * STORY_BYTES_A_CHARACTER;
  if (low > MAX_BYTES.low || story > MAX_BYTES.v8) return '-G';
  return story > MAX_BYTES.v5 ? '-v8' : '-v5';
}

function* typedNames(world: World): Generator<string> {
  for (const form of [typedForm, printable]) {
    for (const { exits } of roomsOf(world)) for (const { name } of exits) yield form(name);
    for (const { name } of world.actions) yield form(name);
    for (const id of world.items.keys()) yield form(id);
    for (const { uses } of world.items.values()) for (const { verbs } of uses) yield* verbs.map(form);
  }
}

function write(world: World): Written {
  const alphabet = new Alphabet(typedNames(world));
  const typing = typingOf(world, (text) => alphabet.fit(text));
  const title = alphabet.literal(printable(world.title ?? 'An Adventure'));
  const game = (needsFullRules(world) ? fullGame : basicGame)(world, alphabet, typing);
  const machine = machineFor(world, game);
  const { flags, map } = game;
  const lines = [
    `!% ${machine}`,
    '!% -~S',
    ...alphabet.directive(),
    `Constant Story = ${title};`,
    'Constant Headline = "^An interactive fiction^";',
    `Array ifid string "UUID://${deriveIfid(world)}//";`,
    '#Ifdef ifid; #Endif;',
    game.declarations,
    '',
    `Global required_left = ${world.requiredRooms.length};`,
    ...flags.map((flag, index) => `Constant ${flag} = ${index};`),
    ...(flags.length > 0 ? [`Array flags -> ${flags.length + 1};`] : []),
    '',
    ...map,
    '',
    game.state,
    '',
    ...alphabet.lowering(),
    '',
    game.rules,
  ];
  const tooLarge = `A game of ${formatNumber(world.roomIds.length)} rooms and this much text may not fit the Z-machine, so its first line asks for Glulx, which needs the library's infglk.h and a Glulx interpreter. To try all the same, change -G there to -v8.`;
  const notes = [...game.notes, ...typing.notes, ...alphabet.notes(), ...(machine === '-G' ? [tooLarge] : [])];
  return { pieces: asLines(lines), notes };
}

export const writeInform6: Writer = ({ world }) => write(world);
