// The steps of a game that matter: what changes where the player can go, or how the game ends.

import { Ending, STAY } from '../../model/world.js';
import { addTo, groupBy } from '../../util/groups.js';
import { findRoute } from '../graph/routes.js';
import type { Comparison, StateExpression } from '../state-search/expression.js';
import { type Assignment, isDrop, type Program, type Stroke, type Transition } from '../state-search/program.js';
import { type StateVariable, Whereabouts } from '../state-search/variables.js';
import { transitionKey } from './keys.js';

/**
 * A `gain` changes something that matters, and a `loss` only parts the player from items. A `passage` goes through any
 * of the ways that ask for the same items, counts or puzzle. A `visit` enters a room that is required, remembered,
 * eventful or deadly.
 */
export interface PuzzleStep {
  readonly kind: 'gain' | 'loss' | 'passage' | 'visit';
  /** Each command that does it, room by room. */
  readonly transitions: readonly Transition[];
}

/** The comparisons in some expressions, apart from the test for a free hand, which reads every item. */
function testsIn(
  { freeHand }: Program,
  expressions: Iterable<StateExpression>,
  met = new Set<StateExpression>(),
): Comparison[] {
  const tests: Comparison[] = [];
  const pending = [...expressions];
  for (const expression of pending) {
    if (expression === freeHand || met.has(expression)) continue;
    met.add(expression);
    if (expression.kind === 'comparison') tests.push(expression);
    else for (const part of expression.parts) pending.push(part);
  }
  return tests;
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
  const variables = new Set(testsIn(program, roots, met).map(({ variable }) => variable));
  for (const changed of variables)
    for (const { variable } of testsIn(program, causes.get(changed) ?? [], met)) variables.add(variable);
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

const asSet = (names: readonly (string | number)[]): string => [...new Set(names)].sort().join();

/** The step that a command would be, if any. Those with the same `gist` are one step, as "open box" and "unlock box" may be. */
function classify(
  program: Program,
  matters: ReadonlySet<StateVariable>,
  transitions: readonly Transition[],
): (PuzzleStep & { readonly gist: string }) | undefined {
  const { guard, command, branch, index } = transitions[0]!;
  const changes = [...new Set(transitions.flatMap(({ own }) => own.flatMap(({ assignments }) => assignments)))].filter(
    ({ variable }) => matters.has(variable),
  );
  const tests = testsIn(program, [guard]);
  if (changes.length > 0 || (branch.to !== STAY && command.verb === 'use')) {
    const isParting = ({ variable, amount }: Assignment): boolean =>
      variable.kind === 'item' && amount !== Whereabouts.carried;
    const results = changes.map(
      ({ variable, amount, isRelative }) => `${variable.index}${isRelative ? '+' : '='}${amount}`,
    );
    const tools = tests.flatMap(({ variable }) => (program.loose.has(variable) ? variable.index : []));
    const isOwnStep = command.verb === 'go' || command.verb === 'drop';
    const gist = isOwnStep ? String(index) : `${branch.to} by ${asSet(tools)} for ${asSet(results)}`;
    return { kind: changes.length > 0 && changes.every(isParting) ? 'loss' : 'gain', transitions, gist };
  }
  const keys = tests
    .filter(({ variable: { kind } }) => kind === 'item' || kind === 'counter')
    .map(({ variable, min, max, isNegated }) => `${variable.index} ${min} ${max} ${isNegated}`);
  const puzzle = branch.exit?.puzzle;
  if (branch.to === STAY || (keys.length === 0 && puzzle === undefined)) return undefined;
  if (transitions.every((each) => isWayBack(program, each))) return undefined;
  return { kind: 'passage', transitions, gist: `past ${asSet(keys)} ${puzzle}` };
}

export function findSteps(program: Program): PuzzleStep[] {
  const { world } = program;
  const matters = variablesThatMatter(program);
  const changes = (strokes: readonly Stroke[]): boolean =>
    strokes.some(({ assignments }) => assignments.some(({ variable }) => matters.has(variable)));
  const candidates = program.transitions.filter((each) =>
    isDrop(each) ? isPlacing(each) : !isTakingBack(program, each),
  );
  const keyOf = (each: Transition): (string | number)[] => [
    each.command.verb === 'drop' ? each.index : transitionKey(each),
  ];
  const found = [...groupBy(candidates, keyOf).values()].flatMap((alike) => classify(program, matters, alike) ?? []);
  const steps = [...groupBy(found, ({ gist }) => [gist]).values()].map(
    (alike): PuzzleStep => ({ kind: alike[0]!.kind, transitions: alike.flatMap(({ transitions }) => transitions) }),
  );
  const entries = groupBy(program.transitions, ({ branch: { to } }) => (to === STAY || to === world.start ? [] : [to]));
  for (const [room, transitions] of entries) {
    const { onArriving, onStaying } = program.rooms[room]!;
    const isNotable = changes(onArriving.slice(0, onArriving.length - onStaying.length)) || world.room(room).hazard;
    if (isNotable && world.endings[room] === Ending.none) steps.push({ kind: 'visit', transitions });
  }
  return steps;
}
