// The other end of `createThreadService`.
import { parentPort } from 'node:worker_threads';
import { createResponder } from '../service/protocol.js';

const respond = createResponder();
parentPort!.on('message', async (request) => parentPort!.postMessage(await respond(request)));
