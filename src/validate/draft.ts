import { buildWorld } from '../model/build-world.js';
import { isObject } from '../model/document.js';
import type { Finding } from '../model/finding.js';
import type { MapDocument } from '../model/generated/map.js';
import type { World } from '../model/world.js';
import type { MapSource } from '../read/source.js';

/** A map made usable in spite of its schema errors. Document and world are undefined if it is no map at all. */
export interface Draft {
  readonly document: MapDocument | undefined;
  readonly world: World | undefined;
  readonly findings: readonly Finding[];
}

export function loadDraft(source: MapSource): Draft {
  const document = isObject(source.document) ? (source.document as MapDocument) : undefined;
  return { document, world: document && buildWorld(document, source.banks), findings: [] };
}
