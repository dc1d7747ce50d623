import { describe, expect, test } from 'vitest';
import { isIronic } from '../../../src/formats/shared/irony.js';
import { readMap } from '../../../src/node/read-map.js';
import { validate } from '../../../src/validate/validate.js';
import { storyOf } from '../../support/stories.js';
import { game } from '../python/games.js';

const FIRED = 'Congratulations, you got yourself fired.';

test.each([
  FIRED,
  'Congratulations! You’re under the bridge and you are now homeless.',
  'The guards close in, and you have been arrested. Well done.',
  'Congrats on getting expelled.',
  'Great job, you managed to die in your own kitchen.',
  'Congratulations, you have doomed humanity.',
  'Congratulations, you found the worst ending!',
  'You win! Your prize is that you are stuck here forever.',
  'Victory! Then the troll eats you.',
  'Glückwunsch, du bist tot.',
])('%j pulls both ways', (words) => expect(isIronic(words)).toBe(true));

test.each([
  'Congratulations! You killed the dragon, and the dragon is dead.',
  'Congratulations! You have captured the flag.',
  'Congratulations, you got out before you were eaten.',
  'You almost got yourself killed. Congratulations!',
  'Congratulations on not dying.',
  'You were captured, and you escaped. Congratulations!',
  'You lost the trail twice. Congratulations!',
  `You were exiled as a child. ${'The years went by. '.repeat(12)} Congratulations, your majesty.`,
  'You are fired.',
])('%j does not', (words) => expect(isIronic(words)).toBe(false));

const reportOn = async (text, options) => validate(await readMap(text, options)).report;

const FILES = {
  'tale.twee': (words) => storyOf({ Start: '[[Stairs]]', Stairs: '[[Attic]]', Attic: words }),
  'game.py': (words) => game({ check: `if here == 'Attic':\n    print('${words}')\n    break` }),
  'game.json': (words) =>
    JSON.stringify({
      Porch: { text: 'You are on the porch.', exits: { climb: 'Stairs' } },
      Stairs: { text: 'You are on the stairs.', exits: { climb: 'Attic' } },
      Attic: { text: words, exits: {} },
    }),
};

describe.each(Object.entries(FILES))('in %s', (file, textOf) => {
  test('an ironic ending is no sure win, and a flag settles it', async () => {
    const { verdict, proviso, diagnostics } = await reportOn(textOf(FIRED), { file });
    expect([verdict, proviso]).toEqual(['unknown', expect.stringMatching(/^winnable if the ending.* is a win$/)]);
    expect(diagnostics.find(({ rule }) => rule === 'not-modelled').help).toMatch(/--win.*--lose/);
    expect((await reportOn(textOf(FIRED), { file, win: ['Attic'] })).verdict).toBe('winnable');
    expect((await reportOn(textOf(FIRED), { file, lose: ['Attic'] })).verdict).toMatch(/sandbox|unwinnable/);
  });

  test('plain praise still wins', async () => {
    expect((await reportOn(textOf('Congratulations, you got yourself a crown.'), { file })).verdict).toBe('winnable');
  });
});

test.each([
  ['a plain win beside it', { Start: '[[A]] [[B]]', A: FIRED, B: 'You win!' }, 'winnable'],
  ['a plain win out of reach', { Start: '[[A]]', A: FIRED, B: 'You win!' }, 'unknown'],
  ['a name that wins', { Start: '[[Good End]]', 'Good End': FIRED }, 'winnable'],
  ['a tag that wins', { Start: '[[A]]', 'A [win]': FIRED }, 'winnable'],
  ['a name that loses, over plain praise', { Start: '[[Bad End]]', 'Bad End': 'Congratulations!' }, 'unknown'],
  ['both outcomes at once', { Start: '[[A]]', A: 'You win. You lose.' }, 'unknown'],
  [
    'a plain win in a branch that never shows',
    { Start: '<<set $n to 1>>[[A]]', A: `<<if $n is 2>>You win!<<else>>${FIRED} The end.<</if>>` },
    'unknown',
  ],
])('a story with words that pull both ways and %s', async (_, passages, verdict) => {
  expect((await reportOn(storyOf(passages), { file: 'tale.twee' })).verdict).toBe(verdict);
});
