import { roomsOf, type World } from '../../model/world.js';
import { formatNumber, printable } from '../../util/text.js';
import { deriveIfid } from '../shared/program/ifid.js';
import { typedForm, typingOf } from '../shared/program/typing.js';
import { asLines, type Writer, type Written } from '../writer.js';
import { gameOf, type Inform6Game } from './game.js';
import { Alphabet } from './text.js';

/** In bytes, and a little high, so that a story said to fit does. */
const LIBRARY = { story: 70_000, low: 12_000 };
const STORY_BYTES_A_CHARACTER = { text: 0.75, code: 0.6 };
const MAX_BYTES = { low: 64_000, v5: 256_000, v8: 512_000 };

function storyBytesOf(source: string): number {
  const squeezed = source.replace(/\s+/g, ' ');
  const code = squeezed.replace(/"[^"]*"/g, '').length;
  return code * STORY_BYTES_A_CHARACTER.code + (squeezed.length - code) * STORY_BYTES_A_CHARACTER.text;
}

/** The compiler's switch for the smallest machine that the story fits. Objects and words must lie in its first 64 KB. */
function machineFor({ map, lowBytes }: Inform6Game): '-v5' | '-v8' | '-G' {
  const low = LIBRARY.low + lowBytes;
  const story = map.reduce((sum, part) => sum + storyBytesOf(part), LIBRARY.story);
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
  const game = gameOf(world, alphabet, typing);
  const machine = machineFor(game);
  const lines = [
    `!% ${machine}`,
    '!% -~S',
    '!% $OMIT_UNUSED_ROUTINES=1',
    ...alphabet.directive(),
    `Constant Story = ${title};`,
    'Constant Headline = "^An interactive fiction^";',
    `Array ifid string "UUID://${deriveIfid(world)}//";`,
    '#Ifdef ifid; #Endif;',
    ...game.declarations,
    '',
    ...game.map,
    game.runtime.join('\n\n'),
  ];
  const tooLarge = `A game of ${formatNumber(world.roomIds.length)} rooms and this much text may not fit the Z-machine, so its first line asks for Glulx, which needs the library's infglk.h and a Glulx interpreter. To try all the same, change -G there to -v8.`;
  const notes = [...game.notes, ...typing.notes, ...alphabet.notes(), ...(machine === '-G' ? [tooLarge] : [])];
  return { pieces: asLines(lines), notes };
}

export const writeInform6: Writer = ({ world }) => write(world);
