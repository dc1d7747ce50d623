import { lazy } from '../util/memo.js';
import { UserError } from '../util/user-error.js';
import { type LoadedMap, loadMapFiles, type MapFiles } from './map-files.js';
import { answer, type ParamsOf, type RequestName, type ResultOf } from './requests.js';

/** One version of a map, which is read when first asked about. */
export interface ServedMap {
  /** Rejects with the signal's reason if that is aborted first. */
  ask<Name extends RequestName>(name: Name, params: ParamsOf<Name>, signal?: AbortSignal): Promise<ResultOf<Name>>;
}

export interface Service {
  /** A host that has read these files already may pass `loaded`, which spares its own thread a second reading. */
  open(files: MapFiles, loaded?: LoadedMap): ServedMap;
  /** Requests that are not answered, and any later ones, reject with a `UserError`. */
  close(): void;
}

/** Answers on the caller's thread, where nothing can interrupt a search: only a request yet to begin can be cancelled. */
export function createLocalService(): Service {
  const life = new AbortController();
  return {
    open(files, loaded) {
      const load = lazy(async () => loaded ?? loadMapFiles(files));
      return {
        async ask(name, params, signal) {
          const map = await load();
          signal?.throwIfAborted();
          life.signal.throwIfAborted();
          return answer(map, name, params);
        },
      };
    },
    close: () => life.abort(closedError()),
  };
}

export const closedError = (): UserError => new UserError('The analysis was stopped.');
