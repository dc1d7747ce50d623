import type { Game } from '../engine/game.js';
import { Ending, exitAt, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { capitalise, formatNumber, listOfSome, quote } from '../util/text.js';

const MAX_NAMED = 5;

/** How many things of one kind have been met. */
export class CoverageCount {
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

/** All that has been met, over undos, restarts and edits; so it goes by names and not by indices. */
export class Coverage {
  /** By room: the exits taken from it. */
  readonly #rooms = new Map<string, Set<string>>();
  readonly #items = new Set<string>();
  readonly #puzzles = new Set<string>();

  #enter(id: string): Set<string> {
    return this.#rooms.get(id) ?? this.#rooms.set(id, new Set()).get(id)!;
  }

  record(world: World, before: Game, after: Game, command?: Command): void {
    if (command?.verb === 'go') this.#enter(world.roomIds[before.state.room]!).add(command.exit);
    else if (command) this.#items.add(command.item);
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
      if (world.endings[room] !== Ending.none) {
        endings.count(isSeen, () => quote(id));
        return;
      }
      for (let exit = world.firstExit[room]!; exit < world.firstExit[room + 1]!; exit++) {
        const name = (): string => exitAt(world, exit).name;
        exits.count(taken?.has(name()) ?? false, () => `${quote(name())} from ${quote(id)}`);
      }
    });
    for (const id of world.items.keys()) items.count(this.#items.has(id), () => quote(id));
    for (const id of world.puzzles.keys()) puzzles.count(this.#puzzles.has(id), () => quote(id));
    return { rooms, exits, items, puzzles, endings };
  }
}

/** A line for each kind of thing that the map has. */
export function describeCoverage(summary: CoverageSummary): string[] {
  return Object.entries(summary)
    .filter(([, { total }]) => total > 0)
    .map(([kind, { covered, total, examples }]) => {
      const missed = covered === total ? '' : ` Not yet: ${listOfSome(examples, total - covered)}.`;
      const share = `${formatNumber(covered)} of ${formatNumber(total)} (${Math.floor((100 * covered) / total)}%)`;
      return `${capitalise(kind).padEnd(7)}  ${share}.${missed}`;
    });
}
