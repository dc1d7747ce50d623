import { expect, test } from 'vitest';
import { startLsp } from '../support/lsp.js';

const CAVE = `{
  "mapkit": 1,
  "start": "hall",
  "rooms": {
    "hall": {
      "title": "<b>Hall</b>",
      "description": "A hall.",
      "exits": { "north": "yard", "down": "nowhere" }
    },
    "yard": { "description": "Out.", "roomtype": "win" }
  }
}`;

const checksOf = (lsp) => lsp.heard.filter(({ method }) => method === '$/mapkit/checked');

/** The live map, once the proof that `edit` sets off has ended. */
async function liveMapAfter(lsp, name, edit = () => lsp.open(name)) {
  const before = checksOf(lsp).length;
  await edit();
  await lsp.until(() => checksOf(lsp).length > before);
  return lsp.request('mapkit/liveMap', { uri: lsp.uriOf(name) });
}

const textsOf = (lsp, name, { rooms }) =>
  rooms
    .filter(({ location }) => location.uri === lsp.uriOf(name))
    .map(({ location }) => lsp.textAt(name, location.range));

test('draws a map with its verdict and findings, and says where each room is written', async () => {
  const lsp = await startLsp({ 'my cave.json': CAVE });
  const map = await liveMapAfter(lsp, 'my cave.json');
  expect(map).toMatchObject({ name: 'my cave.json', verdict: 'winnable', size: '2 rooms, 2 exits' });
  expect(lsp.textAt('my cave.json', map.findings[0].location.range)).toBe('"nowhere"');
  expect(map.drawing.markup).toContain('pill error');
  expect(map.drawing.markup).toContain('&lt;b&gt;Hall');
  expect(textsOf(lsp, 'my cave.json', map.drawing)).toEqual([
    expect.stringMatching(/^"hall": \{.*"nowhere" \}\n {4}\}$/s),
    '"yard": { "description": "Out.", "roomtype": "win" }',
  ]);
});

test('follows unsaved text, and gives the fault in place of a drawing while that is broken', async () => {
  const lsp = await startLsp({ 'cave.json': CAVE });
  await liveMapAfter(lsp, 'cave.json');
  const typed = (text) => liveMapAfter(lsp, 'cave.json', () => lsp.change('cave.json', text));
  expect((await typed(CAVE.replaceAll('yard', 'garden'))).drawing.rooms.map(({ id }) => id)).toEqual([
    'hall',
    'garden',
  ]);
  const broken = await typed(CAVE.replace('"A hall."', '"A hall.'));
  expect(broken).toMatchObject({ verdict: 'invalid', findings: [{ severity: 'error' }] });
  expect(broken.whyUndrawn).toMatch(/cannot be drawn/);
  expect(broken.drawing).toBeUndefined();
});

test("a story's passages are found in their own files, each up to the next header", async () => {
  const lsp = await startLsp({
    'tale/a.twee': ':: Start\nGo [[On]].\n\n:: StoryTitle\nTale\n',
    'tale/b.twee': ':: On\nFarther.\n[[Home]]\n\n:: Home\nTHE END',
  });
  const { name, size, drawing } = await liveMapAfter(lsp, 'tale/a.twee');
  expect([name, size]).toEqual(['tale', '3 passages, 2 links']);
  expect(textsOf(lsp, 'tale/a.twee', drawing)).toEqual(['Start\nGo [[On]].\n']);
  expect(textsOf(lsp, 'tale/b.twee', drawing)).toEqual(['On\nFarther.\n[[Home]]\n', 'Home\nTHE END']);
});

test('a map too large to draw still has its verdict', async () => {
  const room = (at) =>
    at < 5000 ? { description: '', exits: { east: `r${at + 1}` } } : { description: '', roomtype: 'win' };
  const rooms = Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`r${at}`, room(at)]));
  const lsp = await startLsp({ 'long.json': JSON.stringify({ mapkit: 1, start: 'r0', rooms }) });
  const { verdict, drawing, whyUndrawn } = await liveMapAfter(lsp, 'long.json');
  expect([verdict, drawing]).toEqual(['winnable', undefined]);
  expect(whyUndrawn).toContain('5,000 rooms');
});

test('a map that was never saved goes by its name in the editor', async () => {
  const lsp = await startLsp();
  const map = await liveMapAfter(lsp, 'untitled:Untitled-1', () => lsp.open('untitled:Untitled-1', CAVE));
  expect(map.name).toBe('Untitled-1');
  expect(map.drawing.rooms[0].location.uri).toBe('untitled:Untitled-1');
});

test('tells maps from other files', async () => {
  const lsp = await startLsp({ 'cave.json': CAVE, 'package.json': '{ "name": "x" }' });
  const formatOf = async (name) => {
    await lsp.open(name);
    return lsp.request('mapkit/format', { uri: lsp.uriOf(name) });
  };
  expect([await formatOf('cave.json'), await formatOf('package.json')]).toEqual(['mapkit', null]);
  expect(await lsp.request('mapkit/liveMap', { uri: lsp.uriOf('package.json') })).toBeNull();
});
