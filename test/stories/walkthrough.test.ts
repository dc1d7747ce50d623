import { expect, test } from 'vitest';
import { respond, startGame } from '../../src/engine/dialogue.js';
import { readMap } from '../../src/node/read-map.js';
import { createBudget } from '../../src/util/budget.js';
import { solveSource } from '../../src/validate/opaque/walkthrough.js';
import { validate } from '../../src/validate/validate.js';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf } from '../support/maps.js';
import { checkStory, storyOf } from '../support/stories.js';

const WIN = { 'Home [win]': 'Bed.' };
const solved = ({ source, world }, ending?) =>
  solveSource(source, world, { budget: createBudget(), ending }).walkthrough;

test.each([
  [
    'jumps are no clicks',
    { Start: '<<goto "Gate">>', Gate: '[[Knock|Hall]]', Hall: '<<goto "Home">>', ...WIN },
    ['Knock'],
  ],
  [
    'links with the same words',
    { Start: '[[Go|Pit]] [[Go|Home]]', 'Pit [lose]': 'Ow.', ...WIN },
    ['Go (2nd, to Home)'],
  ],
  [
    'the same words, of which one shows',
    { Start: '<<if $key>>[[Go|Pit]]<<else>>[[Go|Home]]<</if>>', Pit: '<<set $key to true>>[[Start]]', ...WIN },
    ['Go'],
  ],
  [
    'an ending under a condition',
    { Start: '[[Dig|Out][$gold to true]] [[Out]]', Out: '<<if $gold>>You win!<<else>>[[Start]]<</if>>' },
    ['Dig'],
  ],
  ['a link named like a command', { Start: '[[quit|Home]]', ...WIN }, ['quit']],
])('%s, and play wins by them', async (_name, passages, clicks) => {
  const story = await checkStory(passages);
  expect(solved(story).moves).toEqual(clicks);
  const end = clicks.reduce((game, line) => respond(story.world, game, line).game, startGame(story.world).game);
  expect(end.state.status).toBe('won');
});

test('any ending or stop can be picked, and one that is out of reach has no walkthrough', async () => {
  const story = await checkStory({
    Start: '[[Home]] [[Leap|Pit]] [[Inn]] <<if $wings>>[[Moon]]<</if>>',
    'Pit [lose]': 'Ow.',
    Inn: 'Ale.',
    'Moon [end]': 'Cold.',
    ...WIN,
  });
  expect(solved(story)).toMatchObject({ moves: ['Home'], ending: 'Home' });
  expect(solved(story, 'Pit')).toMatchObject({ moves: ['Leap'], ending: 'Pit' });
  expect(solved(story, 'Inn').moves).toEqual(['Inn']);
  expect(solved(story, 'Moon').verdict).toBe('unwinnable');
  expect(() => solved(story, 'pit')).toThrow('Did you mean "Pit"?');
  expect(() => solved(story, 'Elsewhere')).toThrow('"Pit", "Inn", "Moon" and "Home"');
});

test('a map that is no story has no ending to pick', async () => {
  const map = validate(await readMap(JSON.stringify(mapOf('start > win')), { file: 'map.json' }));
  expect(() => solved(map, 'win')).toThrow('Twine story');
});

test('what solve prints wins in play, jumps and all', () => {
  const story = storyOf({ Start: '<<goto "Gate">>', Gate: '[[Knock|Hall]]', Hall: '<<goto "Home">>', ...WIN });
  const cwd = folderWith({ 'tale.twee': story });
  const { stdout, stderr } = mapkit(['solve', 'tale.twee'], { cwd });
  expect(stderr).toContain('1 click to "Home"');
  expect(mapkit(['play', '--plain', 'tale.twee'], { cwd, input: stdout }).stdout).toContain('You took 1 move.');
});
