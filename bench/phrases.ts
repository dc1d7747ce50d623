import { readFileSync } from 'node:fs';
import { hasLetterToGuess } from '../src/model/puzzles.js';

/** The text that the bot is measured on, and so must not be trained on. */
export const FORTUNES_MIN = ['fortunes', 'literature', 'riddles'].map((name) => `/usr/share/games/fortunes/${name}`);

/**
 * The different clauses of 3 to 8 words in a text, in order. Clauses end at `. , ; : ! ?`, dashes, brackets, double
 * quotes, blank lines and the `%` lines of a fortune file. Attributions ("-- Mark Twain") are dropped, and so is
 * any clause with more in it than letters, apostrophes and hyphens.
 */
function clausesOf(text: string): string[] {
  const clauses = text
    .replace(/^\s+-- .*$/gm, '')
    .split(/^%$|\n\s*\n|--|[.,;:!?()"]/m)
    .map((clause) => clause.trim().replace(/\s+/g, ' '))
    .filter((clause) => /^[A-Za-z'-]+( [A-Za-z'-]+){2,7}$/.test(clause) && hasLetterToGuess(clause));
  return [...new Map(clauses.map((clause) => [clause.toLowerCase(), clause])).values()];
}

export function clausesInFiles(files: readonly string[]): string[] {
  return clausesOf(files.map((file) => readFileSync(file, 'utf8')).join('\n\n'));
}
