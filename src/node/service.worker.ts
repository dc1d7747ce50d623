// The other end of `createThreadService`.
import { parentPort } from 'node:worker_threads';
import { createResponder } from '../service/protocol.js';
import { createReadHost } from './read-map.js';

const respond = createResponder(createReadHost());
parentPort!.on('message', async (request) => parentPort!.postMessage(await respond(request)));
