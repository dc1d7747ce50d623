import { begin } from '../../engine/reducer.js';
import { replay } from '../../engine/replay.js';
import { type GameState, holds, isIn } from '../../engine/state.js';
import { Ending, type World } from '../../model/world.js';
import { expectationRules } from '../../semantics/turn-rules.js';
import type { Budget } from '../../util/budget.js';
import { lazy, memoised } from '../../util/memo.js';
import { type Asked, EVERY_QUESTION, type Reachability } from '../answers.js';
import { reachableRooms } from '../graph/reach.js';
import type { Foresight } from '../planner/foresight.js';
import { verdictOf } from '../planner/portfolio.js';
import { compile } from './compile.js';
import { Effort } from './effort.js';
import { byPlainness } from './graph-soft-locks.js';
import type { SearchJudgement, SearchSoftLock } from './judgement.js';
import { commandsOf, type Program, type Target, type Transition, WIN } from './program.js';
import { withShortRoutes } from './routes.js';
import { winSeekerOf } from './seeker.js';
import { Survey, type SurveyWork, surveyWorkFor } from './survey.js';
import { Winnability } from './winnability.js';

const WORK_FOR_QUESTIONS = 4_000_000;
/** Of the budget, what is kept for working out reasons once there is, or may yet be, such a fault to explain. */
const SHARE_FOR_REASONS = { unwinnable: 0.7, softLock: 0.3 };

function softLockOf(world: World, path: readonly Transition[]): SearchSoftLock {
  const route = commandsOf(path);
  const { command, branch } = path.at(-1)!;
  const before = replay(world, route.slice(0, -1)).state;
  const after = replay(world, [command], before).state;
  if (after.status !== 'playing') throw new Error('A computed route to a soft-lock ends the game.');
  return { command, branch, route, before, after };
}

function isReachedIn(state: GameState, target: Target): boolean {
  if (target.kind === 'situation') return isIn(state, target.rule.where) && holds(state, target.rule.when);
  return state.status === (target.kind === 'win' ? 'won' : 'lost');
}

/** Answers `canWinFrom`. */
function createOracle(world: World, budget: Budget): SearchJudgement['canWinFrom'] {
  const effort = new Effort(budget);
  const winnabilityOf = memoised((program: Program) => new Winnability(winSeekerOf(program)));
  return (state) => {
    if (state.status !== 'playing') return state.status === 'won';
    return effort.within(WORK_FOR_QUESTIONS - effort.done, () => {
      const winnability = winnabilityOf(compile(world, effort, state));
      return winnability.judge(winnability.seeker.machine.pack(state), effort);
    });
  };
}

interface JudgeOptions {
  readonly asked?: Asked;
  readonly work?: SurveyWork;
  readonly foresight?: Foresight;
}

/** The verdict on any map that has a start room, with its soft-locks, its expectations and what no play reaches. */
export function judgeBySearch(
  world: World,
  budget: Budget,
  { asked = EVERY_QUESTION, work = surveyWorkFor(budget), foresight }: JudgeOptions = {},
): SearchJudgement {
  const seconds = budget.secondsLeft();
  let survey: Survey | undefined;
  const shareKept = (): number => {
    if (survey?.sightings.unreachable.has(WIN)) return SHARE_FOR_REASONS.unwinnable;
    return survey?.fatalPaths.size || survey?.isPersevering ? SHARE_FOR_REASONS.softLock : 0;
  };
  const effort = new Effort({
    ...budget,
    isSpent: () => budget.isSpent() || budget.secondsLeft() < seconds * shareKept(),
  });
  const program = effort.within(Number.POSITIVE_INFINITY, () => compile(world, effort));
  survey = program && new Survey(program, effort, work, asked, foresight);
  effort.within(Number.POSITIVE_INFINITY, () => survey?.run());
  const targets = program?.targets ?? [
    { kind: 'win' },
    ...expectationRules(world).map((rule) => ({ kind: 'situation', rule }) as const),
  ];

  const reachabilityOf = (index: number): Reachability => {
    const path = survey?.sightings.reached.get(index);
    if (!path) return { answer: survey?.sightings.unreachable.has(index) ? 'unreachable' : 'open' };
    const commands = commandsOf(path);
    if (!isReachedIn(replay(world, commands).state, targets[index]!))
      throw new Error('A computed route misses its end.');
    return { answer: 'reached', commands };
  };
  const unreached = targets.filter((_, index) => survey?.sightings.unreachable.has(index));
  const openKinds = new Set((survey?.sightings.open() ?? []).map((index) => targets[index]!.kind));
  const itemsNever = (kind: 'carried' | 'at hand'): string[] =>
    unreached.flatMap((each) => (each.kind === kind ? [each.item] : []));

  const { status } = begin(world).state;
  const searched = reachabilityOf(WIN);
  const foreseen: Reachability = foresight ? { answer: 'reached', commands: foresight } : { answer: 'unreachable' };
  const win = searched.answer === 'open' && foresight !== undefined ? foreseen : searched;
  const verdict = verdictOf(world, win.answer === 'open' ? undefined : win.answer === 'reached');
  const isConnected = lazy(() => reachableRooms(world));
  const isLockedOut = (room: number): boolean =>
    isConnected()[room] === 1 && (verdict === 'winnable' || world.endings[room] !== Ending.win);
  const neverCarried = new Set(itemsNever('carried'));
  const fatalPaths = [...(survey?.fatalPaths.values() ?? [])].sort(byPlainness);
  const isOpen = {
    verdict: verdict === 'unknown',
    'soft-locks': !survey?.hasAllSoftLocks,
    reach: !survey || openKinds.has('entered') || openKinds.has('carried') || openKinds.has('at hand'),
    'idle-parts': !survey || openKinds.has('applies'),
  };
  const open = (['verdict', 'soft-locks', 'reach', 'idle-parts'] as const).filter((question) => isOpen[question]);
  return {
    kind: 'states',
    verdict,
    isLostAtOnce: status === 'lost',
    isWonAtOnce: status === 'won',
    win: win.answer === 'reached' ? win.commands : undefined,
    softLocks: fatalPaths.map((path) => softLockOf(world, path)),
    lockedOutRooms: unreached.flatMap((each) => (each.kind === 'entered' ? [each.room] : [])).filter(isLockedOut),
    neverCarried,
    neverAtHand: new Set(itemsNever('at hand').filter((item) => neverCarried.has(item))),
    expectations: withShortRoutes(
      world,
      targets.flatMap((each, index) =>
        each.kind === 'situation' && asked.has('expectations')
          ? [{ rule: each.rule, situation: reachabilityOf(index) }]
          : [],
      ),
    ),
    idleParts: unreached.flatMap((each) => (each.kind === 'applies' ? [each.part] : [])),
    waysToLose: targets.flatMap((each, index) =>
      each.kind === 'loss' ? [{ by: each.by, path: each.path, loss: reachabilityOf(index) }] : [],
    ),
    open,
    limit: open.length + openKinds.size > 0 ? (effort.limit ?? 'work') : undefined,
    world,
    budget,
    canWinFrom: createOracle(world, budget),
  };
}
