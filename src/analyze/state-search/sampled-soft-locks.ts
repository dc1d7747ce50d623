// Looks for soft-locks where there are too many states to judge them all: by straying from a win, one command at a
// time and then at random. What it finds is proved, but it cannot show that there are no more.
import { Ending } from '../../model/world.js';
import { createRng } from '../../util/rng.js';
import type { Effort } from './effort.js';
import { TRUE } from './expression.js';
import type { FatalPaths } from './graph-soft-locks.js';
import { isDrop, isSameCommand, isWalk, type Transition, WIN } from './program.js';
import { extended, pathOf, type Trail, trailFrom, walksFrom } from './trail.js';
import type { PackedState } from './variables.js';
import type { Winnability } from './winnability.js';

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

  run(win: readonly Transition[]): void {
    const { machine } = this.winnability.seeker;
    const trails = this.trailsAlong(win)!.slice(0, -1);
    const rng = createRng(0);
    const ramble = (count: number): void => {
      let trail = rng.pick(trails);
      for (let left = COMMANDS_IN_RAMBLE; left > 0; left--) {
        const next = this.turnsFrom(trail, () => true);
        if (next.length > 0) trail = rng.pick(next);
      }
      if (this.isHopeless(trail) || count % RAMBLES_FOR_EACH_SEARCH === 0) this.traceBack(pathOf(trail));
    };
    // By transition, how often it has been tried.
    const tries = new Map<Transition, number>();
    for (const [at, trail] of trails.entries()) {
      if (at > 0 && isWalk(trail.transition!)) continue;
      for (const there of walksFrom(machine, trail, this.effort, (from, step) => extended(machine, from, step))) {
        // Tried again at longer and longer intervals, since the same command is mostly safe or fatal for the same reason.
        const isDue = (transition: Transition): boolean => {
          const count = tries.set(transition, (tries.get(transition) ?? 0) + 1).get(transition)!;
          return !this.found.has(transition) && (count === 1 || count === 8);
        };
        const isRisky = (transition: Transition): boolean => !isWalk(transition) || !this.hasWayBack(transition);
        for (const next of this.turnsFrom(there, (each) => isRisky(each)))
          if (isDue(next.transition!) && this.isHopeless(next)) this.traceBack(pathOf(next));
      }
    }
    for (let count = 1; count <= RAMBLES; count++) ramble(count);
  }

  private hasWayBack({ room, branch }: Transition): boolean {
    const { machine } = this.winnability.seeker;
    return machine.walksIn(branch.to).some(({ source }) => source.branch.to === room && source.guard === TRUE);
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

  /** Undefined if a command is refused. */
  private trailsAlong(path: readonly Transition[]): Trail[] | undefined {
    const { machine } = this.winnability.seeker;
    this.effort.spend(3 * path.length);
    const trails = [trailFrom(this.root)];
    for (const { command } of path) {
      const trail = trails.at(-1)!;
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
    else if (canWin(safe) && path.length < (this.found.get(path.at(-1)!)?.length ?? Number.POSITIVE_INFINITY))
      this.found.set(path.at(-1)!, path);
  }
}
