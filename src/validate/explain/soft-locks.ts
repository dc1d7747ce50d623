import { is, literalsOf } from '../../analyze/planner/formula.js';
import type { Problem } from '../../analyze/planner/problem.js';
import { Quota } from '../../analyze/planner/quota.js';
import type { PlannerJudgement, PlannerSoftLock } from '../../analyze/planner/verdict.js';
import { findLoss } from '../../analyze/reasons/loss.js';
import { replay } from '../../engine/replay.js';
import type { Finding } from '../../model/finding.js';
import { type Item, STAY, type World } from '../../model/world.js';
import { flagsSet } from '../../semantics/effect.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { groupBy } from '../../util/groups.js';
import { lazy, memoised } from '../../util/memo.js';
import { capitalise, quoteList } from '../../util/text.js';
import { idsOf, quoteRoom } from '../naming.js';
import { KEEP, remedyOf, UNDO, wordLoss } from './losses.js';
import { describeAction, describeCommand, nameFact, placeOfAction } from './phrases.js';
import { locksOf } from './remedies.js';

/** Findings times the size of the map. Later ones get a quicker reason, and then none, but are as certain. */
const EFFORT = { thorough: 1_000_000, quick: 4_000_000 };
/** For the pairs of all findings together. */
const WORK = 4_000_000;

/** The item that a command needs and uses up, if there is one. */
function spentBy(problem: Problem, { action }: PlannerSoftLock): string | undefined {
  const needed = literalsOf(action.guard);
  const spent = action.clears.find((fact) => problem.facts[fact]!.kind === 'carried' && needed.includes(is(fact)));
  return spent === undefined ? undefined : nameFact(problem, is(spent));
}

/** Joins the soft-locks of one use in many rooms, of one item that is used up, and of keys that are all alike. */
function merge(problem: Problem, softLocks: readonly PlannerSoftLock[]): PlannerSoftLock[][] {
  const locksOpenedBy = memoised((item: Item) => locksOf(problem.world, item));
  const causeOf = (softLock: PlannerSoftLock): string => {
    const { command, use, exit, mapAction, room, to } = softLock.action;
    const spent = spentBy(problem, softLock);
    // Events can make several actions of one command.
    const source = mapAction ? [command, mapAction.alternative] : [command, room, exit];
    if (command?.verb !== 'use') return JSON.stringify(spent === undefined ? source : [room, to]);
    const item = problem.world.items.get(command.item)!;
    if (spent !== item.id || to !== STAY) return JSON.stringify([item.id, use]);
    const isKey = itemConditions(problem.world, item).branches.some(({ effects }) => flagsSet(effects).length > 0);
    return isKey ? locksOpenedBy(item) : JSON.stringify(item.id);
  };
  return [...groupBy(softLocks, (softLock) => [causeOf(softLock)]).values()];
}

const namesOfCommands = (group: readonly PlannerSoftLock[]): string[] => [
  ...new Set(group.map(({ action: { command } }) => (command!.verb === 'go' ? command!.exit : command!.item))),
];

function subjectOf(world: World, group: readonly PlannerSoftLock[], rooms: readonly string[]): string {
  const { to } = group[0]!.action;
  const command = group[0]!.action.command!;
  const [what, where] = [quoteList(namesOfCommands(group), 'or'), quoteList(rooms, 'or')];
  const tasks = new Set(group.map(({ action }) => world.terms?.taskAt(placeOfAction(world, action).path)));
  if (!tasks.has(undefined)) return `Task ${quoteList([...tasks] as string[], 'or')}`;
  if (command.verb === 'go') return `${to === STAY ? 'Action' : 'Exit'} ${what} of ${where}`;
  const move = to === STAY ? '' : `, which moves the player to ${quoteRoom(world, to)},`;
  if (namesOfCommands(group).length === 1) return `${capitalise(describeCommand(world, command))} in ${where}${move}`;
  return `${command.verb === 'take' ? 'Taking' : 'Using'} ${what} in ${where}${move}`;
}

function findingOf(
  problem: Problem,
  group: readonly PlannerSoftLock[],
  isExplained: boolean,
  quota: Quota | undefined,
): Finding {
  const { world } = problem;
  const first = group[0]!;
  const route = lazy(() => first.route(first.rooms[0]!));
  const approach = lazy(() => replay(world, route().slice(0, -1)));
  const last = lazy(() => replay(world, route().slice(-1), approach().state));
  const loss = isExplained
    ? findLoss(world, {
        before: approach().state,
        after: last().state,
        planned: { problem, fatal: first.action },
        quota,
      })
    : undefined;
  const rooms = idsOf(world, [...new Set(group.flatMap((softLock) => softLock.rooms))]);
  const example = namesOfCommands(group).length > 1 ? `after ${describeAction(world, first.action)}, ` : '';
  const reason = loss ? `: ${example}${wordLoss(loss)}` : '.';
  const { to } = first.action;
  return {
    rule: 'soft-lock',
    ...placeOfAction(world, first.action),
    places: () => group.map(({ action }) => placeOfAction(world, action)),
    message: `${subjectOf(world, group, rooms)} can make the game unwinnable${reason}`,
    help: loss ? remedyOf(world, loss, to) : spentBy(problem, first) === undefined ? UNDO : KEEP,
    rooms: to === STAY ? rooms : [...new Set([...rooms, world.roomIds[to]!])],
    moves: () => approach().lines.concat(last().lines),
  };
}

export function itemSoftLocks(world: World, judgement: PlannerJudgement): Finding[] {
  const { problem, softLocks } = judgement;
  // A use is written outside its room, and a merged finding has several, so `allow` is applied before merging.
  const shown = softLocks
    .map((softLock) => ({
      ...softLock,
      rooms: softLock.rooms.filter((room) => !world.room(room).allow.includes('soft-lock')),
    }))
    .filter(({ rooms }) => rooms.length > 0);
  const size = 10 * problem.actions.length + 5 * world.exitTargets.length;
  const quota = new Quota(judgement.budget, WORK);
  return merge(problem, shown).map((group, at) =>
    findingOf(problem, group, at * size < EFFORT.quick, at * size < EFFORT.thorough ? quota : undefined),
  );
}
