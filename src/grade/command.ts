// A rubric's command: what is wrong with it, and what it becomes for one student.
import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { packageFile } from '../node/files.js';
import { type ProgramRun, type RunPlace, runProgram } from '../node/run-program.js';
import { scratchCopy } from '../node/scratch-copy.js';
import { wordsOf } from '../program/classic/command-line.js';
import { abridge, printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { Rubric, RubricDocument } from './check.js';
import { hasEndingOf, matches } from './submissions/file-names.js';

/** These run nothing unless they are given a file. */
const INTERPRETER = /^(py|python[\d.]*|node|ruby|perl|php|java)(\.exe)?$/i;
/** How to ask an interpreter for its own path. */
const WHERE_IT_IS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^python[\d.]*(\.exe)?$/i, ['-E', '-c', 'import sys; print(sys.executable)']],
  [/^node(\.exe)?$/i, ['-p', 'process.execPath']],
];
const PROBE_LIMITS = { seconds: 20, mostCharacters: 10_000 };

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
export function wordsFor(
  { command, file: asked, interpreter }: Pick<Rubric, 'command' | 'file' | 'interpreter'>,
  file: string,
): string[] {
  const words = splitCommand(command).map((word, at) => {
    const isRun = at === 0 || file.startsWith('-');
    return (word === asked ? '{file}' : word).replaceAll('{file}', () => (isRun ? `./${file}` : file));
  });
  const [program = '', ...parameters] = words;
  if (program === 'mapkit') return [process.execPath, packageFile('dist/mapkit.cjs'), ...parameters];
  return [interpreter ?? program, ...parameters];
}

function probe(words: readonly string[], place?: RunPlace): Promise<ProgramRun> {
  return runProgram(words, '', PROBE_LIMITS, place).catch((error: Error) => {
    throw new UserError(`${error.message} Install it, or change "command" in the rubric.`);
  });
}

/**
 * The real path of Python or Node. What the `PATH` leads to may be a version manager's script, which needs the
 * instructor's environment, takes orders from a student's folder, and takes longer to start than the interpreter.
 */
async function locate(program: string, question: readonly string[]): Promise<string | undefined> {
  const { status, stoppedFor, output, errors } = await probe([program, ...question]);
  if (status === 0 || stoppedFor) return [output.trim()].find((path) => isAbsolute(path) && existsSync(path));
  throw new UserError(`${quote(program)} does not start: ${printable(abridge(`${errors}${output}`.trim(), 300))}`);
}

/** Throws a `UserError` if the command cannot start on this machine. */
export async function withInterpreter(rubric: Rubric): Promise<Rubric> {
  const [program = '', ...parameters] = wordsFor(rubric, rubric.file);
  const missing = parameters.find((word) => isAbsolute(word) && /^[^\s{]+\.\w+$/.test(word) && !existsSync(word));
  if (missing !== undefined)
    throw new UserError(`The rubric's "command" names ${quote(missing)}, which does not exist.`);
  const [, question] = WHERE_IT_IS.find(([name]) => name.test(basename(program))) ?? [];
  if (question) return { ...rubric, interpreter: await locate(program, question) };
  const isStudents = !isAbsolute(program) && basename(program) !== program;
  if (!isStudents) {
    const { folder, env: environment, remove } = scratchCopy(rubric.folder, []);
    await probe([program, '--version'], { folder, environment }).finally(remove);
  }
  return rubric;
}
