// A Twee file cut into its passages.
import { isObject, type JsonObject, jsonValueOf } from '../../model/document.js';
import type { Span } from '../../model/finding.js';

/** The names that Twine and its story formats keep for themselves. */
export const SPECIAL_NAME =
  /^(Story(Title|Data|Init|Author|Menu|Subtitle|Banner|Caption|Interface|Share|Settings|Includes|DisplayTitle)|Passage(Ready|Done|Header|Footer)|Menu(Options|Share|Story))$/;
const SPECIAL_TAG = /^(script|stylesheet|widget|init|(debug-)?(header|footer|startup)|annotation|Twine\..*)$/;

export interface TweePassage {
  readonly name: string;
  readonly tags: readonly string[];
  readonly position: [x: number, y: number] | undefined;
  readonly hasBadMetadata: boolean;
  /** With the file's own line endings. */
  readonly body: string;
  readonly bodyStart: number;
  /** Its name in the header. */
  readonly at: Span;
}

export function isSpecial({ name, tags }: TweePassage): boolean {
  return SPECIAL_NAME.test(name) || tags.some((tag) => SPECIAL_TAG.test(tag));
}

export function jsonObjectIn(text: string): JsonObject | undefined {
  const value = jsonValueOf(text);
  return isObject(value) ? value : undefined;
}

const unescaped = (text: string): string => text.replace(/\\(.)/g, '$1');

/** Where the name ends: after its last character that is escaped or not a space, before any tags or metadata. */
function nameEnd(header: string): number {
  let end = 0;
  for (let at = 0; at < header.length && !'[{'.includes(header[at]!); at++) {
    if (header[at] === '\\') end = ++at + 1;
    else if (header[at]!.trim() !== '') end = at + 1;
  }
  return end;
}

function passageOf(header: string, start: number, body: string, bodyStart: number): TweePassage {
  // Twee2, an older dialect, ends a header with <x,y>.
  const oldPosition = /<(-?[\d.]{1,20},-?[\d.]{1,20})>\s*$/.exec(header);
  const line = header.slice(0, oldPosition?.index);
  const end = nameEnd(line);
  const [, tags = '', metadata = ''] = /^(?:\[([^\]]*)\])?(.*)/s.exec(line.slice(end).trim())!;
  const fields = metadata === '' ? {} : jsonObjectIn(metadata);
  const written = fields?.position ?? oldPosition?.[1];
  const [x, y] = (typeof written === 'string' ? written : '').split(',').map(Number.parseFloat);
  return {
    name: unescaped(line.slice(0, end)),
    tags: unescaped(tags).split(/\s+/).filter(Boolean),
    position: Number.isFinite(x) && Number.isFinite(y) ? [Math.round(x!), Math.round(y!)] : undefined,
    hasBadMetadata: fields === undefined,
    body,
    bodyStart,
    at: { start, end: start + end },
  };
}

export function passagesIn(text: string): TweePassage[] {
  const headers = [...text.matchAll(/(?<![^\r\n])(::[ \t]*)([^\r\n]*)/g)];
  return headers.map(({ 0: line, 1: colons, 2: header, index }, number) => {
    const bodyStart = index + line.length;
    return passageOf(header!, index + colons!.length, text.slice(bodyStart, headers[number + 1]?.index), bodyStart);
  });
}
