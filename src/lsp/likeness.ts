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
const COMPASS_EXIT = /\b(north|south|east|west)["']? ?: ?["']?\p{L}/iu;
const STORY = /^::[ \t]*(Start|StoryData|StoryTitle)\b|<tw-storydata\s/m;

const hasMapField = (text: string): boolean =>
  [VERSION, CLASSIC_FIELD, START_ROOM, EXITS].some((sign) => sign.test(text));

const speaksOfRooms = (text: string): boolean => hasMapField(text) || COMPASS_EXIT.test(text);

/** For want of anything better, the readers of data take `{}` and `{ "start": "node ." }` for maps. */
function isConvincing(text: string, { format, reports }: MapCheck): boolean {
  const isData = isNativeFormat(format) || format === 'json' || format === 'yaml';
  return !isData || hasMapField(text) || reports.some(({ rooms, exits }) => rooms > 1 && exits > 0);
}

function signOfJson(text: string): FormatName | undefined {
  if (!JSON_OPENING.test(text)) return undefined;
  if (VERSION.test(text)) return 'mapkit';
  if (CLASSIC_FIELD.test(text) || START_ROOM.test(text)) return 'classic';
  return EXITS.test(text) || COMPASS_EXIT.test(text) ? 'json' : undefined;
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
