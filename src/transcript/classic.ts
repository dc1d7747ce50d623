// Classic transcripts: what a terminal showed during classic play. Only the map can tell its text from a command.

import type { Coverage } from '../analyze/play-coverage.js';
import { CLASSIC_PROMPT, startClassic } from '../engine/classic.js';
import { DEFAULT_DIFFICULTY } from '../model/puzzles.js';
import type { Room, World } from '../model/world.js';
import { quote } from '../util/text.js';
import { type Header, TranscriptError } from './format.js';
import { afterPrompt, beforePrompt, isSameText, LINE_ENDING, splitLines, withoutBlankEnds } from './lines.js';
import { Playback } from './playback.js';
import { type Difference, differenceAt, type Replayed } from './replayed.js';

const HEADER: Header = { map: undefined, mode: 'classic', seed: 0, difficulty: DEFAULT_DIFFICULTY };

/** The first line from `from` on that is a command, and not a part of what the game shows in this turn. */
function nextCommand(lines: readonly string[], from: number, shown: readonly string[], room: Room): number {
  const isUnchanged = isSameText(lines.slice(from, from + shown.length), shown);
  for (let at = isUnchanged ? from + shown.length : from; at < lines.length; at++) {
    const command = afterPrompt(lines[at]!);
    if (command === undefined) continue;
    // In text that has changed, a line that could be either is a command if it names an exit.
    if (isUnchanged || !shown.includes(lines[at]!) || room.exits.some(({ name }) => name === command)) return at;
  }
  return lines.length;
}

/** Why the game should not stand as it does where the transcript stops, or goes on past an ending. */
function faultAtEnd({ world, game: { state } }: Playback, goesOn: boolean): string | undefined {
  const { id, exits } = world.room(state.room);
  if (state.status !== 'playing') {
    return goesOn ? `The game is ${state.status} in ${quote(id)}, but the transcript goes on.` : undefined;
  }
  // A transcript may be cut short anywhere, but one that stops where no exit leads on tells of an ending.
  return !goesOn && exits.length === 0 ? `The transcript ends in ${quote(id)}, but the game goes on.` : undefined;
}

export function replayClassic(world: World, text: string, coverage: Coverage): Replayed {
  // White space at the end of a command counts in classic play.
  const typed = text.split(LINE_ENDING);
  const lines = splitLines(text.trimEnd());
  if (text.trim() === '') throw new TranscriptError(1, 'It is empty.');
  const isCommandAt = (at: number): boolean => at < lines.length - (lines.at(-1) === '>' ? 1 : 0);
  const commandAt = (at: number): string => typed[at]!.slice(CLASSIC_PROMPT.length);

  const playback = new Playback(world, HEADER, coverage);
  const commands: string[] = [];
  let turn = startClassic(world);
  let updated = turn.output;
  let difference: Difference | undefined;
  let at = -1;
  for (;;) {
    const actual = withoutBlankEnds(splitLines(beforePrompt(turn)));
    const line = Math.max(1, at + 1);
    const from = at + 1;
    at = nextCommand(lines, from, actual, world.room(turn.state.room));
    const expected = withoutBlankEnds(lines.slice(from, at));
    if (!isSameText(expected, actual)) difference ??= differenceAt(commands, { line, expected, actual });
    if (turn.state.status !== 'playing' || !isCommandAt(at)) break;
    commands.push(commandAt(at));
    turn = playback.typeClassic(commandAt(at));
    updated += `${commandAt(at)}\n${turn.output}`;
  }
  // Without this, --update would write over any file that was named by mistake.
  if (difference && !lines.some((line) => afterPrompt(line) !== undefined) && turn.state.status === 'playing') {
    throw new TranscriptError(1, 'It is not a transcript: no line of it begins with "> ".');
  }

  const outcome = turn.state.status;
  const message = faultAtEnd(playback, at < lines.length);
  if (message !== undefined) {
    const [expected, actual] = outcome === 'playing' ? [[], ['>']] : [[lines[at]!], []];
    difference ??= differenceAt(commands, { line: Math.min(at + 1, lines.length), message, expected, actual });
  }
  const dropped = lines.flatMap((line, n) => (n >= at && isCommandAt(n) ? (afterPrompt(line) ?? []) : []));
  if (outcome === 'playing') updated += '\n';
  return { form: 'classic', commandCount: commands.length, outcome, difference, updated, dropped };
}
