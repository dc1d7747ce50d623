import type { Machine } from './machine.js';
import { type Program, type Target, type Transition, WIN } from './program.js';

const needsPath = ({ kind }: Target): boolean => kind === 'win' || kind === 'situation' || kind === 'loss';

/** What is known of each target. Every search from the start adds what it happens upon. */
export class Sightings {
  /** By target: 1 until it is reached or ruled out. A win is always wanted, since it is sought from many states. */
  readonly isWanted: Uint8Array;
  /** The path is empty for a target whose route is never shown. */
  readonly reached = new Map<number, readonly Transition[]>();
  readonly unreachable = new Set<number>();

  constructor(private readonly program: Program) {
    this.isWanted = new Uint8Array(program.targets.length).fill(1);
  }

  isOpen(target: number): boolean {
    return !this.reached.has(target) && !this.unreachable.has(target);
  }

  open(): number[] {
    return [...this.program.targets.keys()].filter((target) => this.isOpen(target));
  }

  /** Notes the hits of a machine's last turn, which ends `path`. */
  note({ hits }: Machine, path: () => readonly Transition[]): void {
    for (let at = 0; at < hits.length; at++) this.reach(hits.values[at]!, path);
  }

  reach(target: number, path: () => readonly Transition[]): void {
    if (this.reached.has(target)) return;
    this.reached.set(target, needsPath(this.program.targets[target]!) ? path() : []);
    if (target !== WIN) this.isWanted[target] = 0;
  }

  ruleOut(target: number): void {
    this.unreachable.add(target);
    if (target !== WIN) this.isWanted[target] = 0;
  }
}
