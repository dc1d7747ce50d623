// Looks for soft-locks where there are too many states to judge them all: by straying from a win: by one
// command, by wasting supplies, and at random. What it finds is proved, but it cannot show that there are no more.
import { Ending } from '../../model/world.js';
import { createRng } from '../../util/rng.js';
import type { Effort } from './effort.js';
import { TRUE } from './expression.js';
import { byPlainness, type FatalPaths } from './graph-soft-locks.js';
import { isDrop, isSameCommand, isWalk, type Transition, WIN } from './program.js';
import { suppliesOf, wealthOf } from './supplies.js';
import { extended, pathOf, type Trail, trailFrom, walksFrom } from './trail.js';
import type { PackedState } from './variables.js';
import type { Winnability } from './winnability.js';

/** A command is tried the first time it can be, and again later, when more may depend on it. */
const CHANCES_TAKEN = [1, 8];
const MAX_WASTED_TURNS = 2000;
const MAX_WASTES_FOUND = 2;
const RAMBLES = 200;
const COMMANDS_IN_RAMBLE = 60;
/** Most rambles are judged by the relaxation alone, which is quick but blind to what runs short. */
const RAMBLES_FOR_EACH_SEARCH = 10;

export class SoftLockSampler {
  constructor(
    private readonly winnability: Winnability,
    private readonly root: PackedState,
    private readonly found: FatalPaths,
    private readonly effort: Effort,
  ) {}

  run(win: readonly Transition[], work: number): void {
    const trails = this.trailsAlong(this.withFewerDrops(win))!.slice(0, -1);
    this.effort.within(work / 3, () => this.tryEachCommand(trails));
    this.effort.within(work, () => this.squander(trails));
    this.effort.within(work / 4, () => this.ramble(trails));
  }

  /** Where a use does just what a `put` does, it takes its place, since no route may have a drop that is not forced. */
  private withFewerDrops(path: readonly Transition[]): Transition[] {
    const trails = this.trailsAlong(path)!;
    return path.map((transition, at) => {
      const isAlike = ({ state }: Trail): boolean =>
        state.every((word, place) => word === trails[at + 1]!.state[place]);
      return (isDrop(transition) && this.turnsFrom(trails[at]!, () => true).find(isAlike)?.transition) || transition;
    });
  }

  /** After each errand of the win, tries all that walking leads to, but for steps that have a plain way back. */
  private tryEachCommand(trails: readonly Trail[]): void {
    const { machine } = this.winnability.seeker;
    const chances = new Map<Transition, number>();
    const isRisky = (transition: Transition): boolean =>
      !this.found.has(transition) && !(isWalk(transition) && this.hasWayBack(transition));
    for (const trail of trails) {
      if (trail.transition && isWalk(trail.transition)) continue;
      for (const there of walksFrom(machine, trail, this.effort, (from, step) => extended(machine, from, step))) {
        for (const next of this.turnsFrom(there, isRisky)) {
          const chance = (chances.get(next.transition!) ?? 0) + 1;
          chances.set(next.transition!, chance);
          if (CHANCES_TAKEN.includes(chance) && this.isHopeless(next)) this.traceBack(pathOf(next));
        }
      }
    }
  }

  /** Wastes supplies for as long as that can be done. The end of the win goes first, where a loss is easiest to prove. */
  private squander(trails: readonly Trail[]): void {
    const { machine } = this.winnability.seeker;
    const poorer = (trail: Trail): Trail | undefined => {
      const wealth = wealthOf(machine, trail.state);
      const wasteful = this.turnsFrom(trail, () => true).filter(({ state }) => wealthOf(machine, state) < wealth);
      return wasteful.find(({ state }) => state[0] === trail.state[0]) ?? wasteful[0];
    };
    const enough = this.found.size + MAX_WASTES_FOUND;
    for (const start of suppliesOf(machine).length > 0 ? trails.toReversed() : []) {
      let trail = start;
      for (let next = poorer(trail); next && next.length < start.length + MAX_WASTED_TURNS; next = poorer(next))
        trail = next;
      if (trail !== start && this.isHopeless(trail)) this.traceBack(pathOf(trail));
      if (this.found.size >= enough) return;
    }
  }

  private ramble(trails: readonly Trail[]): void {
    const rng = createRng(0);
    for (let count = 1; count <= RAMBLES; count++) {
      let trail = rng.pick(trails);
      for (let left = COMMANDS_IN_RAMBLE; left > 0; left--) {
        const next = this.turnsFrom(trail, () => true);
        if (next.length > 0) trail = rng.pick(next);
      }
      if (this.isHopeless(trail) || count % RAMBLES_FOR_EACH_SEARCH === 0) this.traceBack(pathOf(trail));
    }
  }

  private hasWayBack({ room, branch }: Transition): boolean {
    const { machine } = this.winnability.seeker;
    return machine.passagesIn(branch.to).some(({ source }) => source.branch.to === room && source.guard === TRUE);
  }

  /** The plays one command longer that go on in another state, with no drop. */
  private turnsFrom(trail: Trail, isWanted: (transition: Transition) => boolean): Trail[] {
    const { machine } = this.winnability.seeker;
    const transitions = machine.transitionsIn(trail.state[0]!);
    this.effort.spend(transitions.length);
    return transitions.flatMap((each) => {
      const next = isDrop(each.source) || !isWanted(each.source) ? undefined : extended(machine, trail, each);
      return next?.ending === Ending.none && next.state.some((word, at) => word !== trail.state[at]) ? [next] : [];
    });
  }

  private isHopeless({ state }: Trail): boolean {
    const { relaxation } = this.winnability.seeker;
    const mayWin = relaxation.reachFrom(state)(WIN);
    this.effort.spend(relaxation.work);
    return !mayWin;
  }

  /** Undefined if a command is refused. A win cuts the play short. */
  private trailsAlong(path: readonly Transition[]): Trail[] | undefined {
    const { machine } = this.winnability.seeker;
    this.effort.spend(3 * path.length);
    const trails = [trailFrom(this.root)];
    for (const { command } of path) {
      const trail = trails.at(-1)!;
      if (trail.ending === Ending.win) break;
      const alike = machine
        .transitionsIn(trail.state[0]!)
        .filter(({ source }) => isSameCommand(source.command, command));
      const [next] = alike.flatMap((each) => extended(machine, trail, each) ?? []);
      if (!next) return undefined;
      trails.push(next);
    }
    return trails;
  }

  /** If a play cannot be won, finds by bisection the command that made it so. Needless drops are left out first. */
  private traceBack(path: readonly Transition[]): void {
    for (const [at, transition] of path.entries()) {
      const without = isDrop(transition) && this.trailsAlong(path.toSpliced(at, 1));
      if (!without) continue;
      this.traceBack(pathOf(without.at(-1)!));
      return;
    }
    const trails = this.trailsAlong(path)!;
    const canWin = (at: number): boolean | undefined => this.winnability.judge(trails[at]!.state, this.effort);
    if (trails.at(-1)!.ending !== Ending.none || canWin(path.length) !== false) return;
    let [safe, lost] = [0, path.length];
    while (lost - safe > 1) {
      const middle = safe === 0 && lost === path.length ? lost - 1 : (safe + lost) >> 1;
      if (canWin(middle) === false) lost = middle;
      else safe = middle;
    }
    if (lost < path.length) this.traceBack(path.slice(0, lost));
    else if (canWin(safe) && byPlainness(path, this.found.get(path.at(-1)!) ?? path) <= 0)
      this.found.set(path.at(-1)!, path);
  }
}
