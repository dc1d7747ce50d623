// The names in braces in a map's texts.
import type { JsonPath } from '../model/document.js';
import type { MapDocument } from '../model/generated/map.js';
import { eachWrittenName } from '../semantics/written-names.js';
import { addTo } from '../util/groups.js';
import { memoised } from '../util/memo.js';

/** By name, the texts of a full map that have it, whether or not it is a counter. */
export const placeholdersOf = memoised((document: MapDocument): ReadonlyMap<string, readonly JsonPath[]> => {
  const texts = new Map<string, JsonPath[]>();
  eachWrittenName(document, true, ({ name, path, as }) => {
    if (as === 'placeholder') addTo(texts, name, [...path]);
  });
  return texts;
});
