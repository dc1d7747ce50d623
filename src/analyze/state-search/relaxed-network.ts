// The delete relaxation as an AND/OR graph: whatever holds once holds for good. What it cannot reach, no play can.
import { Ending, STAY } from '../../model/world.js';
import type { Branch } from '../../semantics/rule.js';
import { addTo } from '../../util/groups.js';
import { isUnnamedPlace } from './abstraction.js';
import {
  admits,
  atLeast,
  type Comparison,
  equals,
  FALSE,
  given,
  negated,
  type StateExpression,
  TRUE,
} from './expression.js';
import { type Assignment, isDrop, isWalk, type Probe, type Program, type Stroke, type Transition } from './program.js';
import { type StateVariable, Whereabouts } from './variables.js';

/** What a command with effects counts for, where a step from room to room counts 1. */
export const TASK_COST = 3;

export const isUpward = ({ max, isNegated }: Comparison): boolean => (max === Number.POSITIVE_INFINITY) !== isNegated;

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
  comparison: Comparison | undefined;
}

/** The item lies where it was dropped, in a place that the author does not name. */
const isLyingDropped = ({ variable, min, max }: Comparison): boolean => min === max && isUnnamedPlace(variable, min);

function comparisonsIn(expression: StateExpression): Comparison[] {
  return expression.kind === 'comparison' ? [expression] : expression.parts.flatMap(comparisonsIn);
}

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

  constructor(
    private readonly program: Program,
    private readonly isWanted: Uint8Array,
  ) {
    this.targets = program.targets.map(() => this.node(1));
    this.standing = program.rooms.map(() => this.node(1));
    this.arriving = program.rooms.map(() => this.node(1));
    this.stops = this.standing.map((standing, stop) => Object.assign(this.node(1, standing), { stop }));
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
    const purpose = { task: undefined, stop: undefined, isDrop: false, comparison: undefined };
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
    if (command.verb === 'take') this.addFetches(transition, variable!);
    if ((own.length === 0 && branch.to === STAY) || this.simplify(transition.guard) === FALSE) return;
    const guard = this.expression(transition.guard);
    let venue = (isWalk(transition) ? this.standing : this.stops)[room]!;
    if (command.verb === 'use') {
      const byGuard = this.venues.get(branch) ?? this.venues.set(branch, new Map()).get(branch)!;
      byGuard.get(guard)?.inputs.push(venue.id);
      if (byGuard.has(guard)) return;
      venue = byGuard.set(guard, this.node(1, venue)).get(guard)!;
    }
    const done = this.node(2, venue, guard);
    Object.assign(
      done,
      isWalk(transition) ? { cost: 1 } : { cost: TASK_COST, task: branch, isDrop: isDrop(transition) },
    );
    const survived = this.chain(
      done,
      command.verb === 'take' ? withReaction(transition) : own,
      isWalk(transition) ? room : undefined,
      branch,
    );
    if (branch.to !== STAY) this.arriving[branch.to]!.inputs.push(survived.id);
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
    const known = this.comparisons.get(variable) ?? this.comparisons.set(variable, new Map()).get(variable)!;
    const key = `${min} ${max} ${isNegated}`;
    return known.get(key) ?? known.set(key, Object.assign(this.node(1), { comparison })).get(key)!;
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
        ...read.map((assignment) => this.result(assignment)),
        ...targets.filter((target) => this.isWanted[target]).map((target) => this.targets[target]!),
      ];
      if (outputs.length > 0) {
        const node = when === TRUE ? this.node(1, alive) : this.node(2, alive, this.expression(when));
        Object.assign(node, { task, stop });
        for (const output of outputs) output.inputs.push(node.id);
        for (const assignment of read)
          if (assignment.isRelative) addTo(this.changers, assignment.variable, { node, assignment });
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

  private result(assignment: Assignment): RelaxedNode {
    const key = `${assignment.variable.index} ${assignment.amount} ${assignment.isRelative}`;
    if (!this.results.has(key)) this.results.set(key, { node: this.node(1), assignment });
    return this.results.get(key)!.node;
  }

  /** What adds to a counter is taken to be done as often as is needed. */
  private linkResult(result: RelaxedNode, { variable, amount, isRelative }: Assignment): void {
    for (const { comparison, inputs } of this.comparisons.get(variable)?.values() ?? []) {
      const isMet = isRelative ? amount !== 0 && amount > 0 === isUpward(comparison!) : admits(comparison!, amount);
      if (isMet) inputs.push(result.id);
    }
  }
}
