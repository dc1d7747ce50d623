import { encodingName } from '../formats/encoding.js';
import type { DecodedText } from '../formats/source.js';
import { quote } from '../util/text.js';

/** The end of a sentence. Any bytes are valid in most legacy encodings, so only the author can tell a wrong label. */
export function changeToUtf8({ text, encoding }: DecodedText): string {
  const at = text.search(/[^\0-\x7f]/);
  const word = /\p{L}*[^\0-\x7f]\p{L}*/u.exec(text.slice(Math.max(0, at - 20), at + 20))?.[0];
  const sample = word === undefined ? '' : `; check that ${quote(word)} reads as it should`;
  return `from ${encodingName(encoding)} to UTF-8${sample}`;
}
