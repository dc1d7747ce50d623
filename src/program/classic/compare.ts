// Holds what a program printed against its script.

import type { World } from '../../model/world.js';
import type { ProgramRun } from '../../node/run-program.js';
import { afterPrompt, isSameText, splitLines } from '../../transcript/lines.js';
import { countOf, quote } from '../../util/text.js';
import type { Diagnosis } from './criteria.js';
import { diagnose } from './diagnose.js';
import type { Script, ScriptTurn } from './script.js';

export interface Failure extends Diagnosis {
  /** The turn of the script at which it went wrong: one past the last, if that was after the ending. */
  readonly turn: number;
  /** Up to and including the one that went wrong. */
  readonly commands: readonly string[];
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** The end of standard error, where the program stopped by itself. */
  readonly errors: string;
}

const MAX_LINES_KEPT = 40;

const isSilence = (lines: readonly string[]): boolean => lines.every((line) => line === '');
export const describeStatus = (status: number | string): string =>
  typeof status === 'number' ? `exit status ${status}` : `signal ${status}`;

/** How a run came to an end too soon. `when` is such as `at "north" in "hall"`. */
export function describeStop({ stoppedFor, status }: ProgramRun, seconds: number, when: string): string {
  if (stoppedFor === undefined) return `It stopped ${when}, with ${describeStatus(status)}.`;
  if (stoppedFor === 'time') return `It hung ${when}, and was ended after ${countOf(seconds, 'second')}.`;
  return `It kept printing ${when}, and was ended.`;
}

/** One turn's worth of lines: as far as the next prompt, beyond those that the turn should have. */
function oneTurnOf(came: readonly string[], expected: readonly string[]): string[] {
  const kept = came.slice(0, expected.length + MAX_LINES_KEPT);
  const isPrompt = (line: string): boolean => afterPrompt(line) !== undefined;
  const first = kept.findIndex(isPrompt);
  // The turn's own reply may come late, but if it comes at a second prompt it answers a later command.
  const next = kept.findIndex((line, at) => at > 0 && isPrompt(line) && !expected.includes(line, at === first ? 0 : 1));
  const lines = next === -1 ? kept : kept.slice(0, next);
  return lines.slice(0, lines.findLastIndex((line) => line !== '') + 1);
}

/** For a program that has printed nothing wrong, but too little. */
function whySilent(world: World, turn: ScriptTurn, run: ProgramRun, seconds: number): Diagnosis {
  const room = quote(world.roomIds[turn.from]!);
  const when =
    turn.kind === 'opening' ? 'before it had described the first room' : `at ${quote(turn.command)} in ${room}`;
  return { rule: run.stoppedFor === 'time' ? 'time-limit' : 'keep-playing', message: describeStop(run, seconds, when) };
}

function afterEnding(world: World, room: number, rest: readonly string[], run: ProgramRun): Diagnosis | undefined {
  const { id, type } = world.room(room);
  const where = `the ${type} room ${quote(id)}`;
  if (!isSilence(rest)) {
    const did = afterPrompt(rest.find((line) => line !== '')!) === undefined ? 'printed more' : 'went on playing';
    return { rule: 'ending', message: `It ${did} after ${where}.` };
  }
  if (run.stoppedFor !== undefined) return { rule: 'ending', message: `It did not exit after ${where}.` };
  if (run.status === 0) return undefined;
  return { rule: 'exit-status', message: `It ended with ${describeStatus(run.status)} after ${where}.` };
}

/** Whether the lines are only the beginning of those expected, or a prompt and no more. */
function breaksOff(came: readonly string[], expected: readonly string[]): boolean {
  const said = came.slice(0, came.findLastIndex((line) => line !== '') + 1);
  return isSameText(said, ['>']) || isSameText(said, expected.slice(0, said.length));
}

/** Whether it printed on and on, with neither the reply nor another prompt, until it was ended. */
function isFlood(came: readonly string[], expected: readonly string[], run: ProgramRun): boolean {
  const isLong = run.stoppedFor === 'output' || (run.stoppedFor !== undefined && came.length > MAX_LINES_KEPT);
  const hasReplied = came[0]?.endsWith(afterPrompt(expected[0]!) ?? expected[0]!);
  return isLong && !hasReplied && !came.slice(1).some((line) => line.startsWith('>'));
}

/** It comes before any wrong reply, since a program that has spoilt its map then goes wrong for that reason. */
export function damageFailure(script: Script, damage: string): Failure {
  const { commands } = script;
  return { rule: 'read-only', message: damage, turn: commands.length, commands, expected: [], actual: [], errors: '' };
}

/** The first thing that the program did wrong. What it does on running out of input in mid-game is not looked at. */
export function firstFailure(world: World, script: Script, run: ProgramRun, seconds: number): Failure | undefined {
  const lines = splitLines(run.output);
  const failure = (turn: number, diagnosis: Diagnosis, expected: readonly string[], came: string[]): Failure => ({
    ...diagnosis,
    turn,
    commands: script.commands.slice(0, turn),
    expected,
    actual: oneTurnOf(came, expected),
    errors: diagnosis.rule === 'keep-playing' || diagnosis.rule === 'exit-status' ? run.errors.trimEnd() : '',
  });

  let at = 0;
  for (const [number, turn] of script.turns.entries()) {
    if (turn.lines.every((line, offset) => line === (lines[at + offset] ?? ''))) {
      at += turn.lines.length;
      continue;
    }
    const came = lines.slice(at);
    const diagnosis: Diagnosis = isFlood(came, turn.lines, run)
      ? { rule: 'output-limit', message: 'It kept printing without a prompt, and was ended.' }
      : breaksOff(came, turn.lines)
        ? whySilent(world, turn, run, seconds)
        : diagnose({ world, turns: script.turns.slice(0, number + 1), came });
    return failure(number, diagnosis, turn.lines, came);
  }
  if (script.status === 'playing') return undefined;
  const rest = lines.slice(at);
  const diagnosis = afterEnding(world, script.turns.at(-1)!.to, rest, run);
  return diagnosis && failure(script.turns.length, diagnosis, [], rest);
}
