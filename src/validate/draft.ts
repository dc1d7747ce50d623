import { buildWorld } from '../model/build-world.js';
import { isObject, type JsonPath, pointerOf } from '../model/document.js';
import type { Finding } from '../model/finding.js';
import type { MapDocument } from '../model/generated/map.js';
import type { World } from '../model/world.js';
import type { MapSource } from '../read/source.js';
import { checkSchema } from './schema/check-schema.js';

/** A map made usable in spite of its schema errors. */
export interface Draft {
  readonly document: MapDocument;
  readonly world: World;
  readonly findings: readonly Finding[];
  /** True if a part that could not be read has been shut or left out. */
  readonly hasLosses: boolean;
  /** Whether a path lies in a stand-in, of which there is nothing more to tell the author. */
  isStandIn(path: JsonPath): boolean;
}

/** What is left of a file that holds no usable map: any findings beyond the reader's that say why. */
export interface NoDraft extends Pick<Draft, 'findings'> {
  readonly document?: undefined;
  readonly world?: undefined;
}

export function loadDraft(source: MapSource): Draft | NoDraft {
  if (!isObject(source.document)) return { findings: [] };
  const checked = source.world
    ? { document: source.document as MapDocument, diagnoses: [], lossy: [] }
    : checkSchema(source.document);
  if ('rule' in checked) return { findings: [checked] };
  const { document, diagnoses, lossy } = checked;
  const standIns = new Set(lossy.flatMap(({ standIn }) => standIn.map(({ path }) => pointerOf(path))));
  return {
    document,
    world: source.world ?? buildWorld(document, source.banks),
    findings: diagnoses.map(({ finding }) => finding),
    hasLosses: lossy.length > 0,
    isStandIn: (path) => standIns.size > 0 && path.some((_, at) => standIns.has(pointerOf(path.slice(0, at + 1)))),
  };
}
