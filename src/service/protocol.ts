// The messages between a service and its worker, and the worker's side of them. Each request gets one reply.
import type { ReadHost } from '../formats/host.js';
import { UserError } from '../util/user-error.js';
import { type LoadedMap, loadMapFiles, type MapFiles } from './map-files.js';
import { answer, type ParamsOf, type RequestName, type ResultOf } from './requests.js';

export interface ServiceRequest {
  readonly name: RequestName;
  readonly params: ParamsOf<RequestName>;
  /** Left out if they are those of the request before. */
  readonly files?: MapFiles | undefined;
}

export type ServiceReply =
  | { readonly result: ResultOf<RequestName> }
  | { readonly refusal: Pick<UserError, 'message' | 'status'> }
  | { readonly fault: string };

/** What a worker does with each message. The reply is for it to post back. */
export function createResponder(
  hostFor?: (files: MapFiles) => ReadHost,
): (request: ServiceRequest) => Promise<ServiceReply> {
  let map: Promise<LoadedMap>;
  return async ({ name, params, files }) => {
    if (files) map = loadMapFiles(files, hostFor?.(files));
    try {
      return { result: await answer(await map, name, params) };
    } catch (error) {
      // A clone of an error loses its class.
      if (error instanceof UserError) return { refusal: { message: error.message, status: error.status } };
      return { fault: error instanceof Error ? error.message : String(error) };
    }
  };
}
