import type { Command } from '../../engine/command.js';
import type { Game } from '../../engine/game.js';
import { type Passage, passage } from '../../engine/passage.js';
import { formatNumber, listOf, quote } from '../../model/text.js';
import { Ending, exitAt, type World } from '../../model/world.js';

const MOST_NAMED = 5;

/** Counts the things of one kind, and names the first few that have not been met. */
class Tally {
  #total = 0;
  #missed = 0;
  readonly #names: string[] = [];

  constructor(private readonly label: string) {}

  count(isMet: boolean, name: () => string): void {
    this.#total++;
    if (!isMet && this.#missed++ < MOST_NAMED) this.#names.push(name());
  }

  lines(): string[] {
    if (this.#total === 0) return [];
    const met = this.#total - this.#missed;
    const more = this.#missed > MOST_NAMED ? [`${formatNumber(this.#missed - MOST_NAMED)} more`] : [];
    const rest = this.#missed === 0 ? '' : ` Not yet: ${listOf([...this.#names, ...more])}.`;
    const share = `${formatNumber(met)} of ${formatNumber(this.#total)} (${Math.floor((100 * met) / this.#total)}%)`;
    return [`${this.label.padEnd(7)}  ${share}.${rest}`];
  }
}

/** All that the tester has met, over undos, restarts and edits; so it goes by names and not by indices. */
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

  report(world: World, { state }: Game): Passage[] {
    const [rooms, exits, endings] = [new Tally('Rooms'), new Tally('Exits'), new Tally('Endings')];
    const [items, puzzles] = [new Tally('Items'), new Tally('Puzzles')];
    world.roomIds.forEach((id, room) => {
      const taken = this.#rooms.get(id);
      const isSeen = taken !== undefined || state.visited[room] === 1;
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
    return [passage('help', [rooms, exits, items, puzzles, endings].flatMap((tally) => tally.lines()).join('\n'))];
  }
}
