import { isRounded } from '../../model/numeral.js';
import { formatNumber } from '../../util/text.js';
import { asWritten } from '../as-written.js';
import { noMap } from '../shared/no-map.js';
import { type ForeignFile, importMap } from '../shared/pipeline.js';
import { fieldsOf, type PathChain, wordOf } from '../shared/value.js';
import type { Reading, ReadOptions } from '../source.js';
import { findRooms } from './find-rooms.js';
import { DATA_IMPORTER } from './guessers.js';
import { importRooms } from './import-rooms.js';
import { hasMoreValuesThan, placeOf, valueOfJson } from './json-value.js';
import { isSettings } from './room-candidates.js';
import { readTopLevelFields } from './top-level-fields.js';
import { ITEMS } from './vocabulary.js';

/** Recognising a shape takes far more memory for each value than reading a native map does. */
const MAX_VALUES = 1_500_000;
const SAMPLE_SIZE = 50;

const TOO_LARGE = {
  rule: 'limit',
  message: `This map has more than ${formatNumber(MAX_VALUES)} values, the limit for one that is not in mapkit's own format.`,
  help: 'Have its generator write a classic or full map, which may be far larger.',
} as const;

/** Reads parsed data that is in neither native form. Undefined if it has the shape of no map. */
export function inferMap(parsed: Reading & { readonly text: string }, options: ReadOptions): Reading | undefined {
  if (hasMoreValuesThan(MAX_VALUES, parsed.document)) {
    return findRooms(valueOfJson(parsed.document, SAMPLE_SIZE)) && noMap('json', TOO_LARGE);
  }
  const found = findRooms(valueOfJson(asWritten(parsed.document, parsed, isRounded)));
  if (!found) return undefined;
  const { map, unread, asides } = importRooms(found);
  const roomKeys = new Set([...found.passages.keys()].map(({ key }) => key));
  const among = fieldsOf(found.container).filter((field) => isSettings(field) || !roomKeys.has(field.key));
  const unreadAround = readTopLevelFields([...among, ...found.around.filter((field) => field !== found.edges)], map);
  const mentions = [...asides.values(), unreadAround].flat();
  const hasItems =
    map.rooms.some(({ items }) => items.length > 0) || mentions.some(({ key }) => ITEMS.test(wordOf(key)));
  const file: ForeignFile = {
    format: 'json',
    text: parsed.text,
    spansOf: (origins) => parsed.locate(origins.map((origin) => placeOf(origin as PathChain))),
  };
  return importMap(map, file, DATA_IMPORTER, { options, unread, asides, unreadAround, mentions, hasItems });
}
