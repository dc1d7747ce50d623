// Text measured in pixels, by the widths of DejaVu Sans. The usual stand-ins for that font are no wider.
import { printable } from '../../util/text.js';
import { graphemesOf, widthOf } from '../terminal/width.js';

/** In ems. */
const WIDTHS = new Map(
  (
    [
      [0.29, "'IJijl"],
      [0.34, ' \u00a0,-./:;\\|f'],
      [0.41, '!()[]rt'],
      [0.53, '"*?L_`csz'],
      [0.62, '$0123456789EFKPSTYabdeghknopquvxy{}'],
      [0.76, 'DGHNU◆'],
      [0.83, '#&+<=>MOQ^w~↖↑↗←→↙↓↘'],
      [1, '%@Wm…'],
    ] as const
  ).flatMap(([width, letters]) => [...letters].map((letter) => [letter, width] as const)),
);
const OTHER_WIDTH = 0.72;
const WIDE_WIDTH = 1.1;
const LONGEST_TEXT = 600;

export function measure(text: string, size: number): number {
  let ems = 0;
  for (const letter of graphemesOf(text)) ems += WIDTHS.get(letter) ?? (widthOf(letter) > 1 ? WIDE_WIDTH : OTHER_WIDTH);
  return ems * size;
}

/** A user's text as one printable line of bounded length. */
export function oneLine(text: string, most = LONGEST_TEXT): string {
  const kept = text.length > most ? `${graphemesOf(text.slice(0, most)).slice(0, -1).join('')}…` : text;
  return printable(kept.replace(/[ \t\r\n]+/g, ' ').trim()).replace(/[\ufffe\uffff\p{Cs}]/gu, '\ufffd');
}

/** Words, each with the space or hyphen after it. */
export function wordsOf(text: string): string[] {
  return oneLine(text).split(/(?<=[ _/-])(?! )/);
}

/** Breaks a text into lines that fit. If they are too many, the last one kept ends in an ellipsis. */
export function wrap(text: string, size: number, width: number, mostLines: number): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd(), size) <= width;
  const lines = [''];
  for (const piece of wordsOf(text).flatMap((word) => (fits(word) ? [word] : graphemesOf(word)))) {
    if (lines.at(-1) === '' || fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else if (lines.length < mostLines) lines.push(piece);
    else {
      const last = graphemesOf(lines.pop() + piece);
      while (last.length > 0 && !fits(`${last.join('')}…`)) last.pop();
      lines.push(`${last.join('').trimEnd()}…`);
      break;
    }
  }
  return lines.map((line) => line.trim()).filter((line) => line !== '');
}
