// The other end of `createThreadService`.
import { resolve } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { MARK, withoutMark } from '../formats/encoding.js';
import type { ReadHost } from '../formats/host.js';
import type { MapFiles } from '../service/map-files.js';
import { createResponder } from '../service/protocol.js';
import { setCheckpoint } from '../util/budget.js';
import { bankPathOf } from './bank-path.js';
import { createReadHost } from './read-map.js';

function hostFor({ folder, unsaved }: MapFiles): ReadHost {
  const disk = createReadHost(folder);
  if (folder === undefined || !unsaved) return disk;
  const textAt = (name: string): string | undefined => {
    const text = /^[/\\]/.test(name) ? undefined : unsaved.get(resolve(bankPathOf(folder, name)));
    return text && withoutMark(text).text;
  };
  return {
    ...disk,
    async loadBank(name, label) {
      const text = textAt(name);
      return text === undefined ? disk.loadBank!(name, label) : { text };
    },
    async loadBeside(path, mostBytes) {
      const text = textAt(path);
      // The mark overrules any encoding that the file declares.
      return text === undefined ? disk.loadBeside!(path, mostBytes) : Buffer.from(MARK + text);
    },
  };
}

setCheckpoint(() => {
  if (Atomics.load(workerData as Int32Array, 0) === 1) throw new Error('The search was interrupted.');
});

const respond = createResponder(hostFor);
parentPort!.on('message', async (request) => parentPort!.postMessage(await respond(request)));
