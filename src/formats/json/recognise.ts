import { isObject } from '../../model/document.js';
import { inferMap } from '../infer/read.js';
import { readNative, refused } from '../mapkit/read.js';
import { hasFullMapShape, isSurelyFullMap, supplyVersion } from '../mapkit/unversioned.js';
import { isNativeFormat, type Reading, type ReadOptions } from '../source.js';
import { readTrizbortIo } from '../trizbort-io/read.js';
import { LIST_THE_PLACES } from '../unreadable.js';
import { knownKindOf, mayBeAMap, mayBeClassic } from './not-a-map.js';

const WRITE_A_MAP = 'Check that this is the right file; "mapkit init" writes a small map to start from.';
const UNREAD_SHAPE =
  'The file may hold a game, but not in a shape that mapkit reads: no rooms with exits that name one another were found.';
const NAME_THE_ROOMS =
  'Have each exit name the room that it leads to. Exits that go by coordinates, or are kept in another file, are not read.';
const COMPILED_INK = 'The file is a compiled ink story, which mapkit does not read.';

function imported(parsed: Reading, text: string, options: ReadOptions): Reading | undefined {
  const { from } = options;
  if (isNativeFormat(from)) return undefined;
  const bare = { ...parsed, text, findings: [] };
  const drawing = from === 'json' ? undefined : readTrizbortIo(bare, options);
  if (drawing) return { ...drawing, findings: parsed.findings.concat(drawing.findings) };
  return from === 'trizbort-io' ? undefined : inferMap({ ...parsed, text }, options);
}

function whyNoMap(document: unknown): string {
  if (isObject(document)) return 'The file holds no map: nothing in it looks like a room with exits.';
  if (Array.isArray(document)) return 'The file holds a list, and its entries do not look like rooms with exits.';
  const kind = typeof document === 'string' ? 'a piece of text' : typeof document === 'number' ? 'a number' : document;
  return `The file holds only ${kind}, where a map is an object of rooms by name.`;
}

/**
 * Decides what parsed JSON or YAML is: a native map, a map in someone else's shape, or no map.
 * The findings of `parsed` are kept. The result's `format` is the one that it would have as JSON.
 */
export function recognise(parsed: Reading, text: string, options: ReadOptions): Reading {
  const native = readNative(parsed, options);
  if (native) return native;

  const { document } = parsed;
  const { from } = options;
  const isForeign = from === 'json' || from === 'trizbort-io';
  const full = isObject(document) && !isForeign && hasFullMapShape(document) ? document : undefined;
  if (full && isSurelyFullMap(full)) return supplyVersion(parsed, full);
  if (isObject(document) && from === 'mapkit') return supplyVersion(parsed, document);

  const kind = isForeign ? undefined : knownKindOf(document);
  const notAMap = (message: string): Reading => ({
    ...refused({ ...parsed, format: from ?? 'json' }, message, WRITE_A_MAP),
    isNotAMap: true,
  });
  if (kind) return notAMap(`The file is ${kind}, not a map.`);

  if (isObject(document) && Object.hasOwn(document, 'inkVersion')) {
    const findings = [{ rule: 'not-read', path: [], message: COMPILED_INK, help: LIST_THE_PLACES } as const];
    return { ...parsed, format: 'json', document: undefined, findings, isNotAMap: true };
  }

  const foreign = imported(parsed, text, options);
  if (foreign) return foreign;
  if (full) return supplyVersion(parsed, full);
  if (isForeign) {
    const message = from === 'json' ? whyNoMap(document) : 'The file is not a Trizbort.io map.';
    return refused({ ...parsed, format: from }, message, 'Leave out --from, so that mapkit works out the format.');
  }
  if (!mayBeAMap(document)) return notAMap(whyNoMap(document));
  if (isObject(document) && (from === 'classic' || mayBeClassic(document))) return { ...parsed, format: 'classic' };
  const findings = [{ rule: 'not-read', path: [], message: UNREAD_SHAPE, help: NAME_THE_ROOMS } as const];
  return { ...parsed, format: 'json', document: undefined, findings };
}
