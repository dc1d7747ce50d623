// One HTTP request. Not `fetch`, which refuses some ports that a class's server may well be on.

import { once } from 'node:events';
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { jsonValueOf } from '../../model/document.js';
import { gather } from '../../node/load.js';

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Undefined if it is not JSON, or is far too long for a game of hangman. */
  readonly body: unknown;
}

const TIMEOUT_MS = 30_000;
const MAX_BYTES = 2 ** 20;

async function jsonOf(response: IncomingMessage): Promise<unknown> {
  const bytes = await gather(response, MAX_BYTES);
  return bytes && jsonValueOf(new TextDecoder().decode(bytes));
}

/** A POST of `fields` as JSON, or without them a GET. Throws the system's errors. */
export async function exchange(url: URL, fields?: object): Promise<Answer> {
  const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
    method: fields ? 'POST' : 'GET',
    headers: {
      Accept: 'application/json',
      'User-Agent': 'mapkit',
      ...(fields && { 'Content-Type': 'application/json' }),
    },
  });
  const timeOut = setTimeout(() => request.destroy(new Error('it took too long')), TIMEOUT_MS);
  // A fault after the headers is thrown by the body too, where it is handled.
  request.on('error', () => undefined);
  try {
    const [response] = (await once(request.end(fields && JSON.stringify(fields)), 'response')) as [IncomingMessage];
    return { status: response.statusCode!, headers: response.headers, body: await jsonOf(response) };
  } finally {
    clearTimeout(timeOut);
  }
}
