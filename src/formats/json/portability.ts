import type { Finding, Span } from '../../model/finding.js';
import { type FixVerb, type FixWords, fixWords } from '../../model/fix-words.js';
import { countOf } from '../../util/text.js';
import { encodingName, isUtf16 } from '../encoding.js';
import type { DecodedText } from '../source.js';
import type { Extension, Extensions } from './parse.js';

const WORDING: Record<Extension, readonly [one: string, many: string, cure: string, verb: FixVerb, rest: string]> = {
  comment: ['comment', 'comments', 'Remove each comment', 'Remove', '%'],
  'trailing-comma': ['trailing comma', 'trailing commas', 'Remove each comma before a closing bracket', 'Remove', '%'],
  'single-quotes': [
    'text in single quotes',
    'texts in single quotes',
    'Use double quotes',
    'Give',
    'double quotes to %',
  ],
  'python-word': [
    "use of Python's True, False or None",
    "uses of Python's True, False or None",
    'Write true, false and null',
    'Rewrite',
    '% as JSON',
  ],
  escape: [
    'Python escape',
    'Python escapes',
    "Write ' without a backslash, and \\xe9 as \\u00e9",
    'Rewrite',
    '% as JSON',
  ],
  tab: ['tab inside a text', 'tabs inside texts', 'Write a tab as \\t', 'Write', '% as \\t'],
  'odd-space': [
    'no-break space or other invisible character between values',
    'no-break spaces or other invisible characters between values',
    'Use ordinary spaces',
    'Replace',
    '%',
  ],
};

/** The fix has no patches, because the document stays the same: `fixMap` rewrites the text. */
function notPortable(fault: string, cure: string, words: FixWords, span: Span, safe = true): Finding {
  return {
    rule: 'not-portable',
    path: [],
    span,
    message: `${fault}, which a strict JSON reader refuses.`,
    help: `${cure}.`,
    fix: { safe, ...words, patches: [] },
  };
}

function ofEncoding({ text, encoding, byteOrderMark }: DecodedText): Finding[] {
  if (encoding === 'utf-8') {
    const cure = 'Save it as UTF-8 without the mark';
    const fault = 'The file starts with a byte-order mark';
    return byteOrderMark
      ? [notPortable(fault, cure, fixWords('Remove', 'the byte-order mark'), { start: 0, end: 1 })]
      : [];
  }
  const name = encodingName(encoding);
  const start = isUtf16(encoding) ? 0 : Math.max(0, text.search(/[\x80-\uffff]/));
  const words = fixWords('Change', `the encoding from ${name} to UTF-8`);
  return [notPortable(`The file is saved as ${name}`, 'Save it as UTF-8', words, { start, end: start + 1 })];
}

/** One finding for each reason why another engine could not load a classic map. */
export function checkPortability(decoded: DecodedText, liberties: Extensions = new Map()): Finding[] {
  const ofSyntax = [...liberties].map(([liberty, { first, count }]) => {
    const [one, many, cure, verb, rest] = WORDING[liberty];
    const counted = countOf(count, one, many);
    return notPortable(
      `The file has ${counted}`,
      cure,
      fixWords(verb, rest.replace('%', counted)),
      first,
      liberty !== 'comment',
    );
  });
  return [...ofEncoding(decoded), ...ofSyntax];
}
