import { expect, test } from 'vitest';
import { CLASSIC_STARTER, FULL_STARTER } from '../../src/edit/starter.js';
import { trialOf } from '../../src/editor/page/play/trial.js';
import { placeOf } from '../../src/editor/page/prove/places.js';
import { describeVerdict, explainFields, helpInEditor, inEditorTerms } from '../../src/editor/page/prove/wording.js';
import { Editor } from '../../src/editor/page/store/editor.js';
import { createLocalService } from '../../src/service/service.js';

async function proved(map) {
  const editor = new Editor(createLocalService);
  await editor.open({ file: 'map.json', isForeign: false }, typeof map === 'string' ? map : JSON.stringify(map));
  await expect.poll(() => editor.state.proof, { interval: 1 }).toBeDefined();
  if (editor.state.proof!.report.verdict === 'winnable') {
    await expect.poll(() => editor.state.proof!.walkthrough, { interval: 1 }).toBeDefined();
  }
  return editor;
}

const RIDDLED = {
  mapkit: 1,
  rooms: {
    start: { description: '', exits: { north: { to: 'porch', puzzle: 'sphinx' } } },
    porch: { description: '', exits: { north: 'home', down: 'pit' } },
    pit: { description: '', exits: {} },
    home: { description: '', roomtype: 'win' },
  },
  puzzles: { sphinx: { kind: 'riddle', ask: 'What has keys and no locks?', answers: ['piano'] } },
};

test("a puzzle's answer is a step of the walkthrough but no move, and a finding's route passes without it", async () => {
  const editor = await proved(RIDDLED);
  const { walkthrough, report } = editor.state.proof!;
  expect(describeVerdict(editor.state.proof!).words).toBe('Winnable in 2 moves and 1 answer, but you can get stuck');
  const roomsAlong = async (moves, hasAnswers) =>
    (await editor.ask('trace', { moves, hasAnswers })).map(({ room }) => room);
  expect(await roomsAlong(walkthrough!.moves, true)).toEqual(['start', 'start', 'porch', 'home']);
  const { moves } = report.diagnostics.find(({ rule }) => rule === 'soft-lock')!;
  expect(await roomsAlong(moves, false)).toEqual(['start', 'porch', 'pit']);
});

test('an unknown verdict says what it hangs on', async () => {
  const editor = await proved(FULL_STARTER.replace('"when"', '"wehn"'));
  expect(describeVerdict(editor.state.proof!).words).toMatch(/^Not known: it hangs on a field/);
});

test.each([
  [CLASSIC_STARTER.replace('"east": "study"', '"a/b": "stduy"'), { kind: 'exit', room: 'start', name: 'a/b' }],
  [FULL_STARTER.replace('"east": "study"', '"east": "stduy"'), { kind: 'exit', room: 'hall', name: 'east' }],
  [FULL_STARTER.replace('"A heavy brass key."', '[1]'), { kind: 'item', id: 'key' }],
])('a finding is placed where it is mended (%#)', async (text, place) => {
  const { map, proof } = (await proved(text)).state;
  expect(proof!.report.diagnostics.map((finding) => placeOf(map!, finding))).toContainEqual(place);
});

test('help says where its flags and fields are given', () => {
  expect(explainFields('Set the "mustvisit" of "goal" to false.', (name) => name === 'goal')).toBe(
    'In the Describe tab, "mustvisit" is “Must be visited before winning”.',
  );
  expect(inEditorTerms('Raise --budget.')).toBe(
    'Raise --budget. (--budget is an option of "mapkit validate", in a terminal.)',
  );
  expect(inEditorTerms('Use "mapkit rename --item".')).toMatch(/\(Here, the pencil/);
  expect(inEditorTerms('Name the room that wins with --win.')).toMatch(/--win is an option of the "mapkit edit"/);
});

test("a new game's first finding is helped in the words of the forms", async () => {
  const editor = await proved('{ "mapkit": 1, "rooms": { "start": { "description": "" } } }');
  expect(describeVerdict(editor.state.proof!)).toEqual({ tone: 'warning', words: 'Cannot be won yet: no room wins' });
  const finding = editor.state.proof!.report.diagnostics.find(({ rule }) => rule === 'no-win-room')!;
  expect(helpInEditor(finding)).toMatch(/^Select the room[^"]*“Wins the game”[^"]*“There is nothing to win”\.$/);
});

test('a save follows a rename, even between games', async () => {
  const editor = await proved(FULL_STARTER);
  const trial = trialOf(editor);
  for (const line of ['east', 'take key', 'save']) await trial.begin()!.play(line);
  trial.stop();
  editor.setText(FULL_STARTER.replaceAll('"study"', '"den"').replaceAll('"key"', '"pass"'), { label: 'typing' });
  const played = trial.begin()!;
  await played.run('load');
  expect([editor.state.overlays.player, ...played.game.state.carried]).toEqual(['den', 'pass']);
});

test('a game keeps its undo across an edit, follows a rename, waits out broken text, and says when its room goes', async () => {
  const editor = await proved(FULL_STARTER);
  const played = trialOf(editor).begin()!;
  const edit = (text: string) => editor.setText(text, { label: 'typing' });
  await played.play('east');
  await played.play('take key');
  edit(FULL_STARTER.replace('Books', 'Maps'));
  expect(played.canUndo).toBe(true);

  edit(FULL_STARTER.replaceAll('"study"', '"den"').replaceAll('"key"', '"pass"'));
  edit('[');
  expect([editor.state.overlays.player, ...played.game.state.carried]).toEqual(['den', 'pass']);

  const map = JSON.parse(FULL_STARTER);
  delete map.rooms.study;
  edit(JSON.stringify(map));
  played.tellOfEdits();
  expect(editor.state.overlays.player).toBe('hall');
  expect(played.story.at(-1)!.paragraphs[0]!.text).toMatch(/"den" is no longer in the map/);
});
