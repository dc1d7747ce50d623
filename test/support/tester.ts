import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readMapFile } from '../../src/node/read-map.js';
import { attachTester } from '../../src/play/tester/tester.js';
import { Session } from '../../src/session/session.js';
import { validate } from '../../src/validate/validate.js';
import { folderWith } from './cli.js';
import { textOf } from './play.js';

/** For `expect.poll`: long, because it only ends a hang. */
export const PATIENTLY = { timeout: 60_000, interval: 20 };

/** A play-tester on a file of its own. `type` gives the reply to its last line, and `notices` all that was announced. */
export async function testing(map, { name = 'map.json', files = {}, spoilers = true, live = false } = {}) {
  const path = join(folderWith({ [name]: map, ...files }), name);
  const session = new Session(validate(await readMapFile(path)));
  const tester = attachTester(session, { path, readOptions: {}, spoilers, live });
  onTestFinished(() => tester.close());
  const announced = [];
  session.onNotice((paragraphs) => announced.push(...paragraphs));
  return {
    path,
    session,
    tester,
    notices: () => textOf(announced),
    room: () => session.world.roomIds[session.game.state.room],
    file: () => readFileSync(path, 'utf8'),
    type: async (...lines) => textOf((await Promise.all(lines.map((line) => session.submit(line)))).at(-1)),
  };
}

/** The moves of a route in which repeats are summed up. */
export function movesIn(route) {
  return route.split(', ').flatMap((part) => {
    const [move, times = 1] = part.split(' ×');
    return new Array(Number(times)).fill(move);
  });
}
