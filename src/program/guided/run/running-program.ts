// A program that is typed to a line at a time. Its input stays open, so it never meets the end of a file.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, sep } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import { cleaningUp } from '../../../node/clean-up.js';
import { cannotStart, endWithChildren } from '../../../node/run-program.js';
import type { Launch } from '../types.js';
import { activityOf } from './activity.js';
import { withoutPythonSleep } from './python-hook.js';
import { type Glance, TurnClock } from './turn-clock.js';

export interface ProgramTurn {
  /** Undefined for what the program prints as it starts. */
  readonly typed: string | undefined;
  /** Standard output and standard error, without colours. */
  readonly text: string;
  /** At the time limit, a silent program has `hung` if it is still computing, or is Python and asleep. Any other is `slow`. */
  readonly outcome: 'waiting' | 'ended' | 'crashed' | 'hung' | 'slow' | 'flooded';
  /** The line that says why it crashed. */
  readonly error?: string;
}

/** How a program shows that it waits for a line. All its plays share this, and add to it. */
export class Habits {
  /** The system has shown it blocked on its input, so silence need never be taken for that. */
  isSeenWaiting = false;
  readonly prompts = new Set<string>();
}

const MAX_TURN_CHARACTERS = 200_000;
const MAX_ERROR_CHARACTERS = 8000;
const KNOWN_PROMPT_MILLISECONDS = 40;
const LIKELY_PROMPT_MILLISECONDS = 400;
/** For the rest of the output, if a process that has left the program's group still holds the pipe. */
const DRAIN_MILLISECONDS = 500;
/** `java Game.java` compiles first. */
const REPLIES_TO_START = 3;
/** It starts at once, and its pauses are skipped. */
const PYTHON = /^(py|python[\d.]*)(\.exe)?$/i;
const LIKELY_PROMPT = /[>:?] ?$/;
/** `sys.exit("You lose")` also fails and writes to standard error, so it takes such words to show a crash. */
const TRACE =
  /^Traceback |^\s+at \S.*:\d+|panic|\b\w*(Error|Exception)\b|\berror:|: can't open|: not found|No such file/m;
const ERROR_LINE = /^(Exception in thread \S+ |Uncaught |Unhandled exception\. )?[\w.]*(Error|Exception|error)\b/;

const lastLineOf = (text: string): string => text.trimEnd().slice(-200).split('\n').at(-1)!;

function errorLineOf(errors: string): string {
  const lines = errors.trim().split('\n');
  return lines.findLast((line) => ERROR_LINE.test(line)) ?? lines.at(-1)!;
}

export class RunningProgram {
  #output = '';
  #errors = '';
  #exitedAt = Number.POSITIVE_INFINITY;
  #isClosed = false;

  private constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly folder: string,
    private readonly seconds: number,
    private readonly habits: Habits,
    /** Ends the program and all that it has started, and removes its copy. */
    readonly stop: () => void,
  ) {
    const hear = (chunk: string): void => {
      if (this.#output.length <= MAX_TURN_CHARACTERS) this.#output += chunk;
    };
    child.stdout.setEncoding('utf8').on('data', hear);
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      hear(chunk);
      this.#errors = (this.#errors + chunk).slice(-MAX_ERROR_CHARACTERS);
    });
    // A program may end without reading what it was sent.
    child.stdin.on('error', () => undefined);
    child.on('exit', () => {
      this.#exitedAt = performance.now();
    });
    child.on('close', () => {
      this.#isClosed = true;
    });
  }

  static async start({ words, copy }: Launch, seconds: number, habits: Habits): Promise<RunningProgram> {
    const [program = '', ...parameters] = words;
    const scratch = copy();
    let child: ChildProcessWithoutNullStreams | undefined;
    const stop = cleaningUp(() => {
      if (child) endWithChildren(child);
      for (const stream of child?.stdio ?? []) stream?.destroy();
      scratch.remove();
    });
    try {
      // Detached, it leads a process group of its own, which can be ended as a whole.
      const detached = process.platform !== 'win32';
      child = spawn(program, parameters, { cwd: scratch.folder, env: withoutPythonSleep(scratch), detached });
      await once(child, 'spawn');
      return new RunningProgram(child, scratch.folder, seconds, habits, stop);
    } catch (error) {
      stop();
      throw cannotStart(program, error);
    }
  }

  /** Types a line, if one is given, and gives all that is printed until the program wants another. */
  async turn(typed?: string): Promise<ProgramTurn> {
    // Once the line is written the program has been woken, so it cannot seem to be waiting for that line still.
    if (typed !== undefined) await new Promise((resolve) => this.child.stdin.write(`${typed}\n`, resolve));
    const outcome = await this.#untilTurnEnds(typed === undefined);
    const text = this.#tidy(this.#output);
    const error = this.#errors.trim() ? errorLineOf(this.#tidy(this.#errors)) : `signal ${this.child.signalCode}`;
    if (outcome === 'waiting') this.habits.prompts.add(lastLineOf(this.#output));
    this.#output = this.#errors = '';
    return { typed, text, outcome, ...(outcome === 'crashed' && { error }) };
  }

  /** The copy's path is left out, since it means nothing to the reader and differs from play to play. */
  #tidy(text: string): string {
    const plain = stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
    return plain.replaceAll(`${this.folder}${sep}./`, '').replaceAll(this.folder + sep, '');
  }

  async #untilTurnEnds(isFirst: boolean): Promise<ProgramTurn['outcome']> {
    const clock = new TurnClock();
    const isPython = PYTHON.test(basename(this.child.spawnfile));
    const limit = this.seconds * 1000 * (isFirst && !isPython ? REPLIES_TO_START : 1);
    for (let before: Glance | undefined; ; ) {
      if (this.#output.length > MAX_TURN_CHARACTERS) return 'flooded';
      if (this.#isClosed || performance.now() - this.#exitedAt > DRAIN_MILLISECONDS) return this.#howItEnded();
      const look = { ...activityOf(this.child.pid!), printed: this.#output.length };
      const awaitsInput = look.kind === 'awaits-input';
      // Between two looks that show no change, all that it had printed has been read.
      if (awaitsInput && isDeepStrictEqual(look, before)) {
        this.habits.isSeenWaiting = true;
        return 'waiting';
      }
      clock.advance(look, before);
      before = look;
      if (look.kind === 'unknown' && clock.idle > this.#silenceNeeded(isFirst)) return 'waiting';
      const isStuck = look.kind === 'busy' || (look.kind === 'asleep' && isPython);
      if (!awaitsInput && clock.spent > limit) return isStuck && clock.silent > clock.spent / 2 ? 'hung' : 'slow';
      await (awaitsInput ? setImmediate() : setTimeout(clock.pause));
      await setImmediate();
    }
  }

  /** Where the system does not tell, a turn ends in silence: a short one after a prompt, and else a long one. */
  #silenceNeeded(isFirst: boolean): number {
    const { isSeenWaiting, prompts } = this.habits;
    const last = lastLineOf(this.#output);
    if (Number.isFinite(this.#exitedAt) || (isFirst && last === '')) return Number.POSITIVE_INFINITY;
    const isPrompt = last !== '' && prompts.has(last);
    if (isSeenWaiting) return isPrompt ? LIKELY_PROMPT_MILLISECONDS : Number.POSITIVE_INFINITY;
    if (isPrompt) return KNOWN_PROMPT_MILLISECONDS;
    return LIKELY_PROMPT.test(this.#output.slice(-2)) ? LIKELY_PROMPT_MILLISECONDS : this.seconds * 500;
  }

  #howItEnded(): ProgramTurn['outcome'] {
    const { exitCode } = this.child;
    return exitCode === null || (exitCode !== 0 && TRACE.test(this.#errors)) ? 'crashed' : 'ended';
  }
}
