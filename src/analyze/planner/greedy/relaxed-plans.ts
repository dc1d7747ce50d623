// The FF heuristic (Hoffmann and Nebel): a plan from any state in which nothing is ever lost. The problem is compiled
// once to an AND/OR graph in flat arrays, so that each state costs one pass over it.
import { STAY } from '../../../model/world.js';
import { ANYWHERE } from '../../../semantics/rule.js';
import { memoised } from '../../../util/memo.js';
import { type Facts, type Formula, is, isNot, readerOf } from '../formula.js';
import { type Action, changesNothing, type FactChanges, type Problem, zoneOfAction } from '../problem.js';
import { resultsOf } from '../relaxed-graph.js';

const UNREACHED = 2 ** 30;
const EDGES_A_UNIT_OF_WORK = 16;

/** It is reached once `need` of its inputs are. The first nodes are the literals, and the next the zones. */
interface AndOrNode {
  readonly need: number;
  readonly inputs: number[];
  /** Absent unless it stands for an action that changes facts, or for a conditional effect of one. */
  readonly errand?: { readonly action: Action; readonly changes: FactChanges } | undefined;
}

export class RelaxedPlans {
  /** What the last question cost. */
  work = 0;
  private readonly nodes: AndOrNode[] = [];
  private readonly firstZone: number;
  private readonly always: number;
  private readonly win: number;
  private readonly formulas = new Map<Formula, number>();
  /** The facts that bear on a relaxed win. */
  private readonly facts: number[];
  private readonly firstOutput: Int32Array;
  private readonly outputs: Int32Array;
  private readonly needs: Int32Array;
  private readonly isErrand: Uint8Array;
  private readonly missing: Int32Array;
  /** By node: when it was taken from the queue, and when the input that completed it was. */
  private readonly order: Int32Array;
  private readonly completedAt: Int32Array;
  /** By node of a plan: when the first errand that needs it was taken from the queue. */
  private readonly wantedAt: Int32Array;
  private readonly queue: Int32Array;
  private readonly errands: Int32Array;

  constructor(problem: Problem) {
    const { nodes } = this;
    this.firstZone = 2 * problem.facts.length;
    while (nodes.length < this.firstZone + problem.zones.count) this.add(1);
    this.always = this.add(1);
    this.win = this.add(1);
    for (const action of problem.actions) if (action.outcome !== 'terminal') this.addAction(problem, action);

    const useful = new Set([this.win]);
    for (const node of useful) for (const input of nodes[node]!.inputs) useful.add(input);
    this.facts = [...problem.facts.keys()].filter((fact) => useful.has(is(fact)) || useful.has(isNot(fact)));
    const outputs = nodes.map((): number[] => []);
    for (const [node, { inputs }] of nodes.entries())
      if (useful.has(node)) for (const input of inputs) outputs[input]!.push(node);
    this.outputs = Int32Array.from(outputs.flat());
    this.firstOutput = new Int32Array(nodes.length + 1);
    for (const [node, { length }] of outputs.entries()) this.firstOutput[node + 1] = this.firstOutput[node]! + length;
    this.needs = Int32Array.from(nodes, ({ need }) => need);
    this.isErrand = Uint8Array.from(nodes, ({ errand }) => Number(errand !== undefined));
    const byNode = (): Int32Array => new Int32Array(nodes.length);
    [this.missing, this.order, this.completedAt] = [byNode(), byNode(), byNode()];
    [this.wantedAt, this.queue, this.errands] = [byNode(), byNode(), byNode()];
  }

  /** If so, no play wins from the state. */
  isDeadEnd(zone: number, facts: Facts): boolean {
    return !this.spread(zone, readerOf(facts));
  }

  /**
   * The actions of a relaxed plan that would change a fact, each with a number that is lower the sooner another needs
   * it. Undefined at a dead end.
   */
  planFrom(zone: number, holds: (fact: number) => boolean): Map<Action, number> | undefined {
    if (!this.spread(zone, holds)) return undefined;
    const { nodes, order, completedAt, queue, wantedAt, win } = this;
    const plan = new Map<Action, number>();
    wantedAt.fill(UNREACHED);
    wantedAt[win] = order[win]!;
    for (let at = order[win]!; at >= 0; at--) {
      const node = queue[at]!;
      if (wantedAt[node] === UNREACHED || completedAt[node] === -1) continue;
      const { inputs, errand } = nodes[node]!;
      const isChange = errand !== undefined && !changesNothing(errand.changes, holds);
      if (isChange) plan.set(errand.action, wantedAt[node]!);
      for (const input of inputs) {
        if (order[input]! <= completedAt[node]!)
          wantedAt[input] = Math.min(wantedAt[input]!, isChange ? at : wantedAt[node]!);
      }
    }
    this.work = 2 * this.work + plan.size;
    return plan;
  }

  private add(need: number, inputs: number[] = [], errand?: AndOrNode['errand']): number {
    return this.nodes.push({ need, inputs, errand }) - 1;
  }

  private nodeOf(formula: Formula): number {
    if (typeof formula !== 'object') return formula === true ? this.always : formula === false ? this.add(1) : formula;
    if (!this.formulas.has(formula)) {
      const inputs = formula.parts.map((part) => this.nodeOf(part));
      const need = formula.kind === 'atLeast' ? formula.count : formula.kind === 'all' ? inputs.length : 1;
      this.formulas.set(formula, this.add(need, inputs));
    }
    return this.formulas.get(formula)!;
  }

  private addAction(problem: Problem, action: Action): void {
    const { outcome, guard, sets, clears, conditional, to } = action;
    const zone = zoneOfAction(problem, action);
    const place = zone === ANYWHERE ? this.always : this.firstZone + zone;
    const isWalk = sets.length + clears.length === 0;
    const done = this.add(2, [place, this.nodeOf(guard)], isWalk ? undefined : { action, changes: action });
    const link = (node: number, changes: FactChanges): void => {
      for (const literal of resultsOf(changes)) this.nodes[literal]!.inputs.push(node);
    };
    if (outcome === 'win') this.nodes[this.win]!.inputs.push(done);
    else {
      if (to !== STAY) this.nodes[this.firstZone + problem.zones.zoneOf[to]!]!.inputs.push(done);
      link(done, action);
      for (const effect of conditional ?? [])
        link(this.add(2, [done, this.nodeOf(effect.when)], { action, changes: effect }), effect);
    }
  }

  /** Breadth-first by errands. It says whether the win is reached. */
  private spread(zone: number, holds: (fact: number) => boolean): boolean {
    const { missing, order, completedAt, queue, errands, firstOutput, outputs, isErrand, win } = this;
    missing.set(this.needs);
    order.fill(UNREACHED);
    let [head, tail, waiting, edges] = [0, 0, 0, 0];
    queue[tail++] = this.always;
    for (const fact of this.facts) queue[tail++] = holds(fact) ? is(fact) : isNot(fact);
    queue[tail++] = this.firstZone + zone;
    for (let at = 0; at < tail; at++) {
      missing[queue[at]!] = 0;
      completedAt[queue[at]!] = -1;
    }
    while (head < tail) {
      const node = queue[head]!;
      order[node] = head;
      if (node === win) break;
      const end = firstOutput[node + 1]!;
      edges += end - firstOutput[node]!;
      for (let at = firstOutput[node]!; at < end; at++) {
        const output = outputs[at]!;
        if (--missing[output]! !== 0) continue;
        completedAt[output] = head;
        if (isErrand[output]) errands[waiting++] = output;
        else queue[tail++] = output;
      }
      if (++head < tail) continue;
      for (let at = 0; at < waiting; at++) queue[tail++] = errands[at]!;
      waiting = 0;
    }
    this.work = 1 + (edges + head + order.length / 8) / EDGES_A_UNIT_OF_WORK;
    return head < tail;
  }
}

export const relaxedPlansOf = memoised((problem: Problem) => new RelaxedPlans(problem));
