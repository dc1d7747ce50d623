import { expect, test } from 'vitest';
import { layOut } from '../../src/layout/index.js';
import { toDot } from '../../src/render/graph/dot.js';
import { buildPicture } from '../../src/render/picture.js';
import { toSvg } from '../../src/render/svg/svg.js';
import { drawWholeMap } from '../../src/render/terminal/whole-map.js';
import { longStory } from '../support/long-story.js';
import { checkStory } from '../support/stories.js';

const TALE = {
  Start: '[[north|Wood]] [[Wait|Inn]]',
  Wood: '<<set $key to true>>[[Inn]]',
  Inn: '<<if $key>>[[Go|Home]]<</if>> [[Go|Road]]',
  'Road [end]': 'Dust.',
  'Home [win]': 'Bed.',
  StoryMenu: '[[Help]]',
  Help: '<<back>>',
};

test('each passage is below all that lead to it, whatever its links are called', async () => {
  const { world } = await checkStory(TALE);
  const { y } = layOut(world);
  expect(['Start', 'Wood', 'Inn', 'Road', 'Home'].map((id) => y[world.indexOf(id)])).toEqual([0, 1, 2, 3, 3]);
});

test('no two passages of a long story share a cell', async () => {
  const text = longStory(200, { booleans: 10, numbers: 0, strings: 0 });
  const { world } = await checkStory({ Draft: `[[Note]]\n${text}`, Note: '[[Draft]]' });
  const { x, y } = layOut(world);
  expect(new Set(world.roomIds.map((_, room) => `${x[room]} ${y[room]}`)).size).toBe(world.roomIds.length);
});

test('pictures show links by their words, with variables and endings, and a menu once', async () => {
  const { world } = await checkStory(TALE);
  const picture = buildPicture(world, layOut(world), []);
  const text = [...drawWholeMap(world, picture.layout)].join('');
  expect(text).toContain('Inn\n  ├─ Go → Home (tests $key)\n  └─ Go → Road\n');
  expect(text).toContain('Road (ending)');
  expect(text.match(/→ Help/g)).toHaveLength(1);
  for (const drawn of [[...toDot(picture)].join(''), toSvg(picture).pieces.join('')]) {
    for (const words of ['north', 'tests $key', 'ending']) expect(drawn).toContain(words);
    expect(drawn).not.toContain('Go 2');
  }
});
