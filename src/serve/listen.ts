import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { causeOf } from '../node/files.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { createApp, type ServerOptions } from './app.js';

export interface Listener {
  readonly url: string;
  /** Stops listening, and resolves once the requests under way are answered. */
  close(): Promise<void>;
}

// These bound what slow or idle clients can hold.
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 20_000, connectionsCheckingInterval: 5000 };
const MAX_CONNECTIONS = 10_000;
const CLOSING_GRACE_MS = 2000;

function whyNotListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Give another with --port, or --port 0 for any free one.`;
    case 'EACCES':
      return `You are not allowed to listen on port ${port}. Give a higher one with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${quote(host)} is not an address of this computer. Give --host 127.0.0.1, or 0.0.0.0 for all of them.`;
    default:
      return `Cannot listen on ${quote(host)}, port ${port}: ${causeOf(error)}.`;
  }
}

export async function listen(service: ServerOptions, host: string, port: number): Promise<Listener> {
  const server = createServer(TIMEOUTS, getRequestListener(createApp(service).fetch));
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new UserError(whyNotListening(error, host, port));
  });
  server.on('error', (error) => service.report(`Cannot accept a connection: ${causeOf(error)}.`));
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const impatience = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(impatience);
    },
  };
}
