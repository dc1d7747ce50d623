// The delete relaxation as an AND/OR graph: whatever holds once holds for good. What it cannot reach, no play can.
import { Ending, STAY } from '../../model/world.js';
import type { Branch } from '../../semantics/rule.js';
import { addTo, groupBy } from '../../util/groups.js';
import { getOrInsert } from '../../util/memo.js';
import { isUnnamedPlace } from './abstraction.js';
import {
  admits,
  atLeast,
  type Comparison,
  comparisonsIn,
  equals,
  FALSE,
  given,
  isUpward,
  negated,
  type StateExpression,
  TRUE,
} from './expression.js';
import { type Handling, handlingOf, keepingOf } from './handling.js';
import {
  type Assignment,
  isDrop,
  isLingering,
  isWalk,
  type Probe,
  type Program,
  type Stroke,
  type Transition,
} from './program.js';
import { type StateVariable, Whereabouts } from './variables.js';

/** What a command with effects counts for, where a step from room to room counts 1. */
export const TASK_COST = 3;
const MIN_BUNDLE = 8;

/** A node is reached once `need` of its inputs are. */
export interface RelaxedNode {
  readonly id: number;
  readonly need: number;
  readonly inputs: number[];
  /** More than 0 for a command. */
  cost: number;
  /** What a plan that uses this node has to do, and where. */
  task: Branch | undefined;
  stop: number | undefined;
  isDrop: boolean;
  /** A command that a plan uses only if it cannot do without. */
  isLastResort: boolean;
  comparison: Comparison | undefined;
}

/** The item lies where it was dropped, in a place that the author does not name. */
const isLyingDropped = ({ variable, min, max }: Comparison): boolean => min === max && isUnnamedPlace(variable, min);

/**
 * The strokes of a `take`. Where an event of the same turn may snatch the item back, it is carried only if that does
 * not happen, though the events up to that one see it in the player's hands.
 */
function withReaction({ own, sequel }: Transition): readonly Stroke[] {
  const { variable, amount } = own[0]!.assignments[0]!;
  const last = sequel.findIndex(
    ({ assignments, ending }) => ending || assignments.some((each) => each.variable === variable),
  );
  if (last === -1 || sequel[last]!.ending) return own;
  const reactions = sequel.slice(0, last + 1).map((each) => ({ ...each, when: given(each.when, variable, amount) }));
  return [{ ...own[0]!, assignments: [] }, ...reactions, { ...own[0]!, when: negated(reactions[last]!.when) }];
}

/**
 * What was once carried stays at hand here, so it does not matter where it is dropped. An item that has been dropped
 * already is fetched before it is used. Most commands then come out alike in every room, and share their nodes.
 */
export class RelaxedNetwork {
  readonly nodes: RelaxedNode[] = [];
  readonly always = this.node(1);
  /** By room: the player is there, and the game goes on. */
  readonly standing: RelaxedNode[];
  readonly targets: RelaxedNode[];
  readonly comparisons = new Map<StateVariable, Map<string, RelaxedNode>>();
  /** By counter, the nodes that add to it or take from it. */
  readonly changers = new Map<StateVariable, { node: RelaxedNode; assignment: Assignment }[]>();
  readonly arriving: RelaxedNode[];
  private readonly stops: RelaxedNode[];
  private readonly expressions = new Map<StateExpression, RelaxedNode>([[TRUE, this.always]]);
  private readonly simplified = new Map<StateExpression, StateExpression>();
  private readonly thresholds = new Map<string, RelaxedNode>();
  private readonly results = new Map<string, { node: RelaxedNode; assignment: Assignment }>();
  /** By branch and guard, the node for being in a room where it has that guard. */
  private readonly venues = new Map<Branch, Map<RelaxedNode, RelaxedNode>>();
  private readonly fetches = new Map<StateVariable, RelaxedNode>();
  private readonly droppable = new Set<StateVariable>();
  private readonly handling: Handling;
  /** The rooms in which a link that does nothing is taken to be always there. */
  private readonly lingering: ReadonlySet<number>;
  private readonly bundles = new Map<string, RelaxedNode>();
  private readonly resultsOf = new Map<Assignment, RelaxedNode>();

  constructor(
    private readonly program: Program,
    private readonly isWanted: Uint8Array,
  ) {
    this.targets = program.targets.map(() => this.node(1));
    this.standing = program.rooms.map(() => this.node(1));
    this.arriving = program.rooms.map(() => this.node(1));
    this.stops = this.standing.map((standing, stop) => Object.assign(this.node(1, standing), { stop }));
    this.handling = handlingOf(program);
    this.lingering = new Set([...this.handling.drops].map(({ room }) => room));
    for (const variable of this.handling.loads)
      this.addCommand({ variable, amount: -1, isRelative: true }, this.always).isDrop = true;
    for (const transition of program.transitions) this.addTransition(transition);
    for (const variable of this.droppable) {
      const carried = this.expression(equals(variable, Whereabouts.carried));
      this.addCommand({ variable, amount: Whereabouts.elsewhere, isRelative: false }, carried).isDrop = true;
    }
    for (const [room, { onArriving, onStaying, probes }] of program.rooms.entries()) {
      const [standing, arriving] = [this.standing[room]!, this.arriving[room]!];
      standing.inputs.push(this.chain(arriving, onArriving, room).id);
      this.chain(standing, onStaying, room);
      for (const probe of probes) this.addProbe(probe, probe.countsAtEnd ? [standing, arriving] : [standing], room);
    }
    for (const probe of program.probes) this.addProbe(probe, [this.always], undefined);
    for (const { node, assignment } of this.results.values()) this.linkResult(node, assignment);
  }

  private node(need: number, ...inputs: RelaxedNode[]): RelaxedNode {
    const { length: id } = this.nodes;
    const ids = inputs.map((input) => input.id);
    const purpose = { task: undefined, stop: undefined, isDrop: false, isLastResort: false, comparison: undefined };
    this.nodes.push({ id, need, inputs: ids, cost: 0, ...purpose });
    return this.nodes[id]!;
  }

  private addTransition(transition: Transition): void {
    const { room, own, branch, command } = transition;
    const { variable, amount = 0 } = own[0]?.assignments[0] ?? {};
    if (variable && isDrop(transition) && isUnnamedPlace(variable, amount)) {
      this.droppable.add(variable);
      return;
    }
    if (this.lingering.has(room) && isLingering(transition)) {
      this.addLingering(transition);
      return;
    }
    if (command.verb === 'take') this.addFetches(transition, variable!);
    if ((own.length === 0 && branch.to === STAY) || this.simplify(transition.guard) === FALSE) return;
    const guard = this.expression(transition.guard);
    let venue = (isWalk(transition) ? this.standing : this.stops)[room]!;
    if (command.verb === 'use') {
      const byGuard = getOrInsert(this.venues, branch, () => new Map());
      byGuard.get(guard)?.inputs.push(venue.id);
      if (byGuard.has(guard)) return;
      venue = byGuard.set(guard, this.node(1, venue)).get(guard)!;
    }
    const keeping = this.handling.takes.has(transition) ? keepingOf(transition) : TRUE;
    const done = this.addOutcome(transition, this.node(2, venue, guard));
    done.isLastResort = keeping !== TRUE || this.handling.parkings.has(transition);
    if (keeping !== TRUE) this.addOutcome(transition, this.node(3, venue, guard, this.expression(keeping)));
  }

  /** Makes `done` the node for a command, and gives it. */
  private addOutcome(transition: Transition, done: RelaxedNode): RelaxedNode {
    const { room, own, branch, command } = transition;
    const isStep = isWalk(transition);
    Object.assign(done, isStep ? { cost: 1 } : { cost: TASK_COST, task: branch, isDrop: isDrop(transition) });
    const strokes = command.verb === 'take' ? withReaction(transition) : own;
    const survived = this.chain(done, strokes, isStep ? room : undefined, branch);
    if (branch.to !== STAY) this.arriving[branch.to]!.inputs.push(survived.id);
    return done;
  }

  private addLingering({ room, own }: Transition): void {
    const { id } = this.standing[room]!;
    for (const { inputs } of [this.arriving[room]!, ...own.flatMap(({ assignments }) => this.resultsFor(assignments))])
      if (!inputs.includes(id)) inputs.push(id);
  }

  private addFetches({ guard, room, branch, own }: Transition, variable: StateVariable): void {
    // What is carried can be dropped, and so taken.
    for (const target of this.program.world.canDrop ? own[0]!.targets : [])
      this.targets[target]!.inputs.push(this.expression(equals(variable, Whereabouts.carried)).id);
    for (const lying of comparisonsIn(guard)) {
      if (lying.variable !== variable || !isLyingDropped(lying)) continue;
      if (!this.fetches.has(variable)) {
        const found = this.fetches.set(variable, this.node(1)).get(variable)!;
        found.task = branch;
        const taking = { variable, amount: Whereabouts.carried, isRelative: false };
        this.addCommand(taking, found, this.expression(this.program.freeHand));
      }
      this.fetches.get(variable)!.inputs.push(this.node(2, this.stops[room]!, this.comparison(lying)).id);
    }
  }

  private addCommand(assignment: Assignment, ...needs: RelaxedNode[]): RelaxedNode {
    const command = Object.assign(this.node(needs.length, ...needs), { cost: TASK_COST });
    this.result(assignment).inputs.push(command.id);
    return command;
  }

  /** Leaves out the ways for an item to be at hand that fetching it stands for. */
  private simplify(expression: StateExpression): StateExpression {
    if (expression.kind === 'comparison') {
      const isFetched = isLyingDropped(expression) && this.program.loose.has(expression.variable);
      return isFetched ? (expression.isNegated ? TRUE : FALSE) : expression;
    }
    if (!this.simplified.has(expression)) {
      const parts = expression.parts.map((part) => this.simplify(part));
      const simpler = atLeast(expression.count, parts);
      this.simplified.set(expression, simpler).set(simpler, simpler);
    }
    return this.simplified.get(expression)!;
  }

  private comparison(comparison: Comparison): RelaxedNode {
    const { variable, min, max, isNegated } = comparison;
    const known = getOrInsert(this.comparisons, variable, () => new Map());
    const key = `${min} ${max} ${isNegated}`;
    return getOrInsert(known, key, () => Object.assign(this.node(1), { comparison }));
  }

  private expression(written: StateExpression): RelaxedNode {
    const expression = this.simplify(written);
    if (expression.kind === 'comparison') return this.comparison(expression);
    if (!this.expressions.has(expression)) {
      const inputs = expression.parts.map((part) => this.expression(part).id);
      const key = `${expression.count} ${inputs}`;
      if (!this.thresholds.has(key)) this.thresholds.set(key, Object.assign(this.node(expression.count), { inputs }));
      this.expressions.set(expression, this.thresholds.get(key)!);
    }
    return this.expressions.get(expression)!;
  }

  /** Adds strokes that follow `start`, and gives the node for coming through them with the game not over. */
  private chain(start: RelaxedNode, strokes: readonly Stroke[], stop: number | undefined, task?: Branch): RelaxedNode {
    let alive = start;
    for (const { when, assignments, targets, ending } of strokes) {
      const read = assignments.filter(({ variable }) => variable.mask !== 0);
      const outputs = [
        ...this.resultsFor(read),
        ...targets.filter((target) => this.isWanted[target]).map((target) => this.targets[target]!),
      ];
      if (outputs.length > 0) {
        const node = when === TRUE ? this.node(1, alive) : this.node(2, alive, this.expression(when));
        Object.assign(node, { task, stop });
        for (const output of outputs) output.inputs.push(node.id);
        for (const assignment of read)
          if (assignment.isRelative && !this.handling.loads.has(assignment.variable))
            addTo(this.changers, assignment.variable, { node, assignment });
      }
      if (ending !== Ending.none) alive = this.node(2, alive, this.expression(negated(when)));
    }
    return alive;
  }

  private addProbe({ target, when }: Probe, places: RelaxedNode[], stop: number | undefined): void {
    if (!this.isWanted[target]) return;
    const holds = Object.assign(this.node(2, this.node(1, ...places), this.expression(when)), { stop });
    this.targets[target]!.inputs.push(holds.id);
  }

  /** Many assignments that come together again and again share one node. */
  private resultsFor(assignments: readonly Assignment[]): RelaxedNode[] {
    const results = assignments.map((assignment) => this.result(assignment));
    if (results.length < MIN_BUNDLE) return results;
    const groups = groupBy(results.keys(), (at) => [assignments[at]!.variable.isFleeting]).values();
    return [...groups].map((group) => this.bundle(group.map((at) => results[at]!)));
  }

  private bundle(results: readonly RelaxedNode[]): RelaxedNode {
    const key = results.map(({ id }) => id).join();
    if (!this.bundles.has(key)) {
      const bundle = this.bundles.set(key, this.node(1)).get(key)!;
      for (const { inputs } of results) inputs.push(bundle.id);
    }
    return this.bundles.get(key)!;
  }

  private result(assignment: Assignment): RelaxedNode {
    const known = this.resultsOf.get(assignment);
    if (known) return known;
    const key = `${assignment.variable.index} ${assignment.amount} ${assignment.isRelative}`;
    if (!this.results.has(key)) this.results.set(key, { node: this.node(1), assignment });
    return this.resultsOf.set(assignment, this.results.get(key)!.node).get(assignment)!;
  }

  /** What adds to a counter is taken to be done as often as is needed. */
  private linkResult(result: RelaxedNode, { variable, amount, isRelative }: Assignment): void {
    for (const { comparison, inputs } of this.comparisons.get(variable)?.values() ?? []) {
      const isMet = isRelative ? amount !== 0 && amount > 0 === isUpward(comparison!) : admits(comparison!, amount);
      if (isMet) inputs.push(result.id);
    }
  }
}
