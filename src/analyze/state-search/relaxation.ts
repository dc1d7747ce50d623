// The delete relaxation: whatever holds once holds for good. What it cannot reach no play can, and the size of its
// plan for a target guides a search (the heuristic of the FF planner).
import { Ending, STAY } from '../../model/world.js';
import { isUnnamedPlace } from './abstraction.js';
import { admits, type Comparison, type Expression, equals, negated, TRUE } from './expression.js';
import { type Assignment, isDrop, type Probe, type Program, type Stroke, type Transition } from './program.js';
import { type PackedState, read, type Variable, Whereabouts } from './variables.js';

const UNREACHED = 2 ** 30;
/** What a command with effects counts for, where a step from room to room counts 1. */
const TASK_COST = 3;

export interface RelaxedPlan {
  readonly cost: number;
  /** Its commands that do more than walk. */
  readonly tasks: ReadonlySet<Transition>;
  /** The rooms in which it does or meets anything. */
  readonly stops: ReadonlySet<number>;
}

/** A step from room to room that changes nothing of itself, except perhaps counters. */
export const isWalk = ({ branch, own }: Transition): boolean =>
  branch.to !== STAY && own.every(({ assignments }) => assignments.every(({ isRelative }) => isRelative));

/** A node is reached once `need` of its inputs are. */
interface GraphNode {
  readonly id: number;
  readonly need: number;
  readonly inputs: number[];
  /** More than 0 for a command. */
  cost: number;
  task: Transition | undefined;
  stop: number | undefined;
  comparison: Comparison | undefined;
}

const isUpward = ({ max, isNegated }: Comparison): boolean => (max === Number.POSITIVE_INFINITY) !== isNegated;

class GraphBuilder {
  readonly nodes: GraphNode[] = [];
  readonly always = this.node(1);
  /** By room: the player is there, and the game goes on. */
  readonly standing: GraphNode[];
  readonly targets: GraphNode[];
  readonly comparisons = new Map<Variable, Map<string, GraphNode>>();
  /** By counter, the most that one effect adds or takes. */
  readonly strides = new Map<Variable, number>();
  private readonly expressions = new Map<Expression, GraphNode>([[TRUE, this.always]]);
  private readonly results = new Map<string, { node: GraphNode; assignment: Assignment }>();

  constructor(
    program: Program,
    private readonly isWanted: Uint8Array,
  ) {
    this.targets = program.targets.map(() => this.node(1));
    this.standing = program.rooms.map(() => this.node(1));
    const arriving = program.rooms.map(() => this.node(1));
    const dropped = new Set<Variable>();
    for (const transition of program.transitions) {
      const { room, guard, own, branch } = transition;
      const { variable, amount = 0 } = own[0]?.assignments[0] ?? {};
      if (isDrop(transition) && variable && isUnnamedPlace(variable, amount)) dropped.add(variable);
      else if (own.length > 0 || branch.to !== STAY) {
        const command = this.node(2, this.standing[room]!, this.expression(guard));
        command.cost = isWalk(transition) ? 1 : TASK_COST;
        if (!isWalk(transition)) [command.task, command.stop] = [transition, room];
        const survived = this.chain(command, own, room, transition);
        if (branch.to !== STAY) arriving[branch.to]!.inputs.push(survived.id);
      }
    }
    // What was once carried stays at hand, so where it is dropped matters only if the author names the place.
    for (const variable of dropped) {
      const command = this.node(1, this.expression(equals(variable, Whereabouts.carried)));
      command.cost = TASK_COST;
      this.result({ variable, amount: Whereabouts.elsewhere, isRelative: false }).inputs.push(command.id);
    }
    for (const [room, { onArriving, onStaying, probes }] of program.rooms.entries()) {
      const standing = this.standing[room]!;
      standing.inputs.push(this.chain(arriving[room]!, onArriving, room).id);
      this.chain(standing, onStaying, room);
      for (const probe of probes)
        if (isWanted[probe.target])
          this.addProbe(probe, probe.countsAtEnd ? [standing, arriving[room]!] : [standing], room);
    }
    for (const probe of program.probes) if (isWanted[probe.target]) this.addProbe(probe, [this.always], undefined);
    for (const { node, assignment } of this.results.values()) this.linkResult(node, assignment);
  }

  private node(need: number, ...inputs: GraphNode[]): GraphNode {
    const { length: id } = this.nodes;
    const extras = { cost: 0, task: undefined, stop: undefined, comparison: undefined };
    this.nodes.push({ id, need, inputs: inputs.map((input) => input.id), ...extras });
    return this.nodes[id]!;
  }

  private expression(expression: Expression): GraphNode {
    if (expression.kind === 'comparison') {
      const { variable, min, max, isNegated } = expression;
      const known = this.comparisons.get(variable) ?? this.comparisons.set(variable, new Map()).get(variable)!;
      const key = `${min} ${max} ${isNegated}`;
      if (!known.has(key)) known.set(key, Object.assign(this.node(1), { comparison: expression }));
      return known.get(key)!;
    }
    if (!this.expressions.has(expression)) {
      const node = this.node(expression.count);
      for (const part of expression.parts) node.inputs.push(this.expression(part).id);
      this.expressions.set(expression, node);
    }
    return this.expressions.get(expression)!;
  }

  /** Adds strokes that follow `start`, and gives the node for coming through them with the game not over. */
  private chain(start: GraphNode, strokes: readonly Stroke[], room: number, task?: Transition): GraphNode {
    let alive = start;
    for (const { when, assignments, targets, ending } of strokes) {
      const outputs = [
        ...assignments.filter(({ variable }) => variable.mask !== 0).map((assignment) => this.result(assignment)),
        ...targets.filter((target) => this.isWanted[target]).map((target) => this.targets[target]!),
      ];
      if (outputs.length > 0) {
        const happens = Object.assign(this.node(2, alive, this.expression(when)), { task, stop: room });
        for (const output of outputs) output.inputs.push(happens.id);
      }
      if (ending !== Ending.none) alive = this.node(2, alive, this.expression(negated(when)));
    }
    return alive;
  }

  private addProbe({ target, when }: Probe, places: GraphNode[], room: number | undefined): void {
    const holds = this.node(2, this.node(1, ...places), this.expression(when));
    holds.stop = room;
    this.targets[target]!.inputs.push(holds.id);
  }

  private result(assignment: Assignment): GraphNode {
    const key = `${assignment.variable.index} ${assignment.amount} ${assignment.isRelative}`;
    if (!this.results.has(key)) this.results.set(key, { node: this.node(1), assignment });
    return this.results.get(key)!.node;
  }

  /** What adds to a counter is taken to be done as often as is needed. */
  private linkResult(result: GraphNode, { variable, amount, isRelative }: Assignment): void {
    if (isRelative) this.strides.set(variable, Math.max(this.strides.get(variable) ?? 1, Math.abs(amount)));
    for (const { comparison, inputs } of this.comparisons.get(variable)?.values() ?? []) {
      const isMet = isRelative ? amount !== 0 && amount > 0 === isUpward(comparison!) : admits(comparison!, amount);
      if (isMet) inputs.push(result.id);
    }
  }
}

export class Relaxation {
  /** The work of the last `spread`. */
  work = 0;
  private readonly graph: GraphBuilder;
  private readonly firstOutput: Int32Array;
  private readonly outputs: Int32Array;
  private readonly needs: Int32Array;
  private readonly isCommand: Uint8Array;
  private readonly missing: Int32Array;
  /** By node: when it was taken from the queue, and when the input that completed it was. */
  private readonly order: Int32Array;
  private readonly completedAt: Int32Array;
  private readonly queue: Int32Array;
  private readonly commands: Int32Array;
  private readonly compared: { variable: Variable; nodes: GraphNode[]; byValue: Map<number, number[]> }[];

  constructor(program: Program, isWanted: Uint8Array) {
    this.graph = new GraphBuilder(program, isWanted);
    const { nodes, comparisons } = this.graph;
    const byNode = (): Int32Array => new Int32Array(nodes.length);
    [this.missing, this.order, this.completedAt] = [byNode(), byNode(), byNode()];
    [this.queue, this.commands] = [byNode(), byNode()];
    this.needs = Int32Array.from(nodes, ({ need }) => need);
    this.isCommand = Uint8Array.from(nodes, ({ cost }) => cost);
    const first = new Int32Array(nodes.length + 1);
    for (const { inputs } of nodes) for (const input of inputs) first[input]!++;
    for (let id = 1; id <= nodes.length; id++) first[id]! += first[id - 1]!;
    this.outputs = new Int32Array(first[nodes.length]!);
    for (const { id, inputs } of nodes.toReversed()) for (const input of inputs) this.outputs[--first[input]!] = id;
    this.firstOutput = first;
    this.compared = [...comparisons].map(([variable, known]) => ({
      variable,
      nodes: [...known.values()],
      byValue: new Map(),
    }));
  }

  /** Says of each wanted target whether the relaxation reaches it, until this object is next used. */
  reachFrom(state: PackedState): (target: number) => boolean {
    this.spread(state, -1);
    return (target) => this.order[this.graph.targets[target]!.id] !== UNREACHED;
  }

  /** Undefined if the target is out of reach. */
  plan(state: PackedState, target: number): RelaxedPlan | undefined {
    const { order, completedAt, graph } = this;
    const goal = graph.targets[target]!.id;
    this.spread(state, goal);
    if (order[goal] === UNREACHED) return undefined;
    const plan = { cost: 0, tasks: new Set<Transition>(), stops: new Set<number>() };
    const used = new Set([goal]);
    for (const id of used) {
      if (completedAt[id] === -1) continue;
      const { inputs, cost, task, stop, comparison } = graph.nodes[id]!;
      plan.cost += cost + (comparison ? this.repeats(state, comparison) : 0);
      if (task) plan.tasks.add(task);
      if (stop !== undefined) plan.stops.add(stop);
      for (const input of inputs) if (order[input]! <= completedAt[id]!) used.add(input);
    }
    this.work += used.size;
    return plan;
  }

  /** The cost of adding to a counter again and again until it is within a bound. */
  private repeats(state: PackedState, { variable, min, max, isNegated }: Comparison): number {
    const stride = this.graph.strides.get(variable);
    if (stride === undefined) return 0;
    const distance = Math.abs((Number.isFinite(min) ? min : max) - read(state, variable)) + Number(isNegated);
    return (TASK_COST * distance) / stride;
  }

  /** Breadth-first by commands, until node `goal` is reached. */
  private spread(state: PackedState, goal: number): void {
    const { missing, order, completedAt, queue, commands, firstOutput, outputs, isCommand, graph } = this;
    missing.set(this.needs);
    order.fill(UNREACHED);
    let [head, tail, waiting] = [0, 0, 0];
    const facts = this.factsOf(state);
    for (const id of [graph.always.id, graph.standing[state[0]!]!.id].concat(...facts)) {
      [missing[id], completedAt[id]] = [0, -1];
      queue[tail++] = id;
    }
    let edges = 0;
    while (head < tail) {
      const id = queue[head]!;
      order[id] = head;
      if (id === goal) break;
      const end = firstOutput[id + 1]!;
      edges += end - firstOutput[id]!;
      for (let at = firstOutput[id]!; at < end; at++) {
        const output = outputs[at]!;
        if (--missing[output]! !== 0) continue;
        completedAt[output] = head;
        if (isCommand[output]) commands[waiting++] = output;
        else queue[tail++] = output;
      }
      if (++head < tail) continue;
      for (let at = 0; at < waiting; at++) queue[tail++] = commands[at]!;
      waiting = 0;
    }
    this.work = 10 + 2 * facts.length + ((edges + head) >> 3) + (order.length >> 8);
  }

  private factsOf(state: PackedState): number[][] {
    return this.compared.map(({ variable, nodes, byValue }) => {
      const value = read(state, variable);
      const facts =
        byValue.get(value) ?? nodes.filter(({ comparison }) => admits(comparison!, value)).map(({ id }) => id);
      if (variable.kind !== 'counter') byValue.set(value, facts);
      return facts;
    });
  }
}
