// The links of one passage: those in brackets, and the macros that do the same with plain arguments.
import type { Span } from '../../model/finding.js';
import { BRACKET_LINK, decodeEntities, STRING, splitLink, stringIn } from './markup.js';

export interface TweeLink {
  /** `include` shows another passage inside this one. The target of a `computed` link is known only in play. */
  readonly kind: 'link' | 'include' | 'back' | 'computed';
  readonly label: string;
  readonly target: string;
  readonly at: Span;
}

export interface Dialect {
  readonly isHarlowe: boolean;
  has(passage: string): boolean;
}

const ARGUMENTS = `((?:${STRING}|(?!<<|>>)[^"']){0,500})`;
const SUGARCUBE = new RegExp(
  String.raw`<<(link(?:append|prepend|replace)?|button|click|choice|goto|include|display|actions|back|return)(?![\w-])${ARGUMENTS}>>`,
  'g',
);
const HARLOWE = new RegExp(
  String.raw`\(([\w-]{1,30}):((?:\s*(?:${STRING})\s*,?){0,20})\s*(\)|\(history: ?\)'s last|)`,
  'g',
);
const CHAPBOOK = new RegExp(String.raw`\{(embed passage(?: named)?|link to|back link)(?::\s*(${STRING}))?`, 'g');
const OTHER_LINKS = new RegExp(
  String.raw`\bdata-passage=(${STRING})|\b(?:Engine\.play|story\.show)\((${STRING})\)|\[img\[[^[\]]*\]\[([^[\]]+)\]`,
  'g',
);
const WORD = new RegExp(String.raw`${STRING}|\S+`, 'g');
const STRINGS = new RegExp(STRING, 'g');

const HARLOWE_LINKS = /^(link|linkreveal|click|mouseover|mouseout)goto$/;
const HARLOWE_LABELS = /^(link|linkreveal|linkrepeat|linkrerun|linkreplace|click)$/;
const WEB_ADDRESS = /^\s*(\w+:\/\/|mailto:)/;
const EXPRESSION = /^\s*[$_`]\w|\w\(.*\)|\([\w-]+:|["']\s*\+|\+\s*["']/;

/** What one piece of markup says. `opener` is a label that a later jump belongs to. */
type Found = {
  readonly kind: TweeLink['kind'] | 'opener';
  readonly label?: string | undefined;
  readonly target?: string;
};

function toward(code: string, label?: string, kind: TweeLink['kind'] = 'link'): Found[] {
  if (/^`?passage\(\)`?$/.test(code)) return [];
  if (/^`?previous\(\)`?$/.test(code)) return [{ kind: 'back', label }];
  const target = stringIn(code) ?? (/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u.test(code) ? code : undefined);
  return [target === undefined ? { kind: 'computed' } : { kind, label, target }];
}

function inBrackets(inside: string, { isHarlowe, has }: Dialect): Found[] {
  const [written, target] = splitLink(inside);
  const label = (isHarlowe ? undefined : stringIn(written.trim())) ?? written.trim();
  if (has(target)) return [{ kind: 'link', label, target }];
  const bare = target.trim();
  if (bare === '' || WEB_ADDRESS.test(bare)) return [];
  // Harlowe takes the spaces for part of the name, and the other formats drop them.
  if (!isHarlowe && has(bare)) return [{ kind: 'link', label, target: bare }];
  if (EXPRESSION.test(bare) || (!isHarlowe && stringIn(bare) !== undefined)) return toward(bare, label);
  return [{ kind: 'link', label, target: isHarlowe ? target : bare }];
}

function inSugarCube(name: string, code: string, dialect: Dialect): Found[] {
  const isInclude = name === 'include' || name === 'display';
  if (/^\s*\[(\[|img)/.test(code)) {
    const [link] = isInclude ? [...code.matchAll(BRACKET_LINK)] : [];
    return link ? inBrackets(link[1]!, dialect).map((found) => ({ ...found, kind: 'include' })) : [];
  }
  const words = code.match(WORD) ?? [];
  const [first = '', second] = words;
  const text = (word: string): string => decodeEntities(stringIn(word) ?? word);
  if (isInclude) return toward(first, undefined, 'include');
  if (name === 'goto') return toward(code.trim());
  if (name === 'choice') return toward(first, text(second ?? first));
  if (name === 'actions') return words.flatMap((word) => toward(word, text(word)));
  if (second !== undefined && !/^link./.test(name)) return toward(second, text(first));
  return [{ kind: name === 'back' || name === 'return' ? 'back' : 'opener', label: text(first) || undefined }];
}

function inHarlowe(spelling: string, code: string, after: string): Found[] {
  const name = spelling.toLowerCase().replace(/[-_]/g, '');
  const strings = (code.match(STRINGS) ?? []).map((string) => stringIn(string)!);
  const [label] = strings;
  if (name === 'undo' || name === 'linkundo') return [{ kind: 'back', label }];
  if (HARLOWE_LABELS.test(name)) return [{ kind: 'opener', label }];
  const isLink = HARLOWE_LINKS.test(name);
  if (!isLink && !['goto', 'redirect', 'display', 'linkstorylet'].includes(name)) return [];
  if (after.includes('history')) return [{ kind: 'back', label }];
  if (after !== ')' || label === undefined || name === 'linkstorylet') return [{ kind: 'computed' }];
  return [
    { kind: name === 'display' ? 'include' : 'link', label: isLink ? label : undefined, target: strings.at(-1)! },
  ];
}

function inChapbook(name: string, code = ''): Found[] {
  if (name === 'back link') return [{ kind: 'back' }];
  return WEB_ADDRESS.test(code.slice(1)) ? [] : toward(code, undefined, name === 'link to' ? 'link' : 'include');
}

/** `body` has its comments blanked, and starts at `offset` in the file. */
export function linksIn(body: string, offset: number, dialect: Dialect): TweeLink[] {
  const scan = (pattern: RegExp, read: (groups: string[], index: number) => Found[]): (Found & { at: Span })[] =>
    [...body.matchAll(pattern)].flatMap(({ 0: whole, index, ...groups }) => {
      const at = { start: offset + index, end: offset + index + whole.length };
      return read([groups[1]!, groups[2]!, groups[3]!], index).map((found) => ({ ...found, at }));
    });
  const isIncluded = (index: number): boolean =>
    /<<(include|display)\s+$/.test(body.slice(Math.max(0, index - 20), index));
  const found = [
    ...scan(BRACKET_LINK, ([inside], index) => (isIncluded(index) ? [] : inBrackets(inside!, dialect))),
    ...scan(SUGARCUBE, ([name, code]) => inSugarCube(name!, code!, dialect)),
    ...scan(HARLOWE, ([name, code, after]) => inHarlowe(name!, code!, after!)),
    ...scan(CHAPBOOK, ([name, code]) => inChapbook(name!, code)),
    ...scan(OTHER_LINKS, ([attribute, call, image]) =>
      image ? inBrackets(image, dialect) : toward(attribute ?? call!),
    ),
  ].sort((a, b) => a.at.start - b.at.start);

  const links: TweeLink[] = [];
  let opener: string | undefined;
  for (const { kind, label, target = '', at } of found) {
    if (kind !== 'opener')
      links.push({ kind, label: label ?? opener ?? (kind === 'back' ? 'back' : target), target, at });
    opener = kind === 'opener' ? label : undefined;
  }
  return links;
}

/** Every quoted string in a piece of code, since one may be the name of a passage. */
export function stringsIn(body: string): string[] {
  const starts = new RegExp(String.raw`(?<=[(\[,:=]\s{0,9}|(?:to|is|<<[\w-]{1,30}) )(?:${STRING})`, 'g');
  return (body.match(starts) ?? []).map((string) => stringIn(string)!);
}
