// Users' text as SugarCube source.
import { printableJson, unicodeEscape } from '../../util/text.js';
import { encodeText } from '../shared/encoded-text.js';

/** The names that Twine and its story formats keep for themselves. */
const SPECIAL_NAME =
  /^(Story(Title|Data|Init|Author|Menu|Subtitle|Banner|Caption|Interface|Share|Settings|Includes|DisplayTitle)|Passage(Ready|Done|Header|Footer)|Menu(Options|Share|Story))$/;
/** Whatever begins a piece of markup, a web address, a variable or a passage, and spaces that would be trimmed. */
const MARKUP =
  /[[\]{}<>&$_\\`|@*%\p{Cs}]|([/'"=~^-])(?=\1)|(?<=\()[\w-](?=[\w-]*:)|\?(?=\w)|(?<=\w):(?=\S)|^[!#:\s]|\s$|(?!\n)[\p{Cc}\u2028\u2029]/gmu;
/** A header is one line, compilers trim it, and SugarCube decodes its entities once too often. */
const OUTSIDE_HEADER = /[\p{Cc}\p{Cs}\u2028\u2029]|^\s|\s$|&(?=#?\w+;)/gu;
/** The story's name is also pasted into a string in SugarCube's script, where a backslash would be code. */
const OUTSIDE_NAME = new RegExp(String.raw`${OUTSIDE_HEADER.source}|\\|^:(?=:)`, 'gu');
const FITS_BRACKETS = /^[\p{L}\p{N}](?:[\p{L}\p{N} _,.'-]*[\p{L}\p{N}])?$/u;

/** The passages that a written story has besides its rooms and SugarCube's own. */
export const OWN_PASSAGES = { widgets: 'StoryWidgets', won: 'StoryWon', lost: 'StoryLost' };

const entityOf = (character: string): string => `&#${character.charCodeAt(0)};`;

export function prose(text: string): string {
  return text.replace(MARKUP, (found) => (found === '\n' || found === '\t' ? found : entityOf(found)));
}

/** A string in a macro or an expression. Its brackets are escaped too, since they could end either. */
export function script(text: string): string {
  return printableJson(text).replace(/[<>[\]/]|(?<=\\)"(?=.)|\((?=[\w-]*:)/g, (found) =>
    found === '"' ? 'u0022' : unicodeEscape(found),
  );
}

/** For text that a number will follow, whose first character may be a minus. */
export function proseBeforeNumber(text: string): string {
  return prose(text).replace(/[-:?]$/, entityOf);
}

/** A string that holds this markup. */
export function asShown(markup: string): string {
  return script(markup.replaceAll('\n', entityOf('\n')));
}

/** A string whose content SugarCube will show as markup. */
export function shown(text: string): string {
  return asShown(prose(text));
}

/** For `StoryTitle`, which is plain text and not markup. */
export function storyName(title: string): string {
  return encodeText(title, OUTSIDE_NAME);
}

export function passageName(id: string): string {
  // SugarCube keeps its passages in a plain object.
  const isReserved = SPECIAL_NAME.test(id) || Object.values(OWN_PASSAGES).includes(id) || id in Object.prototype;
  return encodeText(id, isReserved ? /^./g : OUTSIDE_HEADER);
}

export function headerName(id: string): string {
  return passageName(id).replace(/[[\]{}\\]|(?<=\d)>$/g, '\\$&');
}

/** Whether a name can stand in `[[…]]`, which has no escapes, and which is what Twine draws arrows for. */
export function fitsBrackets(name: string): boolean {
  return FITS_BRACKETS.test(name);
}
