import { type FormatName, isNativeFormat } from './source.js';

/** The languages that a map can be written in. Several formats share JSON. */
export type Language = Exclude<FormatName, 'classic' | 'mapkit' | 'trizbort-io'>;

const BY_ENDING = new Map<string, Language>([
  ['.json', 'json'],
  ['.jsonc', 'json'],
  ['.json5', 'json'],
  ['.yaml', 'yaml'],
  ['.yml', 'yaml'],
  ['.py', 'python'],
  ['.pyw', 'python'],
  ['.trizbort', 'trizbort'],
  ['.xml', 'trizbort'],
  ['.twee', 'twee'],
  ['.tw', 'twee'],
]);

/** Read when they are named, but too seldom maps for a search to open them. */
const UNSOUGHT_ENDINGS = ['.pyw', '.xml'];

/** A file's ending in lower case, with its dot. A name that only starts with a dot has none. */
const endingOf = (file: string): string => /(?<=[^/\\])\.[^./\\]*$/.exec(file)?.[0].toLowerCase() ?? '';

/** Whether a search of a folder takes a file of this name for a map. */
export function hasMapEnding(file: string): boolean {
  const ending = endingOf(file);
  return BY_ENDING.has(ending) && !UNSOUGHT_ENDINGS.includes(ending);
}

const SAMPLE_LENGTH = 65_536;
const PYTHON_LINE =
  /^(def \w+\(|class \w+[(:]|import \w|from [\w.]+ import |[\w.]+(: ?[\w[\], ]{1,60})? ?= ?[{[]|print\()/m;
const YAML_LINE = /^(---|%YAML|- |[^\s:][^:]{0,200}:(\s|$))/;

/** What a text is written in, to judge by its first lines. JSON if nothing else fits. */
export function languageOfText(text: string): Language {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const first = /^[ \t]*([^\s#].*)/m.exec(sample)?.[1] ?? '';
  if (/^([{[]|\/[/*])/.test(first)) return 'json';
  if (first.startsWith('<')) return 'trizbort';
  if (/^::/m.test(sample)) return 'twee';
  if (PYTHON_LINE.test(sample)) return 'python';
  return YAML_LINE.test(first) ? 'yaml' : 'json';
}

export function languageOf(from: FormatName | undefined, file: string, text: string): Language {
  if (isNativeFormat(from) || from === 'trizbort-io') return 'json';
  return from ?? BY_ENDING.get(endingOf(file)) ?? languageOfText(text);
}
