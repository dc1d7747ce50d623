// Whether a document is a map. An editor sends every JSON, YAML and Python file, so the burden of proof is on the file.
import { endingOf, isTweeFile, languageOf } from '../formats/detect.js';
import { type FormatName, READABLE_FORMATS } from '../formats/formats.js';
import { isNativeFormat } from '../formats/source.js';
import type { MapCheck } from '../service/check.js';

const JSON_OPENING = /^\s*([{[#]|\/[/*])/;
const VERSION = /(?<![\w-])mapkit["']?\s{0,20}:\s{0,20}\d/;
const CLASSIC_FIELD = /\b(roomtype|mustvisit)["']?\s{0,20}:/;
const START_ROOM = /["']start["']\s{0,20}:\s{0,20}\{\s{0,80}["'](description|exits)["']/;
const EXITS = /(?<![\w-])exits["']?\s{0,20}:\s{0,20}[{[\r\n]/;
const COMPASS_EXIT = /(?<![\w-])(?:north|south|east|west)["']? ?: ?["']?(\p{L}[\p{L}\p{N}_]{0,40})/giu;
const DESCRIPTION = /\bdescription["']?\s{0,20}:/;
const MAX_EXITS_TRIED = 20;
const STORY = /^::[ \t]*(Start|StoryData|StoryTitle)\b|<tw-storydata\s/m;

/** Many things have "exits", so that field alone is no sign. */
function hasMapField(text: string): boolean {
  if ([VERSION, CLASSIC_FIELD, START_ROOM].some((sign) => sign.test(text))) return true;
  return EXITS.test(text) && (DESCRIPTION.test(text) || text.search(COMPASS_EXIT) >= 0);
}

/** Whether a direction leads to a name that is a key too, as `north: hall` may and `north: Scotland` does not. */
function hasCompassExit(text: string): boolean {
  let tried = 0;
  for (const [, word] of text.matchAll(COMPASS_EXIT)) {
    if (new RegExp(String.raw`(?<![\p{L}_])${word}(?!\p{L})[^\n:,{}"']{0,40}["']?\]? ?[:=]`, 'u').test(text))
      return true;
    if (++tried === MAX_EXITS_TRIED) break;
  }
  return false;
}

const speaksOfRooms = (text: string): boolean => hasMapField(text) || hasCompassExit(text);

/** For want of anything better, the readers of data take `{}` and `{ "start": "node ." }` for maps. */
function isConvincing(text: string, { format, reports }: MapCheck): boolean {
  const isData = isNativeFormat(format) || format === 'json' || format === 'yaml';
  return !isData || hasMapField(text) || reports.some(({ rooms, exits }) => rooms > 1 && exits > 0);
}

function signOfJson(text: string): FormatName | undefined {
  if (!JSON_OPENING.test(text)) return undefined;
  if (VERSION.test(text)) return 'mapkit';
  if (CLASSIC_FIELD.test(text) || START_ROOM.test(text)) return 'classic';
  return speaksOfRooms(text) ? 'json' : undefined;
}

/** The format that a text shows signs of, whether or not it parses. */
export function signOf(file: string, text: string): FormatName | undefined {
  const language = languageOf(undefined, file, text);
  switch (language) {
    case 'json':
      return signOfJson(text);
    case 'twee':
      return isTweeFile(file) || STORY.test(text) ? language : undefined;
    case 'trizbort':
      return /<trizbort\b/.test(text) ? language : undefined;
    case 'ifm':
      return language;
    default:
      return speaksOfRooms(text) ? language : undefined;
  }
}

/** Whether a document is worth reading to see. */
export function mayBeMap(file: string, text: string): boolean {
  const ending = endingOf(file);
  return READABLE_FORMATS.some(({ endings }) => endings.includes(ending)) || signOf(file, text) !== undefined;
}

/** While a text does not parse, it is taken for what it was when it last did, unless it has gained a sign since. */
export class Likeness {
  #lastParsed: { readonly sign: FormatName | undefined; readonly format: FormatName | undefined } | undefined;

  /** Undefined for what is no map. */
  formatOf(file: string, text: string): FormatName | undefined {
    const sign = signOf(file, text);
    if (!this.#lastParsed || isTweeFile(file)) return sign;
    return sign === this.#lastParsed.sign || sign === undefined ? this.#lastParsed.format : sign;
  }

  /** Takes note of what a text was read as, and says whether its findings are to be shown. */
  accepts(file: string, text: string, check: MapCheck): boolean {
    const { kind, format, isNotAMap, files } = check;
    if (!/\S/.test(text) && files.length === 1) {
      this.#lastParsed = undefined;
      return false;
    }
    if (kind === 'unparsed') {
      // A game made of classes has no sign that one could tell from other code, so its reader decides.
      const isGame = format === 'python' && !isNotAMap && !this.#lastParsed;
      return isGame || this.formatOf(file, text) !== undefined;
    }
    const isMap = kind === 'map' && isConvincing(text, check);
    this.#lastParsed = { sign: signOf(file, text), format: isMap && format !== 'unknown' ? format : undefined };
    return isMap;
  }
}
