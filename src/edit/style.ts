// Writes new values the way that the author writes them.

import { isQuote, PYTHON_WORDS, skipBlank } from '../formats/json/scan.js';
import { isObject } from '../model/document.js';
import { unicodeEscape } from '../util/text.js';
import { newlineOf } from './spacing.js';

export interface Style {
  readonly newline: string;
  /** One level of indentation. */
  readonly step: string;
  readonly quote: string;
  readonly colon: string;
  /** Between entries on one line. */
  readonly comma: string;
  /** Inside the braces of an object on one line. */
  readonly padding: string;
  readonly hasObjectsOnOneLine: boolean;
  readonly hasPythonWords: boolean;
  /** As Python's json.dump writes: ASCII only, with escapes for the rest. */
  readonly escapesAccents: boolean;
}

/** How a new object is spread over lines: not at all, only itself, or with the objects in it too. */
export type LineBreaking = 'none' | 'outer' | 'all';

const SAMPLE_LENGTH = 65_536;
const OBJECT_ON_ONE_LINE = /: ?\{ ?["']/;

export function detectStyle(text: string): Style {
  const top = skipBlank(text, 0);
  const sample = text.slice(top, top + SAMPLE_LENGTH);
  const firstKey = skipBlank(text, top + 1);
  const quote = isQuote(text.charCodeAt(firstKey)) ? text[firstKey]! : '"';
  const colon = /["']( ?: ?)/.exec(sample)?.[1] ?? ': ';
  return {
    newline: newlineOf(text),
    step: /[\r\n]([ \t]+)["']/.exec(sample)?.[1] ?? '  ',
    quote,
    colon,
    comma: colon.endsWith(' ') ? ', ' : ',',
    padding: /\{ ["']/.test(sample) ? ' ' : '',
    hasObjectsOnOneLine: OBJECT_ON_ONE_LINE.test(sample) || !/[\r\n]/.test(sample.trimEnd()),
    hasPythonWords: quote === "'" && /': ?(True|False|None)\b/.test(sample),
    escapesAccents: /\\u(?!00[0-7])[\da-f]{4}/i.test(sample) && !/[\x80-\uffff]/.test(sample),
  };
}

export function writeString(value: string, { quote, escapesAccents }: Style): string {
  const json = JSON.stringify(value).replace(escapesAccents ? /[\x7f-\uffff]/g : /[\x7f-\x9f]/g, unicodeEscape);
  if (quote === '"') return json;
  const inner = json.slice(1, -1).replace(/\\.|'/g, (found) => (found === "'" ? "\\'" : found === '\\"' ? '"' : found));
  return `'${inner}'`;
}

function writeWord(value: unknown, { hasPythonWords }: Style): string {
  const json = JSON.stringify(value);
  return (hasPythonWords && [...PYTHON_WORDS].find(([, word]) => word === json)?.[0]) || json;
}

/** `indent` is that of the line on which the value starts. */
export function writeValue(value: unknown, style: Style, spread: LineBreaking, indent: string): string {
  if (typeof value === 'string') return writeString(value, style);
  if (Array.isArray(value)) return `[${value.map((entry) => writeValue(entry, style, 'none', '')).join(style.comma)}]`;
  if (!isObject(value)) return writeWord(value, style);
  const inner = indent + style.step;
  const members = Object.entries(value).map(([key, entry]) => {
    return writeString(key, style) + style.colon + writeValue(entry, style, spread === 'all' ? 'all' : 'none', inner);
  });
  if (members.length === 0) return '{}';
  if (spread === 'none') return `{${style.padding}${members.join(style.comma)}${style.padding}}`;
  return `{${members.map((member) => style.newline + inner + member).join(',')}${style.newline}${indent}}`;
}

/** How to spread a new object beside, or in place of, the value that is written as `model`. */
export function chooseLineBreaking(model: string | undefined, { hasObjectsOnOneLine }: Style): LineBreaking {
  if (model === undefined) return hasObjectsOnOneLine ? 'none' : 'all';
  if (!/[\r\n]/.test(model)) return 'none';
  return hasObjectsOnOneLine ? 'outer' : 'all';
}
