// A rubric's command: what is wrong with it, and what it becomes for one student.
import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { packageFile } from '../node/files.js';
import { runProgram } from '../node/run-program.js';
import { scratchCopy } from '../node/scratch-copy.js';
import { wordsOf } from '../program/classic/command-line.js';
import { abridge, printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { Rubric, RubricDocument } from './check.js';
import { hasEndingOf, matches } from './submissions/file-names.js';

/** These are known to answer `--version`, so a failure shows that they are not properly installed. */
const INTERPRETER = /^(py|python[\d.]*|node|ruby|perl|php|dotnet)(\.exe)?$/i;

const splitCommand = (command: string): string[] => wordsOf(command, process.platform, '"command"');

/** Why no student's program would start, if that is plain from the rubric. */
export function faultInCommand({ command, file }: RubricDocument): string | undefined {
  let words: string[];
  try {
    words = splitCommand(command);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
  const unknown = /(?<!\$)\{(?!file\}|map\})\w+\}/.exec(command);
  if (unknown) return `"command" may have {file} and {map}, but not ${printable(unknown[0])}.`;
  if (command.includes('{file}')) return undefined;
  if (words.length === 1 && INTERPRETER.test(basename(words[0]!)))
    return `"command" names no program for ${quote(words[0]!)} to run. Add {file}.`;
  const scripts = words.filter((word) => hasEndingOf(file, word) && !isAbsolute(word) && !/\s/.test(word));
  if (scripts.length === 0 || scripts.some((word) => !word.includes('*') && matches(file, word))) return undefined;
  return `"command" runs ${quote(scripts[0]!)}, but "file" is ${quote(file)}. Write {file} in its place.`;
}

/** Fills in `{file}`. A command that spells out the rubric's file runs a misnamed one too. */
export function wordsFor({ command, file: asked }: Pick<Rubric, 'command' | 'file'>, file: string): string[] {
  const words = splitCommand(command).map((word, at) => {
    const isRun = at === 0 || file.startsWith('-');
    return (word === asked ? '{file}' : word).replaceAll('{file}', () => (isRun ? `./${file}` : file));
  });
  return words[0] === 'mapkit' ? [process.execPath, packageFile('dist/mapkit.cjs'), ...words.slice(1)] : words;
}

/** Throws a `UserError` if the command cannot start on this machine, in the environment that a submission gets. */
export async function checkCommandStarts(rubric: Rubric): Promise<void> {
  const [program = '', ...parameters] = wordsFor(rubric, rubric.file);
  const missing = parameters.find((word) => isAbsolute(word) && /^[^\s{]+\.\w+$/.test(word) && !existsSync(word));
  if (missing !== undefined)
    throw new UserError(`The rubric's "command" names ${quote(missing)}, which does not exist.`);
  const isStudents = !isAbsolute(program) && basename(program) !== program;
  if (isStudents) return;
  const { folder, env: environment, remove } = scratchCopy(rubric.folder, []);
  const limits = { seconds: 10, mostCharacters: 10_000 };
  const { status, stoppedFor, errors } = await runProgram([program, '--version'], '', limits, { folder, environment })
    .catch((error: Error) => {
      throw new UserError(`${error.message} Install it, or change "command" in the rubric.`);
    })
    .finally(remove);
  if (status === 0 || stoppedFor || !INTERPRETER.test(basename(program))) return;
  const said = printable(abridge(errors.trim(), 300));
  throw new UserError(
    `${quote(program)} does not start without your environment. Give its full path in the rubric's "command". It said: ${said}`,
  );
}
