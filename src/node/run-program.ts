import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { cleaningUp } from './clean-up.js';
import { causeOf } from './files.js';

export interface RunLimits {
  readonly seconds: number;
  readonly mostCharacters: number;
  /** The program is ended once it has printed this many lines, since the rest would not be looked at. */
  readonly enoughLines?: number | undefined;
}

export interface RunPlace {
  /** The working folder, if not mapkit's own. */
  readonly folder?: string | undefined;
  /** The whole environment, if not mapkit's own. */
  readonly environment?: NodeJS.ProcessEnv | undefined;
}

export interface ProgramRun {
  readonly output: string;
  /** The end of what it wrote to standard error. */
  readonly errors: string;
  /** Why mapkit ended it, if it did not end by itself. */
  readonly stoppedFor: 'time' | 'output' | 'enough' | undefined;
  /** Its exit status, or the signal that ended it. */
  readonly status: number | string;
}

const MAX_ERROR_CHARACTERS = 4000;
/** For the rest of the output, if a process that has left the program's group still holds the pipe. */
const DRAIN_MILLISECONDS = 1000;
/** Time to end by itself, which lets a program that has crashed say why. */
const GRACE_MILLISECONDS = 200;
const IS_WINDOWS = process.platform === 'win32';
/** Python then prints the same on every machine, and what it printed before a hang is not lost. */
const PYTHON_SETTINGS = { PYTHONUTF8: '1', PYTHONUNBUFFERED: '1' };

export function endWithChildren({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

export function cannotStart(program: string, error: unknown): UserError {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  return new UserError(`Cannot start ${quote(program)}: ${isMissing ? 'there is no such program' : causeOf(error)}.`);
}

function watch(child: ChildProcess, limits: RunLimits, end: () => void): Promise<ProgramRun> {
  const [stdout, stderr] = [child.stdout!.setEncoding('utf8'), child.stderr!.setEncoding('utf8')];
  let [output, errors, lineCount] = ['', '', 0];
  let stoppedFor: ProgramRun['stoppedFor'];
  const timers: NodeJS.Timeout[] = [];
  const later = (milliseconds: number, action: () => void): number => timers.push(setTimeout(action, milliseconds));
  const stop = (reason: ProgramRun['stoppedFor']): void => {
    if (reason === 'output' || (child.exitCode === null && child.signalCode === null)) stoppedFor ??= reason;
    end();
  };

  later(limits.seconds * 1000, () => stop('time'));
  stdout.on('data', (chunk: string) => {
    if (output.length > limits.mostCharacters) return;
    output += chunk;
    const { enoughLines = Number.POSITIVE_INFINITY } = limits;
    const hadEnough = lineCount >= enoughLines;
    lineCount += chunk.split('\n').length - 1;
    if (output.length > limits.mostCharacters) stop('output');
    else if (!hadEnough && lineCount >= enoughLines) later(GRACE_MILLISECONDS, () => stop('enough'));
  });
  stderr.on('data', (chunk: string) => {
    errors = (errors + chunk).slice(-MAX_ERROR_CHARACTERS);
  });
  child.on('exit', () => {
    end();
    later(DRAIN_MILLISECONDS, () => [stdout, stderr].map((stream) => stream.destroy()));
  });
  return new Promise<ProgramRun>((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, signal) => resolve({ output, errors, stoppedFor, status: code ?? signal! }));
  }).finally(() => timers.forEach(clearTimeout));
}

/** Runs a program on the given input. Neither it nor any process that it starts is left running afterwards. */
export async function runProgram(
  words: readonly string[],
  input: string,
  limits: RunLimits,
  { folder, environment = process.env }: RunPlace = {},
): Promise<ProgramRun> {
  const [program = '', ...parameters] = words;
  let child: ChildProcess | undefined;
  const end = cleaningUp(() => child && endWithChildren(child));
  try {
    // Detached, it leads a process group of its own, which can be ended as a whole.
    child = spawn(program, parameters, {
      detached: !IS_WINDOWS,
      cwd: folder,
      env: { ...PYTHON_SETTINGS, ...environment },
    });
    // A program need not read all of its input.
    child.stdin!.on('error', () => undefined).end(input);
    return await watch(child, limits, end);
  } catch (error) {
    throw cannotStart(program, error);
  } finally {
    end();
  }
}
