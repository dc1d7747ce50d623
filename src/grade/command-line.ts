import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';

const PLACEHOLDER = '{map}';
/** On Windows a backslash parts folders, and escapes nothing. */
const PIECE =
  process.platform === 'win32'
    ? /(?<space>\s+)|'(?<single>[^']*)'|"(?<literal>[^"]*)"|(?<bare>.)/gs
    : /(?<space>\s+)|'(?<single>[^']*)'|"(?<double>(?:[^"\\]|\\.)*)"|\\(?<literal>.)|(?<bare>.)/gs;

/** Splits a command into words as a shell would. No shell runs it, so nothing in a map's path can be obeyed. */
export function wordsOf(command: string): string[] {
  const words: string[] = [];
  let isInWord = false;
  for (const { groups } of command.matchAll(PIECE)) {
    const { space, single, literal, double, bare } = groups!;
    if (bare === '"' || bare === "'") throw new UserError(`--engine has a ${bare} that is never closed.`);
    if (bare !== undefined && '|&;<>'.includes(bare)) {
      throw new UserError(
        `--engine is not run by a shell, so ${quote(bare)} means nothing in it. Put the command in a script, and name that.`,
      );
    }
    const text = single ?? literal ?? double?.replace(/\\(["\\$`])/g, '$1') ?? bare;
    if (text !== undefined) words.push((isInWord ? words.pop() : '') + text);
    isInWord = space === undefined;
  }
  if (!words[0]) throw new UserError(`--engine needs a command, such as 'python3 adventure.py ${PLACEHOLDER}'.`);
  return words;
}

/** Puts the map's path in place of `{map}`, or at the end if no word has that. */
export function withMap(words: readonly string[], path: string): string[] {
  if (!words.some((word) => word.includes(PLACEHOLDER))) return [...words, path];
  return words.map((word) => word.replaceAll(PLACEHOLDER, () => path));
}
