import { createResponder } from '../../service/protocol.js';

const respond = createResponder(() => ({ loadBank: async () => ({ problem: 'it was not opened with the map' }) }));
self.onmessage = async ({ data }) => self.postMessage(await respond(data));
