// Backward chaining through the relaxed graph: why something is out of reach even for a player who loses nothing.
import { STAY } from '../../../model/world.js';
import { cheapestSupport, factOf, isMet, isNegative, type Literal } from '../formula.js';
import { type Action, actionsByZone, type Problem, zoneOfAction } from '../problem.js';
import { achieversOf, type RelaxedGraph } from '../relaxed-graph.js';

/** An action that cannot be done for want of a literal. */
export interface BlockedAction {
  readonly gate: Action;
  readonly literal: Literal;
  /** The action that comes nearest to making the literal hold; undefined if none does. */
  readonly maker: Action | undefined;
}

/** Links in which each maker is, or lies behind, the next link's gate. */
export interface Blocker {
  readonly links: readonly BlockedAction[];
  /** If so, the last maker is held up by the first gate. If not, it is missing, or no exit leads to it. */
  readonly isCircle: boolean;
}

interface Approach {
  /** How many shut actions lie on the way. */
  readonly locks: number;
  readonly firstLock: Action | undefined;
}

/** More than all the other literals of a guard are likely to cost together. */
const MAX_COST = 1000;

/** Tasks and passages place only what is carried, so that an item lies there does not tell where it comes from. */
function isDropped({ world, facts }: Problem, literal: Literal): boolean {
  return world.terms !== undefined && !isNegative(literal) && facts[factOf(literal)]!.kind === 'placed';
}

/** Whether an action can only pick up what a task or passage made the player drop. */
export const isRetaking = (problem: Problem, { guard }: Action): boolean =>
  !isMet(guard, (literal) => !isDropped(problem, literal));

export class BlockerFinder {
  private readonly approaches = new Map<number, Approach>();

  constructor(private readonly relaxed: RelaxedGraph) {
    const { problem } = relaxed;
    let level = new Map(
      [...relaxed.zones.keys()].map((zone): [number, Approach] => [zone, { locks: 0, firstLock: undefined }]),
    );
    while (level.size > 0) {
      const next = new Map<number, Approach>();
      for (const [zone, approach] of level) {
        if (this.approaches.has(zone)) continue;
        this.approaches.set(zone, approach);
        for (const action of actionsByZone(problem).get(zone) ?? []) {
          if (action.outcome !== 'play' || action.to === STAY) continue;
          const onward = this.through(action)!;
          const [queue, to] = [onward === approach ? level : next, problem.zones.zoneOf[action.to]!];
          if (!queue.has(to)) queue.set(to, onward);
        }
      }
      level = next;
    }
  }

  /** What keeps the player from the nearest of these actions. Undefined if it is not a guard. */
  find(actions: readonly Action[]): Blocker | undefined {
    const links: BlockedAction[] = [];
    const positions = new Map<Action, number>();
    for (let gate = this.firstLock(this.nearest(actions)); gate; gate = this.firstLock(links.at(-1)!.maker)) {
      if (positions.has(gate)) return { links: links.slice(positions.get(gate)), isCircle: true };
      positions.set(gate, links.length);
      const literal = this.wantedBy(gate);
      const makers = this.makers(literal);
      links.push({ gate, literal, maker: this.nearest(makers) ?? makers[0] });
    }
    return links.length > 0 ? { links, isCircle: false } : undefined;
  }

  /** What keeps a literal from a gate that other ways may get round. */
  findFor(gate: Action, literal: Literal): Blocker {
    const makers = this.makers(literal);
    const link = { gate, literal, maker: this.nearest(makers) ?? makers[0] };
    const deeper = this.find(makers);
    return deeper?.isCircle ? deeper : { links: [link, ...(deeper?.links ?? [])], isCircle: false };
  }

  private makers(literal: Literal): readonly Action[] {
    const makers = achieversOf(this.relaxed.problem.actions).get(literal) ?? [];
    return makers.filter((maker) => !isRetaking(this.relaxed.problem, maker));
  }

  private through(action: Action): Approach | undefined {
    const approach = this.approaches.get(zoneOfAction(this.relaxed.problem, action));
    if (!approach || isMet(action.guard, this.relaxed.reaches)) return approach;
    return { locks: approach.locks + 1, firstLock: approach.firstLock ?? action };
  }

  private firstLock(action: Action | undefined): Action | undefined {
    return action && this.through(action)?.firstLock;
  }

  private nearest(actions: readonly Action[]): Action | undefined {
    const locks = (action: Action): number => this.through(action)?.locks ?? Number.POSITIVE_INFINITY;
    return actions.filter((action) => this.through(action)).sort((a, b) => locks(a) - locks(b))[0];
  }

  /** A literal that the gate lacks. Among alternatives, one with a source, and last of all one that the gate itself makes. */
  private wantedBy(gate: Action): Literal {
    const { reaches } = this.relaxed;
    const cost = (literal: Literal): number => {
      if (reaches(literal)) return 0;
      if (isDropped(this.relaxed.problem, literal)) return MAX_COST;
      const maker = this.nearest(this.makers(literal));
      return maker === gate ? 3 : maker ? 1 : 2;
    };
    return cheapestSupport(gate.guard, cost).find((literal) => !reaches(literal))!;
  }
}
