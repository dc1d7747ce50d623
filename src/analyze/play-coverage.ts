import { secondNounOf } from '../engine/format-command.js';
import type { Game } from '../engine/game.js';
import { currentExit } from '../engine/sight.js';
import { Ending, type Exit, exitAt, type Item, MAP_ACTION, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { constantValueOf } from '../semantics/condition.js';
import { exitRule } from '../semantics/exit-rules.js';
import { getOrInsert } from '../util/memo.js';
import { capitalise, formatNumber, listOfSome, quote } from '../util/text.js';

const MAX_NAMED = 5;

/** How many things of one kind have been met. */
class CoverageCount {
  covered = 0;
  total = 0;
  /** The first few that have not, in words. */
  readonly examples: string[] = [];

  count(isMet: boolean, name: () => string): void {
    this.total++;
    if (isMet) this.covered++;
    else if (this.examples.length < MAX_NAMED) this.examples.push(name());
  }
}

export type CoverageSummary = Readonly<Record<'rooms' | 'exits' | 'items' | 'puzzles' | 'endings', CoverageCount>>;

const keyOf = ({ name, alternative = 0 }: Exit): string => `${alternative} ${name}`;

function nameOf({ name, alternative }: Exit): string {
  return alternative === undefined ? quote(name) : `${quote(name)} (alternative ${alternative + 1})`;
}

/** An unlisted exit that never opens is only there for its `blocked` message. */
const canBeTaken = (world: World, exit: Exit): boolean =>
  !exit.unlisted || constantValueOf(exitRule(world, exit).guard) !== false;

/** Scenery with no use can only be looked at, and so can a holder where nothing may be put. */
const canBeHandled = ({ canDrop }: World, { scenery, holds, uses }: Item): boolean =>
  uses.length > 0 || (!scenery && (holds === undefined || canDrop));

/** All that has been met, over undos, restarts and edits; so it goes by names and not by indices. */
export class Coverage {
  /** By room: the exits taken from it. */
  readonly #rooms = new Map<string, Set<string>>();
  readonly #actions = new Set<string>();
  readonly #items = new Set<string>();
  readonly #puzzles = new Set<string>();

  #enter(id: string): Set<string> {
    return getOrInsert(this.#rooms, id, () => new Set());
  }

  record(world: World, before: Game, after: Game, command?: Command): void {
    if (command?.verb === 'go') {
      const exit = currentExit(world, before.state, command.exit)!;
      (exit.index === MAP_ACTION ? this.#actions : this.#enter(world.roomIds[before.state.room]!)).add(keyOf(exit));
    } else if (command) this.#items.add(command.item).add(secondNounOf(command) ?? command.item);
    this.#enter(world.roomIds[after.state.room]!);
    for (const item of after.state.carried) this.#items.add(item);
    for (const [id, { solved }] of after.puzzles) if (solved) this.#puzzles.add(id);
  }

  /** `visited` marks further rooms that count as met. */
  summary(world: World, visited?: Uint8Array): CoverageSummary {
    const [rooms, exits, endings] = [new CoverageCount(), new CoverageCount(), new CoverageCount()];
    const [items, puzzles] = [new CoverageCount(), new CoverageCount()];
    world.roomIds.forEach((id, room) => {
      const taken = this.#rooms.get(id);
      const isSeen = taken !== undefined || visited?.[room] === 1;
      rooms.count(isSeen, () => quote(id));
      const isLast = world.endings[room] !== Ending.none;
      if (isLast || world.endingKinds?.get(id)?.length) endings.count(isSeen, () => quote(id));
      if (isLast) return;
      for (let index = world.firstExit[room]!; index < world.firstExit[room + 1]!; index++) {
        const exit = (): Exit => exitAt(world, index);
        if (world.exitHasLogic[index] === 1 && !canBeTaken(world, exit())) continue;
        // The reader clicks neither a jump nor an ending.
        const kind = world.links?.get(id)?.get(exit().name)?.kind;
        if (kind === 'jump' || kind === 'ending') continue;
        exits.count(taken?.has(keyOf(exit())) ?? false, () => `${nameOf(exit())} from ${quote(id)}`);
      }
    });
    for (const action of world.actions) {
      if (canBeTaken(world, action))
        exits.count(this.#actions.has(keyOf(action)), () => `${nameOf(action)} from any room`);
    }
    for (const item of world.items.values()) {
      if (canBeHandled(world, item)) items.count(this.#items.has(item.id), () => quote(item.id));
    }
    for (const id of world.puzzles.keys()) puzzles.count(this.#puzzles.has(id), () => quote(id));
    return { rooms, exits, items, puzzles, endings };
  }
}

/** A line for each kind of thing that the map has. */
export function describeCoverage(summary: CoverageSummary, nouns: Readonly<Record<string, string>> = {}): string[] {
  const labelOf = (kind: string): string => capitalise(nouns[kind] ?? kind);
  const width = Math.max(...Object.keys(summary).map((kind) => labelOf(kind).length));
  return Object.entries(summary)
    .filter(([, { total }]) => total > 0)
    .map(([kind, { covered, total, examples }]) => {
      const missed = covered === total ? '' : ` Not yet: ${listOfSome(examples, total - covered)}.`;
      const share = `${formatNumber(covered)} of ${formatNumber(total)} (${Math.floor((100 * covered) / total)}%)`;
      return `${labelOf(kind).padEnd(width)}  ${share}.${missed}`;
    });
}
