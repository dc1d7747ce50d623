import type { ReadableFormat, ReaderDescriptor } from './descriptor.js';
import { type FormatName, formatNamed, READABLE_FORMATS } from './formats.js';

/** The format whose reader a file goes to. Several formats share JSON's, and `json` stands for them all. */
const languageOfFormat = ({ name, reader }: ReadableFormat<FormatName>): FormatName =>
  reader === 'json' ? 'json' : name;

/** Undefined for a format in JSON. */
export function readerOf(format: string): ReaderDescriptor | undefined {
  const { reader } = formatNamed(format);
  return reader === 'json' ? undefined : reader;
}

/** A file's ending in lower case, with its dot. A name that only starts with a dot has none. */
export const endingOf = (file: string): string => /(?<=[^/\\])\.[^./\\]*$/.exec(file)?.[0].toLowerCase() ?? '';

const formatWithEnding = (ending: string): ReadableFormat<FormatName> | undefined =>
  READABLE_FORMATS.find(({ endings }) => endings.includes(ending));

/** Whether a search of a folder takes a file of this name for a map. */
export function hasMapEnding(file: string): boolean {
  const ending = endingOf(file);
  const format = formatWithEnding(ending);
  return format !== undefined && !format.unsoughtEndings?.includes(ending);
}

export const isTweeFile = (file: string): boolean => /^\.tw(ee)?$/.test(endingOf(file));

const SAMPLE_LENGTH = 65_536;

/** What a text is written in, to judge by its first lines. JSON if nothing else fits. */
export function languageOfText(text: string): FormatName {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const firstLine = /^[ \t]*([^\s#].*)/m.exec(sample)?.[1] ?? '';
  if (/^([{[]|\/[/*])/.test(firstLine)) return 'json';
  const signs = READABLE_FORMATS.flatMap(({ name, reader }) =>
    reader !== 'json' && reader.sign ? [{ name, sign: reader.sign }] : [],
  );
  return (
    signs.sort((a, b) => b.sign.weight - a.sign.weight).find(({ sign }) => sign.matches(sample, firstLine))?.name ??
    'json'
  );
}

export function languageOf(from: string | undefined, file: string, text: string): FormatName {
  const format = from === undefined ? formatWithEnding(endingOf(file)) : formatNamed(from);
  return format ? languageOfFormat(format) : languageOfText(text);
}
