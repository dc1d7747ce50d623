import { split } from 'shlex';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';

export const PLACEHOLDER = '{map}';
const QUOTED_OR_ESCAPED = /'[^']*'|"(?:[^"\\]|\\.)*"|\\./gs;

/** On Windows a backslash parts folders and escapes nothing, so each one that a shell would obey is doubled. */
function keepBackslashes(command: string): string {
  return command.replace(/'[^']*'|"[^"]*"|\\/g, (part) => (part[0] === "'" ? part : part.replaceAll('\\', '\\\\')));
}

/** Splits a command into words as a shell would. No shell runs it, so nothing in a map's path can be obeyed. */
export function wordsOf(typed: string, platform = process.platform, name = '--engine'): string[] {
  const command = platform === 'win32' ? keepBackslashes(typed) : typed;
  const [stray] = command.replace(QUOTED_OR_ESCAPED, '').match(/["'\\|&;<>]/) ?? [];
  if (stray === '"' || stray === "'") throw new UserError(`${name} has a ${stray} that is never closed.`);
  if (stray === '\\') throw new UserError(`${name} ends in a backslash that escapes nothing.`);
  if (stray !== undefined) {
    throw new UserError(
      `${name} is not run by a shell, so ${quote(stray)} means nothing in it. Put the command in a script, and name that.`,
    );
  }
  const words = split(command);
  if (!words[0]) throw new UserError(`${name} needs a command, such as 'python3 adventure.py ${PLACEHOLDER}'.`);
  return words;
}

/** Puts the map's path in place of `{map}`, or at the end if no word has that. */
export function withMap(words: readonly string[], path: string): string[] {
  if (!words.some((word) => word.includes(PLACEHOLDER))) return [...words, path];
  return words.map((word) => word.replaceAll(PLACEHOLDER, () => path));
}
