// Types the winning play that mapkit found on paper into real Python. The test must spy on write-rules.ts.
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { vi } from 'vitest';
import { pathTo } from '../../src/formats/python/play/graph.js';
import { writeRules } from '../../src/formats/python/rules/write-rules.js';
import { readMapFile } from '../../src/node/read-map.js';
import { validate } from '../../src/validate/validate.js';

const plain = (text) => text.replace(/\s+/g, ' ').trim();

/** `last` is what the program said on paper in the winning turn, and `output` all that Python printed. */
export async function replayWin(path) {
  vi.mocked(writeRules).mockClear();
  const { verdict } = validate(await readMapFile(path), {}).report;
  const game = vi.mocked(writeRules).mock.lastCall?.[0];
  const win = game?.finales.wins.flatMap(({ finales }) => finales).find(({ step }) => !step.from.isImagined);
  if (!win) return { verdict };
  const commands = [...game.intro.slice(1), ...pathTo(win.last)].map(({ command }) => command);
  const { stdout, stderr } = spawnSync('python3', ['-B', '-X', 'utf8', path], {
    cwd: dirname(path),
    input: `${commands.join('\n')}\n`,
    encoding: 'utf8',
    timeout: 100_000,
  });
  // A game that says that it is won and goes on runs out of input.
  const error = win.last.to ? stderr.replace(/^[\s\S]*EOFError.*\n/, '') : stderr;
  return { verdict, commands, last: win.lines.map(({ text }) => plain(text)), output: plain(stdout), error };
}
