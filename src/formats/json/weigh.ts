import type { Finding } from '../../model/finding.js';
import { formatNumber } from '../../util/text.js';
import { MAX_DEPTH, MAX_KEYS, MAX_VALUES, pastLimit, tooDeep } from '../limits.js';
import { COLON, COMMA, commentEnd, isCloser, isOpener, isQuote, stringEnd } from './scan.js';

// Roughly what a parsed map and its analysis take of the heap.
const BYTES_PER_CONTAINER = 100;
const BYTES_PER_VALUE = 40;
const SPLIT_THE_MAP = 'Check that this is the right file; if it is, split the map.';

/** The bytes of heap that parsing a text would take, or the limit that it passes. Builds none of it. */
export function weighJson(text: string): number | Finding {
  const keysAtDepth = new Int32Array(MAX_DEPTH + 1);
  let depth = 0;
  let containers = 0;
  let commas = 0;
  let inStrings = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 0x20) continue;
    if (isQuote(code)) {
      const last = stringEnd(text, at) - 1;
      inStrings += last - at;
      at = last;
    } else if (code === COMMA) commas++;
    else if (code === COLON) {
      if (++keysAtDepth[depth]! <= MAX_KEYS) continue;
      const message = `One object has more than ${formatNumber(MAX_KEYS)} keys, which is the limit.`;
      return pastLimit(message, SPLIT_THE_MAP);
    } else if (isOpener(code)) {
      if (++depth > MAX_DEPTH) return tooDeep(at);
      keysAtDepth[depth] = 0;
      containers++;
    } else if (isCloser(code)) depth = Math.max(0, depth - 1);
    else if (commentEnd(text, at) > at) at = commentEnd(text, at) - 1;
    // A stray slash, as of a comment that is never closed, stops the parser too.
    else if (text[at] === '/') break;
  }
  const values = commas + containers;
  if (values <= MAX_VALUES) return inStrings + values * BYTES_PER_VALUE + containers * BYTES_PER_CONTAINER;
  return pastLimit(`The file holds more than ${formatNumber(MAX_VALUES)} values, which is the limit.`, SPLIT_THE_MAP);
}
