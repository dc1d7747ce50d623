import type { Coverage } from '../analyze/play-coverage.js';
import { takeSnapshot } from '../engine/snapshot.js';
import { validate as isSaveFile } from '../model/generated/save-validator.js';
import type { World } from '../model/world.js';
import { printable, quote } from '../util/text.js';
import { replayClassic } from './classic.js';
import { type Changes, isOwnFormat, readTranscript, TranscriptError, writeTranscript } from './format.js';
import { isSameText } from './lines.js';
import { changed, Playback } from './playback.js';
import { type Difference, differenceAt, type Replayed } from './replayed.js';

const OPTIONAL_FIELDS = ['pending', 'placed', 'counters'];

function checkChanges({ world, game }: Playback, changes: Changes, line: number): void {
  const saved = takeSnapshot(world, game);
  const unknown = Object.keys(changes).find(
    (field) => !OPTIONAL_FIELDS.includes(field) && !Object.hasOwn(saved, field),
  );
  if (unknown !== undefined) throw new TranscriptError(line, `A game has no ${quote(unknown)} to set.`);
  if (isSaveFile({ version: 1, map: '', name: '', savedAt: '', game: changed(saved, changes) })) return;
  const { instancePath, message } = isSaveFile.errors![0]!;
  throw new TranscriptError(
    line,
    `In "@ set", ${printable(instancePath.replace(/^\/game\/?/, '')) || 'it'} ${message}.`,
  );
}

function replayOwn(world: World, source: string, coverage: Coverage): Replayed {
  const { header, entries } = readTranscript(source);
  const playback = new Playback(world, header, coverage);
  const commands: string[] = [];
  let difference: Difference | undefined;
  const played = entries.map(({ step, text: expected, line }) => {
    if (step.kind === 'set') checkChanges(playback, step.changes, line);
    if (step.kind === 'command') commands.push(step.command);
    const actual = playback.play(step);
    if (!isSameText(expected, actual)) difference ??= differenceAt(commands, { line, expected, actual });
    return { step, text: actual };
  });
  const outcome = playback.game.state.status;
  const updated = writeTranscript(header, played);
  return { form: 'mapkit', commandCount: commands.length, outcome, difference, updated, dropped: [] };
}

/** Plays a transcript of either form to its end. Throws a `TranscriptError` if it cannot be read. */
export function replayTranscript(world: World, text: string, coverage: Coverage): Replayed {
  return isOwnFormat(text) ? replayOwn(world, text, coverage) : replayClassic(world, text, coverage);
}
