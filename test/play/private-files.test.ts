import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { mapDataFor } from '../../src/play/store/data-folder.js';
import { recordWinner, winnersFile } from '../../src/play/store/winners.js';
import { ScoreFile } from '../../src/serve/score-file.js';
import { folderWith } from '../support/cli.js';

const modeOf = (path) => statSync(path).mode & 0o777;

test.each([
  ['new', undefined],
  ['open to all', { version: 1, players: [] }],
  ['open to all and damaged', '{"players": ['],
])("scores that are %s become the owner's alone", async (_, content) => {
  const folder = folderWith(content ? { 'scores.json': content } : {});
  if (content) chmodSync(join(folder, 'scores.json'), 0o644);
  await ScoreFile.open(folder).catch((error) => expect(error.message).toContain('is damaged'));
  expect(modeOf(join(folder, 'scores.json'))).toBe(0o600);
});

test("so are players' names, their folder and a kept copy", async () => {
  const data = { map: 'map.json', folder: join(folderWith(), 'data') };
  await recordWinner(data, { name: 'Ann', difficulty: 'expert', finishedAt: '2020-01-01T00:00:00.000Z' });
  const file = winnersFile(data);
  expect([modeOf(file.path), modeOf(dirname(file.path))]).toEqual([0o600, 0o700]);
  chmodSync(file.path, 0o644);
  file.read();
  expect([modeOf(file.path), modeOf(file.keepCopy())]).toEqual([0o600, 0o600]);
});

test("a map's old folder is closed, with the saves that nobody opens", () => {
  const root = folderWith();
  const { folder } = mapDataFor('map.json', root);
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o755);
  mapDataFor('map.json', root);
  expect(modeOf(folder)).toBe(0o700);
});
