import { expect, test } from 'vitest';
import { startLsp } from '../support/lsp.js';

const mapTo = (room) =>
  JSON.stringify({ mapkit: 1, start: 'hall', rooms: { hall: { exits: { down: room } }, cellar: { ending: 'win' } } });

test('an exit to nowhere is underlined until it is mended', async () => {
  const lsp = await startLsp(
    { 'cave.json': mapTo('celar') },
    { flags: ['--stdio', `--clientProcessId=${process.pid}`] },
  );
  await lsp.open('cave.json');
  const dangling = (await lsp.findings('cave.json')).find(({ code }) => code === 'dangling-exit');
  expect(lsp.textAt('cave.json', dangling.range)).toBe('"celar"');
  await lsp.change('cave.json', mapTo('cellar'));
  expect((await lsp.findings('cave.json')).map(({ code }) => code)).not.toContain('dangling-exit');
});
