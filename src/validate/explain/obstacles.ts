import type { Problem } from '../../analyze/planner/problem.js';
import { findBlockages, findImpasses, type Impasse } from '../../analyze/planner/reasons/impasse.js';
import { RelaxedGraph } from '../../analyze/planner/relaxed-graph.js';
import { begin } from '../../engine/reducer.js';
import { replay } from '../../engine/replay.js';
import type { Finding } from '../../model/finding.js';
import type { MapDocument } from '../../model/generated/map.js';
import { roomPath } from '../../model/paths.js';
import { Ending, UNDEFINED_ROOM, type World, winRooms } from '../../model/world.js';
import { type Effect, itemsGiven } from '../../semantics/effect.js';
import { goalRule } from '../../semantics/turn-rules.js';
import { memoised } from '../../util/memo.js';
import { quoteList } from '../../util/text.js';
import { idsOf, quoteRoom } from '../naming.js';
import { type Reason, wordBlocker } from './blockers.js';
import { describeWhen, isEmpty } from './conditions.js';
import { blameCarryLimit, blameCounters } from './counters.js';
import { deadJump } from './dead-effects.js';
import { blameCondition, blameConditions, blameLosing, blameOneWay, blameSpending } from './edits.js';
import { partOf } from './parts.js';
import { describeAction } from './phrases.js';
import { type ConditionalJudgement, problemOf } from './problem.js';
import { wordRemedy } from './remedies.js';
import { Lab, type ProvedReason, stepsOf } from './trials.js';
import { whyNeverMet } from './unmet.js';

/** What is true of the map when no particular reason was found. */
function generalReason(world: World, judgement: ConditionalJudgement): Reason {
  const { isLostAtOnce, lockedOutRooms, budget } = judgement;
  const problem = problemOf(judgement);
  if (isLostAtOnce) {
    const { hazard } = world.room(world.start);
    const effects: Effect[] = [];
    begin(world, (effect) => effects.push(effect));
    const losing = effects.find(({ kind }) => kind === 'lose');
    if (losing) {
      const { name, path } = partOf(losing.path!);
      const help = 'Give it a "when" that does not hold at the outset, or take out its "lose".';
      return { clause: `${name} loses the game as it begins`, help, place: { path }, rooms: [world.start] };
    }
    return {
      clause: `the player loses on entering the start room, ${quoteRoom(world, world.start)}`,
      help: hazard
        ? 'Put what its hazard asks for in "inventory", or start in another room.'
        : 'Start in a normal room.',
      place: { path: roomPath(world, world.start, hazard ? 'hazard' : 'roomtype'), on: 'key' },
      rooms: [world.start],
    };
  }
  const wins = winRooms(world);
  const goalRoom = world.goal?.in === undefined ? UNDEFINED_ROOM : world.indexOf(world.goal.in);
  if (world.endings[goalRoom] === Ending.lose) {
    return {
      clause: `the goal is in ${quoteRoom(world, goalRoom)}, but entering that room loses the game`,
      help: 'Set its "roomtype" to "normal", or move the goal to another room.',
      place: { path: ['goal', 'in'] },
      rooms: [goalRoom],
    };
  }
  const isWanted = new Set(wins.concat(lockedOutRooms));
  const jump = deadJump(world, (room) => isWanted.has(room));
  if (jump) {
    const clause = `the way to ${quoteRoom(world, jump.to)} is ${jump.source}`;
    return { clause, help: jump.help, place: { path: jump.path }, rooms: [jump.to] };
  }
  const fatal = problem.actions.find(({ to }) => world.endings[to] === Ending.win && world.room(to).hazard);
  if (fatal && !problem.actions.some(({ outcome }) => outcome === 'win')) {
    return {
      clause: `the hazard in ${quoteRoom(world, fatal.to)} can never be met after ${describeAction(world, fatal)}, whose effects apply first`,
      help: 'Check that this command does not remove or clear what the hazard asks for, and that its "unless" can hold.',
      place: { path: roomPath(world, fatal.to, 'hazard'), on: 'key' },
      rooms: [fatal.to],
    };
  }
  const goal = goalRule(world);
  if (
    (judgement.kind === 'states' || problem !== judgement.problem) &&
    goal &&
    !isEmpty(goal.when) &&
    wins.length === 0
  ) {
    const unmet = whyNeverMet(world, judgement, goal.where, goal.when);
    return {
      clause: `no play meets the goal (${describeWhen(world, goal.when)})${unmet ? `, because ${unmet}` : ''}`,
      help: 'Give the player a way to bring all of that about in one play, or change the goal.',
      place: { path: ['goal'], on: 'key' },
      rooms: [],
    };
  }
  const ways = [...(world.goal ? ['meets the goal'] : []), ...(wins.length > 0 ? ['enters a win room and lives'] : [])];
  return {
    clause: `no sequence of commands ${(!world.terms && ways.join(' or ')) || 'wins'}`,
    help: budget.isSpent()
      ? 'Raise --budget to let mapkit look for the reason.'
      : 'Check the conditions, effects and hazards on the way to the win.',
    place: { path: world.goal ? ['goal'] : roomPath(world, wins[0] ?? world.start), on: 'key' },
    rooms: wins,
  };
}

/** One reason why a map cannot be won, with the locked-out rooms and unobtainable items that follow from it. */
interface Cause extends Omit<Impasse, 'cause'> {
  readonly reason: () => Reason;
  /** Locked-out rooms that may follow from it too, though that is not shown. */
  readonly doubtfulRooms?: readonly number[];
}

/**
 * Its consequences are what the changed map's win gets at, and what lies beyond that. Anything else that no lock is
 * seen to bar is probably one too, and is left until this is mended.
 */
function causeOfTrial(world: World, judgement: ConditionalJudgement, reason: ProvedReason): Cause {
  const { world: changed, commands } = reason.play;
  const lockedOut = new Set(judgement.lockedOutRooms);
  const { visited } = replay(changed, commands).state;
  const rooms = new Set(judgement.lockedOutRooms.filter((room) => visited[room] === 1));
  for (const room of rooms) for (const { to } of world.room(room).exits) if (lockedOut.has(to)) rooms.add(to);
  const unbarred = [...new RelaxedGraph(problemOf(judgement)).actions];
  const got = new Set([
    ...stepsOf(changed, commands).flatMap(({ effects }) => itemsGiven(effects)),
    ...unbarred.flatMap(({ gives, command }) => (command?.verb === 'take' ? [command.item] : gives)),
  ]);
  const { zoneOf } = problemOf(judgement).zones;
  const zones = new Set([zoneOf[world.start], ...unbarred.map(({ to }) => zoneOf[to])]);
  const doubtfulRooms = judgement.lockedOutRooms.filter((room) => zones.has(zoneOf[room]));
  const liesThere = (id: string): boolean => {
    const { homes, homeHolders } = world.items.get(id)!;
    return homes.some((room) => rooms.has(room)) || homeHolders.some(liesThere);
  };
  const items = [...judgement.neverCarried].filter((id) => got.has(id) || liesThere(id));
  return {
    reason: () => reason,
    rooms: judgement.lockedOutRooms.filter((room) => rooms.has(room)),
    doubtfulRooms,
    items,
  };
}

/** In the order in which their reasons are the most telling. */
const TRIALS = [
  blameCarryLimit,
  blameCounters,
  blameSpending,
  blameOneWay,
  blameCondition,
  blameLosing,
  blameConditions,
];

function findCauses(document: MapDocument, judgement: ConditionalJudgement): Cause[] {
  const { isLostAtOnce, lockedOutRooms, neverCarried, budget } = judgement;
  const problem = problemOf(judgement);
  const { world } = problem;
  const general = (): Reason => generalReason(world, judgement);
  if (isLostAtOnce && judgement.kind === 'states')
    return [{ reason: general, rooms: lockedOutRooms, items: [...neverCarried] }];
  const causesOf = (about: Problem, impasses: readonly Impasse[]): Cause[] =>
    impasses.map(({ cause, rooms, items }) => ({
      reason: () => (cause && ('links' in cause ? wordBlocker(about, cause) : wordRemedy(about, cause))) ?? general(),
      rooms,
      items,
    }));
  if (isLostAtOnce && judgement.kind === 'items') return causesOf(judgement.problem, findImpasses(judgement));
  const isPlanners = judgement.kind === 'items' && problem === judgement.problem;
  const impasses = isPlanners ? findImpasses(judgement) : findBlockages({ problem, lockedOutRooms, neverCarried });
  if (impasses.some(({ cause }) => cause)) return causesOf(problem, impasses);
  const lab = new Lab(world, document, budget);
  for (const blame of isPlanners ? [blameLosing] : TRIALS) {
    const reason = blame(lab);
    if (reason) return [causeOfTrial(world, judgement, reason)];
  }
  if (judgement.kind === 'items') return causesOf(judgement.problem, findImpasses(judgement));
  return [{ reason: general, rooms: [], items: [] }];
}

const causesIn = memoised((document: MapDocument) =>
  memoised((judgement: ConditionalJudgement) =>
    judgement.verdict === 'unwinnable' ? findCauses(document, judgement) : [],
  ),
);

/** The `unwinnable` findings of a map that is so: at least one. */
export function itemObstacles(world: World, document: MapDocument, judgement: ConditionalJudgement): Finding[] {
  return causesIn(document)(judgement).map((cause) => {
    const { clause, help, place, rooms } = cause.reason();
    const shutOff = idsOf(world, cause.rooms);
    const consequence = shutOff.length > 0 ? `; this also shuts off ${quoteList(shutOff)}` : '';
    return {
      rule: 'unwinnable',
      ...place,
      message: `The map cannot be won: ${clause}${consequence}.`,
      help,
      rooms: idsOf(world, [...new Set(rooms.concat(cause.rooms))]),
    };
  });
}

/** The locked-out rooms and unobtainable items that only follow from why the map cannot be won. */
export function consequencesOf(
  document: MapDocument,
  judgement: ConditionalJudgement,
): { rooms: Set<number>; items: Set<string> } {
  const causes = causesIn(document)(judgement);
  return {
    rooms: new Set(causes.flatMap(({ rooms, doubtfulRooms = [] }) => [...rooms, ...doubtfulRooms])),
    items: new Set(causes.flatMap(({ items }) => items)),
  };
}
