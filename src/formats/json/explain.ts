// Turns the place where the parser stopped into the slip that the author made.
import type { Finding } from '../../model/finding.js';
import { indexLines } from '../../util/line-index.js';
import { formatNumber, printable, quote } from '../../util/text.js';
import { languageOfText, readerOf } from '../detect.js';
import { MAX_REPEATED_KEYS, pastLimit, tooDeep } from '../limits.js';
import { syntaxFault } from '../unreadable.js';
import { type Brackets, followBrackets, type Opening } from './brackets.js';
import { nameOfPath } from './naming.js';
import type { ParseStop } from './parse.js';
import { isCloser, isOpener, isQuote, skipBlank, tokenEnd, wordEnd } from './scan.js';

const CURLY_QUOTE = /[“”„‘’‚«»]/;
const CONFLICT_MARKER = /^(<{7}|={7}|>{7}|\|{7})/;

const WANTED = { value: 'a value', key: 'a name in quotes', colon: 'a colon', comma: 'a comma', end: 'the end' };

const lineAt = (text: string, at: number): number => indexLines(text.slice(0, at + 1)).positionAt(at).line;
const closerOf = (text: string, { at }: Opening): string => (text[at] === '{' ? '}' : ']');

function curlyQuote(text: string, at: number): Finding {
  return syntaxFault(
    `The curly quote ${text[at]} stands where JSON needs a straight one.`,
    'Replace it with ", and turn off smart quotes in your editor.',
    at,
  );
}

function inString(text: string, { wanted, at, after: start }: ParseStop): Finding {
  if (wanted === 'escape' && at + 1 < text.length) {
    const message = `The backslash in ${quote(text.slice(at, at + 2))} starts no escape that JSON knows.`;
    return syntaxFault(message, 'Write \\\\ for a backslash, or \\n for a line break.', at, at + 2);
  }
  const found = wanted === 'escape' ? undefined : text[at];
  if (found !== undefined && found !== '\n' && found !== '\r') {
    const message = `This text holds the control character ${printable(found)}.`;
    return syntaxFault(message, `Remove it, or write it as the escape ${printable(found)}.`, at);
  }
  const curly = /[“”‘’][\s,:{}[\]]*$/.exec(text.slice(Math.max(start, at - 20), at));
  if (curly) return curlyQuote(text, at - curly[0].length);
  return found === undefined
    ? syntaxFault('The file ends inside this text.', 'Check that the file was saved or copied whole.', start, at)
    : syntaxFault(
        'This text has no closing quote on its line.',
        'Add the quote; if the text goes on in the next line, join the lines with \\n in place of the line break.',
        start,
        at,
      );
}

function leftOpen(text: string, stop: ParseStop, brackets: Brackets): Finding {
  const { open, leftOpen: suspect, hasRoomsField } = brackets;
  const isCutOff = !suspect && stop.at >= text.length && open.length > 1;
  const opening = suspect ?? (isCutOff ? open[Math.min(open.length - 1, hasRoomsField ? 2 : 1)]! : open.at(-1)!);
  const closer = closerOf(text, opening);
  const message = `The "${text[opening.at]}" that opens ${nameOfPath(opening.path, hasRoomsField)} is never closed.`;
  if (isCutOff) return syntaxFault(message, 'Finish it, or check that the file was saved or copied whole.', opening.at);
  const before = suspect?.before ?? stop.at;
  if (before >= text.length) return syntaxFault(message, `Add "${closer}" at the end of the file.`, opening.at);
  const next = text.slice(before, tokenEnd(text, before));
  const name = quote(isQuote(text.charCodeAt(before)) ? next.slice(1, -1) : next);
  return syntaxFault(message, `Add "${closer}" before the ${name} on line ${lineAt(text, before)}.`, opening.at);
}

function closedEarly(text: string, { closedEarly: suspect, hasRoomsField }: Brackets): Finding | undefined {
  if (!suspect) return undefined;
  const message = `This "${text[suspect.by]}" closes ${nameOfPath(suspect.path, hasRoomsField)} too early.`;
  return syntaxFault(message, `Remove it, or add the "${text[suspect.at]}" that it was meant to match.`, suspect.by);
}

function afterTheEnd(text: string, stop: ParseStop): Finding {
  const { at, after } = stop;
  const found = text[at]!;
  if (found === ':') return syntaxFault('The map lacks its opening "{".', 'Add "{" at the start of the file.');
  const goesOn = isQuote(text.charCodeAt(found === ',' ? skipBlank(text, at + 1) : at));
  if (goesOn || isCloser(text.charCodeAt(at))) {
    const early = closedEarly(text, followBrackets(text, at));
    if (early) return early;
    if (!goesOn) return syntaxFault(`This "${found}" has nothing to close.`, 'Remove it.', at);
    const message = `This "${text[after - 1]}" ends the map, but more of it follows.`;
    return syntaxFault(message, 'Remove it, or a closing brace too many before it.', after - 1);
  }
  const message = `There is more text after the map, which ends on line ${lineAt(text, after - 1)}.`;
  const help = found === '{' ? 'Join the two objects into one, or keep one map in a file.' : 'Remove it.';
  return syntaxFault(message, help, at, tokenEnd(text, at));
}

/** Something other than a comma or the right bracket follows a value. */
function afterValue(text: string, stop: ParseStop): Finding | undefined {
  const { at, after } = stop;
  const code = text.charCodeAt(at);
  const followsText = isQuote(text.charCodeAt(after - 1));
  if (isCloser(code) || text[at] === ':') {
    const brackets = followBrackets(text, at);
    if (text[at] === ']' && !brackets.open.some((opening) => text[opening.at] === '[')) {
      return syntaxFault('This "]" has no "[" to match it.', 'Open the list with "[", or remove this bracket.', at);
    }
    if (isCloser(code) || text[brackets.open.at(-1)!.at] === '[') {
      return (brackets.leftOpen ? undefined : closedEarly(text, brackets)) ?? leftOpen(text, stop, brackets);
    }
    const message = 'A colon follows a value, so a "{" or a value is missing before it.';
    return syntaxFault(message, 'Open the object with "{", or give the name before this one its value.', at);
  }
  const isWord = wordEnd(text, at) > at;
  if (followsText && (isWord || text[at] === text[after - 1]) && (at === after || (isWord && at === after + 1))) {
    const mark = text[after - 1];
    const help = `Write \\${mark} for a quote inside a text, or add the comma or closing quote that is missing.`;
    return syntaxFault(`This ${mark} ends the text, but more of it seems to follow.`, help, after - 1);
  }
  if (!isQuote(code) && !isOpener(code) && !isWord) return undefined;
  return syntaxFault('A comma is missing after this value.', 'Add a comma between it and the next.', after - 1);
}

function bareWord(text: string, { wanted, at }: ParseStop): Finding | undefined {
  const end = wordEnd(text, at);
  const word = quote(text.slice(at, end));
  if (end === at) return undefined;
  if (wanted === 'key') return syntaxFault(`The name ${word} is not in quotes.`, `Write it as ${word}.`, at, end);
  const lower = text.slice(at, end).toLowerCase();
  if (/^(true|false|null)$/.test(lower)) {
    return syntaxFault(`JSON spells ${word} in small letters.`, `Write ${lower}, without quotes.`, at, end);
  }
  return /^([\d+.-]|nan$|infinity$)/.test(lower)
    ? syntaxFault(`${word} is not a number that JSON knows.`, 'Write it like 12 or -0.5, or put it in quotes.', at, end)
    : syntaxFault(`The text ${word} is not in quotes.`, 'Put double quotes round the whole text.', at, end);
}

function notJson(text: string, { at }: ParseStop): Finding {
  if (text.startsWith('```', at)) {
    const help = 'Remove the lines of backticks before and after the map.';
    return syntaxFault('The map is wrapped in a Markdown code fence.', help, at, at + 3);
  }
  const language = languageOfText(text);
  const reader = readerOf(language);
  if (reader) {
    const message = `The file looks like ${reader.language}, not JSON.`;
    return syntaxFault(message, `Add --from ${language} if it holds a map, or give it the right ending.`, at);
  }
  if (at >= text.length) return syntaxFault('The file holds only comments.', 'Write the map after them.');
  const message = `The file starts with ${quote(text.slice(at, tokenEnd(text, at)))}, where a map starts with "{".`;
  const remedy = text.includes('{')
    ? 'Remove what stands before the map'
    : 'Check that this is the file that you meant';
  return syntaxFault(message, `${remedy}, or name its format with --from.`, at);
}

function misplaced(text: string, stop: ParseStop): Finding | undefined {
  const { wanted, at, after } = stop;
  if (wanted === 'comma') return afterValue(text, stop);
  if (wanted === 'colon') {
    const help = 'Write "name": value; a list of values goes in [ and ].';
    return syntaxFault('A colon is missing after this name.', help, after - 1);
  }
  if (wanted === 'value' && text[after - 1] === ':' && /[,}\]]/.test(text[at]!)) {
    return syntaxFault('A value is missing after this colon.', 'Add the value, or remove its name.', after - 1);
  }
  if (text[at] === ',' && after === at && text[at - 1] === '{') {
    return syntaxFault('A comma follows this "{" at once.', 'Close it with "}", or remove the comma.', at - 1);
  }
  if (text[at] === ',') return syntaxFault('There is a comma too many here.', 'Remove it.', at);
  if (isCloser(text.charCodeAt(at)) || (wanted === 'key' && text[at] === '{')) {
    const brackets = followBrackets(text, at);
    if (brackets.leftOpen || text[at] !== '{') return leftOpen(text, stop, brackets);
    return syntaxFault('This object has no name.', 'Write its name before it, as in "hall": {.', at);
  }
  return bareWord(text, stop);
}

export function explainStop(text: string, stop: ParseStop): Finding {
  const { wanted, at, after } = stop;
  if (wanted === 'less-depth') return tooDeep(at);
  if (wanted === 'fewer-repeats') {
    const message = `More than ${formatNumber(MAX_REPEATED_KEYS)} keys are written twice, which is the limit.`;
    return pastLimit(message, 'Mend whatever wrote the file, so that it gives each room its own name.', at);
  }
  if (wanted === 'closing-quote' || wanted === 'escape') return inString(text, stop);
  if (CONFLICT_MARKER.test(text.slice(at, at + 7))) {
    const help = 'Keep one of the two versions, and remove the lines <<<<<<<, ======= and >>>>>>>.';
    return syntaxFault('The file holds an unresolved merge conflict.', help, at, at + 7);
  }
  if (CURLY_QUOTE.test(text[at] ?? '')) return curlyQuote(text, at);
  if (text.startsWith('/*', at)) return syntaxFault('This comment is never closed.', 'End it with */.', at, at + 2);
  if (after === 0) return notJson(text, stop);
  if (wanted === 'end') return afterTheEnd(text, stop);
  if (at >= text.length) return leftOpen(text, stop, followBrackets(text, at));
  const found = quote(String.fromCodePoint(text.codePointAt(at)!));
  const help = `Remove it, or put ${WANTED[wanted]} in its place.`;
  return misplaced(text, stop) ?? syntaxFault(`${found} stands where JSON needs ${WANTED[wanted]}.`, help, at);
}
