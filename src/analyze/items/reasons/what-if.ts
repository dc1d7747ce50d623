// Where each thing that a win needs can be had but not all in one play, the reason is found by experiment:
// a small change to the rules that makes the game winnable.
import type { Budget } from '../../../model/budget.js';
import { decide } from '../decide.js';
import { factOf, holdsIn, is, isNot, literalsOf } from '../formula.js';
import { type Action, factsAfter, type Game, leavesRegion } from '../game.js';
import { makersOf, readersOf } from '../outlook.js';
import { simplifyForWinning } from '../simplify.js';

const WORK_A_TRIAL = 2_000_000;
/** Single trials times the number of actions. */
const EFFORT = 100_000;
const MOST_SINGLE_TRIALS = 24;

/** The game could be won by `play` if these facts were never cleared, exits had a way back, or guards were dropped. */
export type Remedy = { readonly play: readonly Action[] } & (
  | { readonly kind: 'keep'; readonly facts: readonly number[] }
  | { readonly kind: 'way-back' | 'open'; readonly actions: readonly Action[] }
);

interface Experiment<Part> {
  readonly candidates: readonly Part[];
  readonly change: (parts: ReadonlySet<Part>) => readonly Action[];
  /** The parts that a winning play of the changed game relies on. */
  readonly reliedOn: (play: readonly Action[]) => Part[];
}

/** As few of the candidates as could be shown to be enough, with a play that they make win. */
function run<Part>(
  game: Game,
  budget: Budget,
  experiment: Experiment<Part>,
): { parts: Part[]; play: Action[] } | undefined {
  const { candidates, change, reliedOn } = experiment;
  // A change may join regions, so the changed game has only one.
  const regionOf = new Int32Array(game.regionOf.length);
  const tryOut = (parts: Part[]): { parts: Part[]; play: Action[] } | undefined => {
    if (parts.length === 0 || budget.isSpent()) return undefined;
    const actions = change(new Set(parts));
    const plan = decide(simplifyForWinning({ ...game, regionOf, actions }), budget, 'verdict', WORK_A_TRIAL).win?.();
    return plan && { parts, play: plan.map(({ action }) => game.actions[action.id] ?? actions[action.id]!) };
  };
  const together = tryOut([...candidates]);
  if (!together) return undefined;
  const suspects = [...new Set(reliedOn(together.play))].filter((part) => candidates.includes(part));
  const trials = Math.min(MOST_SINGLE_TRIALS, Math.ceil(EFFORT / game.actions.length));
  for (const part of [...new Set([...suspects, ...candidates])].slice(0, trials)) {
    const alone = tryOut([part]);
    if (alone) return alone;
  }
  return tryOut(suspects);
}

/** The steps of a play that clear a fact which a later step looks for, each with that step. */
export function findClashes(play: readonly Action[]): { fact: number; spender: Action; needer: Action }[] {
  const spenders = new Map<number, Action>();
  return play.flatMap((needer) => {
    const wanted = literalsOf(needer.guard).filter((literal) => literal === is(factOf(literal)));
    const clashes = wanted
      .map(factOf)
      .flatMap((fact) => (spenders.has(fact) ? [{ fact, spender: spenders.get(fact)!, needer }] : []));
    for (const fact of needer.clears) if (!spenders.has(fact)) spenders.set(fact, needer);
    for (const fact of needer.sets) spenders.delete(fact);
    return clashes;
  });
}

function keeping(game: Game, kind: 'carried' | 'flag'): Experiment<number> {
  const { facts, actions } = game;
  const isSpendable = (fact: number): boolean =>
    facts[fact]!.kind === kind && makersOf(actions).has(isNot(fact)) && readersOf(actions).has(is(fact));
  return {
    candidates: [...facts.keys()].filter(isSpendable),
    // An item is still marked as gone, which only keeps it from being taken again.
    change: (kept) => actions.map((action) => ({ ...action, clears: action.clears.filter((fact) => !kept.has(fact)) })),
    reliedOn: (play) => findClashes(play).map(({ fact }) => fact),
  };
}

function returning(game: Game): Experiment<Action> {
  const { actions } = game;
  const candidates = actions.filter((action) => action.outcome === 'play' && leavesRegion(game, action));
  const reverse = ({ room, to, command }: Action, at: number): Action => ({
    id: actions.length + at,
    outcome: 'play',
    command,
    room: to,
    guard: true,
    sets: [],
    clears: [],
    to: room,
    gives: [],
  });
  return {
    candidates,
    change: (undone) => actions.concat([...undone].map(reverse)),
    reliedOn: (play) => play.flatMap(({ id }) => candidates[id - actions.length] ?? []),
  };
}

function opening({ actions, startFacts }: Game): Experiment<Action> {
  return {
    candidates: actions.filter(
      ({ outcome, guard, command }) => outcome !== 'glimpse' && guard !== true && (command?.verb ?? 'go') === 'go',
    ),
    change: (opened) => actions.map((action) => (opened.has(action) ? { ...action, guard: true } : action)),
    reliedOn: (play) => {
      let facts = startFacts;
      return play.filter((action) => {
        const isForced = !holdsIn(action.guard, facts);
        facts = factsAfter(facts, action);
        return isForced;
      });
    },
  };
}

/** A change that makes an unwinnable game winnable, of the most telling kind that works. */
export function findRemedy(game: Game, budget: Budget): Remedy | undefined {
  for (const kind of ['carried', 'flag'] as const) {
    const kept = run(game, budget, keeping(game, kind));
    if (kept) return { kind: 'keep', facts: kept.parts, play: kept.play };
  }
  for (const [kind, prepare] of [
    ['way-back', returning],
    ['open', opening],
  ] as const) {
    const found = run(game, budget, prepare(game));
    if (found) return { kind, actions: found.parts, play: found.play };
  }
  return undefined;
}
