import type { Command } from '../semantics/command.js';
import { lastAtMost } from '../util/search.js';
import type { Menu, Topic } from './menu.js';

/** The commands of a menu that would be accepted, kept up to date through one game. */
export class CommandListing {
  /** By the number of times tried: the positions of those commands in the menu, in order. No list is empty. */
  private readonly byTries = new Map<number, number[]>();
  private readonly tries: Int32Array;
  private readonly isListed: Uint8Array;
  private changesSeen: number;

  /** `changes` is the game's log, which grows. */
  constructor(
    private readonly menu: Menu,
    private readonly changes: readonly Topic[],
    private readonly isAccepted: (command: Command) => boolean,
  ) {
    this.tries = new Int32Array(menu.commands.length);
    this.isListed = new Uint8Array(menu.commands.length);
    this.changesSeen = changes.length;
    for (const position of menu.commands.keys()) this.review(position);
  }

  /** Looks again at the commands that depend on what has changed. */
  update(): void {
    if (this.changesSeen === this.changes.length) return;
    for (const topic of new Set(this.changes.slice(this.changesSeen))) {
      for (const position of this.menu.readers.get(topic) ?? []) this.review(position);
    }
    this.changesSeen = this.changes.length;
  }

  /** Infinite if no command is listed. */
  get fewestTries(): number {
    return Math.min(...this.byTries.keys());
  }

  countTried(times: number): number {
    return this.byTries.get(times)?.length ?? 0;
  }

  /** One of the commands that have been tried so many times. */
  commandAt(times: number, index: number): Command {
    return this.menu.commands[this.byTries.get(times)![index]!]!;
  }

  /** The same, counting one more try of it. */
  tryAt(times: number, index: number): Command {
    const position = this.byTries.get(times)![index]!;
    this.remove(position);
    this.tries[position]!++;
    this.add(position);
    return this.menu.commands[position]!;
  }

  private review(position: number): void {
    const isAccepted = this.isAccepted(this.menu.commands[position]!);
    if (isAccepted === (this.isListed[position] === 1)) return;
    this.isListed[position] = Number(isAccepted);
    if (isAccepted) this.add(position);
    else this.remove(position);
  }

  private add(position: number): void {
    const list = this.byTries.get(this.tries[position]!);
    if (!list) this.byTries.set(this.tries[position]!, [position]);
    else if (position > list.at(-1)!) list.push(position);
    else list.splice(position < list[0]! ? 0 : lastAtMost(list, position) + 1, 0, position);
  }

  private remove(position: number): void {
    const list = this.byTries.get(this.tries[position]!)!;
    if (list.length === 1) this.byTries.delete(this.tries[position]!);
    else list.splice(lastAtMost(list, position), 1);
  }
}
