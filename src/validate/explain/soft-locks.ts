import { structureOf } from '../../analyze/graph/structure.js';
import { verdictFrom } from '../../analyze/index.js';
import { conditionalPartsOf } from '../../analyze/parts.js';
import { factOf, is, isNegative, type Literal, literalsOf } from '../../analyze/planner/formula.js';
import type { Fact, Problem } from '../../analyze/planner/problem.js';
import { findLoss, type Loss } from '../../analyze/planner/reasons/loss.js';
import type { PlannerJudgement, PlannerSoftLock } from '../../analyze/planner/verdict.js';
import { findHarm } from '../../analyze/reasons/harm.js';
import { branchOf } from '../../engine/reducer.js';
import { replay } from '../../engine/replay.js';
import type { GameState } from '../../engine/state.js';
import type { Finding } from '../../model/finding.js';
import { type Item, STAY, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { flagsSet } from '../../semantics/effect.js';
import { itemConditions } from '../../semantics/item-rules.js';
import type { Budget } from '../../util/budget.js';
import { groupBy } from '../../util/groups.js';
import { lazy, memoised } from '../../util/memo.js';
import { capitalise, listOf, quote, quoteList } from '../../util/text.js';
import { idsOf, quoteRoom } from '../naming.js';
import { shortList } from './conditions.js';
import { wordHarm } from './harms.js';
import { describeCommand, describeNeed, nameFact, phrasesOfTasks, placeOfAction } from './phrases.js';
import { locksOf } from './remedies.js';

/** Findings times the size of the map. Later findings are as certain, but do not say what is lost. */
const EFFORT = 3_000_000;

type Phrase = (names: string) => string;
/** By the kind of fact: a phrase for when it is wanted true, and one for when it is wanted false. */
type Phrases = Partial<Record<Fact['kind'], readonly [Phrase | undefined, Phrase | undefined]>>;

/** For what was as it should be until the command. A visit is never undone, and nothing wants an item gone. */
const UNDOINGS: Phrases = {
  carried: [(names) => `cost the player ${names}`, (names) => `leave the player stuck with ${names}`],
  flag: [(names) => `clear ${names} for good`, (names) => `set ${names} for good`],
  placed: [(names) => `move ${names} for good`, (names) => `leave ${names} in the wrong place`],
  gone: [undefined, (names) => `destroy ${names}`],
  visited: [undefined, (names) => `bring the player to ${names} too early`],
};

/** For what was yet to be done. */
const MISSINGS: Phrases = {
  carried: [(names) => `put ${names} out of reach`, (names) => `leave no way to be rid of ${names}`],
  flag: [(names) => `leave no way to set ${names}`, (names) => `leave no way to clear ${names}`],
  placed: [(names) => `leave no way to put ${names} in place`, (names) => `leave no way to move ${names}`],
  visited: [(names) => `leave no way to visit ${names}`, undefined],
};

function phrasesOf(problem: Problem, literals: readonly Literal[], phrases: Phrases): string[] {
  const { terms } = problem.world;
  const kindOf = (literal: Literal): Fact['kind'] => problem.facts[factOf(literal)]!.kind;
  return [...groupBy(literals, (literal) => [`${kindOf(literal)} ${isNegative(literal)}`]).values()].flatMap(
    (alike) => {
      const kind = kindOf(alike[0]!);
      const ids = alike.map((literal) => nameFact(problem, literal));
      if (terms && kind === 'flag') return phrasesOfTasks(terms, ids, !isNegative(alike[0]!));
      const names = quoteList(ids);
      const noun = kind !== 'flag' ? '' : alike.length === 1 ? 'the flag ' : 'the flags ';
      return phrases[kind]?.[Number(isNegative(alike[0]!))]?.(noun + names) ?? [];
    },
  );
}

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

/** What the command does to the player, and the cure. `loss` is that of the first of the group. */
function harmOf(
  problem: Problem,
  group: readonly PlannerSoftLock[],
  loss: Loss | undefined,
): { harms: string[]; help: string } {
  const { world } = problem;
  const { room, to } = group[0]!.action;
  const { undone = [], missed = [], isOneWay = false } = loss ?? {};
  const spent = spentBy(problem, group[0]!);
  const isSeveral = namesOfCommands(group).length > 1;
  const harms = isSeveral ? [] : [...phrasesOf(problem, undone, UNDOINGS), ...phrasesOf(problem, missed, MISSINGS)];
  if (harms.length > 0 && undone.length === 0) {
    const names = shortList(missed.map((literal) => describeNeed(problem, literal)));
    return { harms, help: `Add ${isOneWay ? 'a way back, or ' : ''}a "when" that asks for ${names} first.` };
  }
  if (harms.length === 0 && isOneWay && to !== STAY) {
    const { regionOf } = structureOf(world);
    const beyond = quoteRoom(world, to);
    return regionOf[room] === regionOf[to]
      ? {
          harms: [`leave the player in ${beyond} with the way back shut`],
          help: `Keep a way back from ${beyond} open.`,
        }
      : {
          harms: [`leave the player in ${beyond} with no way back`],
          help: `Add a way back from ${beyond}, or make it a "lose" room so that the game ends there.`,
        };
  }
  if (spent === undefined)
    return { harms, help: 'Let the player undo it, or add a "when" that allows it only once it is safe.' };
  const deed = world.terms ? 'cost the player' : 'use up';
  return {
    harms: harms.length > 0 ? harms : [`${deed} ${isSeveral ? 'an item' : quote(spent)}`],
    help: 'Let the player keep the item, or add a "when" so that it is used up only where that helps.',
  };
}

/** Events and alternatives can hide a loss from the relaxed graph, which keeps every outcome open. */
const hidesLosses = memoised(
  (world: World): boolean =>
    world.terms !== undefined ||
    conditionalPartsOf(world).some(({ kind }) => kind === 'event' || kind === 'alternative'),
);

/** The same as `harmOf`, by a search for each suspect. */
function harmByTrial(world: World, route: readonly Command[], budget: Budget): { harms: string[]; help: string } {
  const command = route.at(-1)!;
  const before = replay(world, route.slice(0, -1)).state;
  const after = replay(world, [command], before).state;
  const softLock = { command, branch: branchOf(world, before, command)!, route, before, after };
  const canWinFrom = (state: GameState): boolean =>
    !budget.isSpent() && verdictFrom(world, state, budget) === 'winnable';
  const { deed, help } = wordHarm(world, { ...softLock, harm: findHarm({ world, canWinFrom }, softLock) });
  return { harms: deed === undefined ? [] : [deed], help };
}

function findingOf(
  { problem, budget }: PlannerJudgement,
  group: readonly PlannerSoftLock[],
  isExplained: boolean,
): Finding {
  const { world } = problem;
  const first = group[0]!;
  const route = lazy(() => first.route(first.rooms[0]!));
  const approach = lazy(() => replay(world, route().slice(0, -1)));
  const last = lazy(() => replay(world, route().slice(-1), approach().state));
  const loss = isExplained ? findLoss(world, approach().state, last().state) : undefined;
  const rooms = idsOf(world, [...new Set(group.flatMap((softLock) => softLock.rooms))]);
  const seen = harmOf(problem, group, loss);
  const isHidden = isExplained && seen.harms.length === 0 && hidesLosses(world);
  const { harms, help } = isHidden ? harmByTrial(world, route(), budget) : seen;
  const outcome =
    harms.length > 0 ? `${listOf(harms)}, and then the game cannot be won` : 'leave the player unable to win';
  const { to } = first.action;
  return {
    rule: 'soft-lock',
    ...placeOfAction(world, first.action),
    message: `${subjectOf(world, group, rooms)} can ${outcome}.`,
    help,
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
  const explained = EFFORT / (10 * problem.actions.length + 5 * world.exitTargets.length);
  return merge(problem, shown).map((group, at) => findingOf(judgement, group, at < explained));
}
