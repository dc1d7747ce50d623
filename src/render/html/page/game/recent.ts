// The story and the undo history as they are stored: only their latest part, since pages share a few megabytes.
import type { Game } from '../../../../engine/game.js';
import type { Paragraph } from '../../../../engine/output.js';
import { restore, takeSnapshot } from '../../../../engine/snapshot.js';
import type { StoryTurn, UndoableLine } from '../../../../model/generated/save.js';
import type { World } from '../../../../model/world.js';
import type { PlayedLine } from '../../../../session/history.js';

const MAX_ENTRIES = 100;
const MAX_CHARACTERS = 100_000;

/** The last entry is kept whatever its size. */
function latest<Entry, Saved>(entries: readonly Entry[], save: (entry: Entry) => Saved): Saved[] {
  const kept: Saved[] = [];
  let characters = 0;
  for (const entry of entries.slice(-MAX_ENTRIES).reverse()) {
    if (characters > MAX_CHARACTERS) break;
    kept.push(save(entry));
    characters += JSON.stringify(kept.at(-1)).length;
  }
  return kept.reverse();
}

export function latestTurns(story: readonly StoryTurn[]): StoryTurn[] {
  return latest(story, (turn) => turn);
}

export function saveUndoable(world: World, lines: readonly PlayedLine[]): UndoableLine[] {
  return latest(lines, ({ line, before }) => ({ line, before: takeSnapshot(world, before) }));
}

/** Undoing stops short of a room that the map no longer has. */
export function restoreUndoable(world: World, lines: readonly UndoableLine[]): PlayedLine[] {
  const lastLost = lines.findLastIndex(({ before }) => world.indexOf(before.room) < 0);
  return lines.slice(lastLost + 1).map(({ line, before }) => ({ line, before: restore(world, before) }));
}

/** A reply as the story holds it. Hangman's phrase is parted from its question, to be spaced out. */
export function turnOf(world: World, { pending }: Game, paragraphs: readonly Paragraph[], typed?: string): StoryTurn {
  const isHangman = pending?.kind === 'puzzle' && world.puzzles.get(pending.puzzle)!.kind === 'hangman';
  const kept = paragraphs.flatMap(({ kind, text }) => {
    const end = isHangman && kind === 'question' ? text.lastIndexOf('\n') : -1;
    if (end < 0) return [{ kind, text }];
    return [
      { kind: 'phrase', text: text.slice(0, end) },
      { kind, text: text.slice(end + 1) },
    ];
  });
  return { ...(typed !== undefined && { typed }), paragraphs: kept };
}
