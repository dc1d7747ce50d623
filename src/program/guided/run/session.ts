// One play of the program, from its start.
import { isPause } from '../replies.js';
import type { Launch, Limits } from '../types.js';
import { Habits, type ProgramTurn, RunningProgram } from './running-program.js';

/** The time for all the checks has been used. */
export class OutOfTime extends Error {}

const MAX_PAUSES = 20;

export function joined(turns: readonly ProgramTurn[]): ProgramTurn {
  return { ...turns.at(-1)!, typed: turns[0]!.typed, text: turns.map(({ text }) => text).join('\n') };
}

export class GuidedSession {
  readonly turns: ProgramTurn[] = [];
  /** How many of the turns came before the first command. */
  #openingLength = 1;

  constructor(
    private readonly program: RunningProgram,
    private readonly deadline: number,
  ) {}

  get last(): ProgramTurn {
    return this.turns.at(-1)!;
  }

  get isWaiting(): boolean {
    return this.last.outcome === 'waiting';
  }

  /** All that came before the first command, as one turn. */
  get opening(): ProgramTurn {
    return joined(this.turns.slice(0, this.#openingLength));
  }

  /** Types the lines while the program wants them, and gives its replies as one turn. */
  async type(...lines: readonly string[]): Promise<ProgramTurn> {
    const start = this.turns.length;
    for (const line of lines) if (this.isWaiting) await this.#take(line);
    return joined(this.turns.slice(Math.min(start, this.turns.length - 1)));
  }

  /** As `type`, and then presses Enter as often as it is asked to. */
  async command(line: string): Promise<ProgramTurn> {
    const turns = [await this.type(...line.split('\n'))];
    while (isPause(this.last) && !isPause(this.opening) && turns.length < MAX_PAUSES) turns.push(await this.type(''));
    return joined(turns);
  }

  /** Gives answers that come before play. */
  async open(answers: readonly string[]): Promise<void> {
    if (this.turns.length === 0) await this.#take(undefined);
    await this.type(...answers);
    this.#openingLength = this.turns.length;
  }

  async #take(line: string | undefined): Promise<void> {
    if (performance.now() > this.deadline) throw new OutOfTime();
    this.turns.push(await this.program.turn(line));
  }
}

/** Starts the program afresh for each play. */
export class Runner {
  readonly #habits = new Habits();
  readonly #deadline: number;

  constructor(
    private readonly launch: Launch,
    readonly limits: Limits,
  ) {
    this.#deadline = performance.now() + (limits.totalSeconds ?? Number.POSITIVE_INFINITY) * 1000;
  }

  async play<Result>(opening: readonly string[], script: (session: GuidedSession) => Promise<Result>): Promise<Result> {
    const program = await RunningProgram.start(this.launch, this.limits.seconds, this.#habits);
    try {
      const session = new GuidedSession(program, this.#deadline);
      await session.open(opening);
      return await script(session);
    } finally {
      program.stop();
    }
  }
}
