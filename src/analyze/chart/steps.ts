// The steps of a game that matter: what changes where the player can go, or how the game ends.
import { Ending, STAY } from '../../model/world.js';
import type { Branch } from '../../semantics/rule.js';
import { addTo, groupBy } from '../../util/groups.js';
import { findRoute } from '../graph/routes.js';
import type { StateExpression } from '../state-search/expression.js';
import { isDrop, type Program, type Stroke, type Transition } from '../state-search/program.js';
import type { StateVariable } from '../state-search/variables.js';

/**
 * A `deed` changes something that matters. A `passage` only goes through a way that asks for an item, a counter or a
 * puzzle's answer. A `visit` enters a room that is required, remembered, eventful or deadly, by any way.
 */
export interface Step {
  readonly kind: 'deed' | 'passage' | 'visit';
  /** Each command that does it, room by room. */
  readonly transitions: readonly Transition[];
  /** What a passage asks for. */
  readonly keys: readonly StateVariable[];
}

/** What some expressions read, apart from the test for a free hand, which reads every item. */
function readBy(
  { freeHand }: Program,
  expressions: Iterable<StateExpression>,
  met = new Set<StateExpression>(),
): StateVariable[] {
  const variables: StateVariable[] = [];
  const pending = [...expressions];
  for (const expression of pending) {
    if (expression === freeHand || met.has(expression)) continue;
    met.add(expression);
    if (expression.kind === 'comparison') variables.push(expression.variable);
    else for (const part of expression.parts) pending.push(part);
  }
  return variables;
}

/** A drop is a step only in a place that the author names. */
const isPlacing = ({ own }: Transition): boolean =>
  own.some(({ assignments }) => assignments.some(({ variable, amount }) => variable.namedPlaces.has(amount)));

/** The variables that movement or an ending depends on, however indirectly. */
function variablesThatMatter(program: Program): Set<StateVariable> {
  const causes = new Map<StateVariable, StateExpression[]>();
  const roots: StateExpression[] = [];
  const note = ({ when, assignments, ending }: Stroke, guard?: StateExpression): void => {
    const tests = guard ? [when, guard] : [when];
    if (ending !== Ending.none) roots.push(...tests);
    for (const { variable } of assignments) for (const test of tests) addTo(causes, variable, test);
  };
  for (const { onArriving } of program.rooms) for (const stroke of onArriving) note(stroke);
  for (const { branch, guard, own } of program.transitions) {
    if (branch.to !== STAY) roots.push(guard);
    for (const stroke of own) note(stroke, guard);
  }
  const met = new Set<StateExpression>();
  const variables = new Set(readBy(program, roots, met));
  for (const variable of variables)
    for (const cause of readBy(program, causes.get(variable) ?? [], met)) variables.add(cause);
  return variables;
}

/** Only in a game with dropping can an item that lies nowhere at first be taken, and that is just getting it back. */
function isTakingBack({ world, variables }: Program, { command }: Transition): boolean {
  if (command.verb !== 'take') return false;
  const item = world.items.get(command.item)!;
  return item.homes.length + item.homeHolders.length + variables.item(item).namedPlaces.size === 0;
}

/** Whether the player can be at an exit only after being where it leads. */
function isWayBack({ world }: Program, { room, branch: { to } }: Transition): boolean {
  if (to === world.start || to === room) return true;
  const hasOtherWays = world.actions.length > 0 || [...world.items.values()].some(({ uses }) => uses.some(moves));
  return (
    !hasOtherWays &&
    findRoute(
      world,
      world.start,
      (at) => at === room,
      (_, next) => next !== to,
    ) === undefined
  );
}

const moves = ({ moveTo }: { readonly moveTo: number | undefined }): boolean => moveTo !== undefined;

/** The same for two commands that bring about the same thing with the same tools, as "open box" and "unlock box" may. */
function gistOf(program: Program, matters: ReadonlySet<StateVariable>, { transitions }: Step): string {
  const { own, guard, command, branch, index } = transitions[0]!;
  if (command.verb === 'go' || command.verb === 'drop') return String(index);
  const results = own
    .flatMap(({ assignments }) => assignments)
    .filter(({ variable }) => matters.has(variable))
    .map(({ variable, amount, isRelative }) => `${variable.index}${isRelative ? '+' : '='}${amount}`);
  const tools = readBy(program, [guard]).filter((variable) => program.loose.has(variable));
  return JSON.stringify([
    branch.to,
    [...new Set(results)].sort(),
    [...new Set(tools.map(({ index }) => index))].sort(),
  ]);
}

export function findSteps(program: Program): Step[] {
  const { world } = program;
  const matters = variablesThatMatter(program);
  const changes = (strokes: readonly Stroke[]): boolean =>
    strokes.some(({ assignments }) => assignments.some(({ variable }) => matters.has(variable)));
  const found: Step[] = [];
  const candidates = program.transitions.filter((each) =>
    isDrop(each) ? isPlacing(each) : !isTakingBack(program, each),
  );
  const keyOf = (each: Transition): (Branch | Transition)[] => [each.command.verb === 'drop' ? each : each.branch];
  for (const transitions of groupBy(candidates, keyOf).values()) {
    const { branch, command } = transitions[0]!;
    const isMove = branch.to !== STAY;
    if (transitions.some(({ own }) => changes(own)) || (isMove && command.verb === 'use')) {
      found.push({ kind: 'deed', transitions, keys: [] });
    } else if (isMove) {
      const keys = [...new Set(readBy(program, [transitions[0]!.guard]))].filter(
        ({ kind }) => kind === 'item' || kind === 'counter',
      );
      const isLocked = keys.length > 0 || branch.exit?.puzzle !== undefined;
      if (isLocked && !transitions.every((each) => isWayBack(program, each)))
        found.push({ kind: 'passage', transitions, keys });
    }
  }
  const steps = [...groupBy(found, (step) => [gistOf(program, matters, step)]).values()].map(
    (alike): Step => ({ ...alike[0]!, transitions: alike.flatMap(({ transitions }) => transitions) }),
  );
  const entries = groupBy(program.transitions, ({ branch: { to } }) => (to === STAY || to === world.start ? [] : [to]));
  for (const [room, transitions] of entries) {
    const { onArriving, onStaying } = program.rooms[room]!;
    const isNotable = changes(onArriving.slice(0, onArriving.length - onStaying.length)) || world.room(room).hazard;
    if (isNotable && world.endings[room] === Ending.none) steps.push({ kind: 'visit', transitions, keys: [] });
  }
  return steps;
}
