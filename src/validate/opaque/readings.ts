// The worlds that a file with opaque parts may stand for.

import { commandSpelt } from '../../engine/format-command.js';
import { advance, begin } from '../../engine/reducer.js';
import type { GameState } from '../../engine/state.js';
import type { OpaquePart } from '../../formats/opaque.js';
import type { MapSource } from '../../formats/source.js';
import type { World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import { type Draft, loadDraft } from '../draft.js';

/** The map with these parts against the player, and the rest in their favour. */
export function draftAgainst(source: MapSource, parts: Iterable<OpaquePart>): Draft {
  const draft = loadDraft({ ...source, world: undefined, document: source.opaque!.documentAgainst(new Set(parts)) });
  if (!draft.world) throw new Error(`A reading against the player is no map: ${draft.findings[0]?.message}`);
  return draft;
}

export const worstDraft = memoised((source: MapSource): Draft => draftAgainst(source, source.opaque!.parts));

/** Where a route that was found in one reading ends in another. Undefined if that refuses it. */
export function stateAfter(world: World, moves: readonly string[]): GameState | undefined {
  const { state } = begin(world);
  for (const line of moves) {
    const command = commandSpelt(world, state.room, line) ?? { verb: 'go', exit: line };
    if (advance(world, state, command)[0]?.type === 'refused') return undefined;
  }
  return state;
}
