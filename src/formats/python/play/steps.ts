// What kind of step a turn was.
import { isSomething } from '../../infer/items.js';
import { isRestart } from '../../shared/ending-words.js';
import type { TargetView } from '../../shared/imported-map.js';
import type { PaperTurn, PausedProgram } from '../interpreter/interpreter.js';
import { hasProbe } from '../interpreter/probes.js';
import type { CellSurvey } from './facts.js';
import {
  type HeldItem,
  isMove,
  type PaperState,
  type PaperStep,
  type Standing,
  stepsOf,
  takingOf,
  typedIn,
} from './graph.js';
import { OFFERS_RESTART, toneOf } from './words.js';

/** Tells the player's room and items from the program's data. */
export interface RoleReader {
  /** The room is undefined if the data names none. */
  observe(survey: CellSurvey): Standing;
  /** The rooms that a turn put the player in. */
  passedIn(turn: PaperTurn): TargetView[];
  /** The names of the items that a room's data lists. */
  stockOf(room: TargetView | undefined): readonly string[];
  /** Whether the table has an exit between them. */
  isExit(from: TargetView | undefined, to: TargetView | undefined): boolean;
  /** Whether the program has this very text. */
  isWritten(text: string): boolean;
  /** The prompts that come before play. */
  readonly lobby: ReadonlySet<string>;
}

export function isDrop(step: PaperStep): boolean {
  const { from, after, gained, lost, command } = step;
  const [item] = lost;
  if (!item || lost.length > 1 || gained.length > 0 || isMove(step)) return false;
  const isPutBack = from.taken.includes(takingOf(from.room, item.name)) && after.facts.size < from.facts.size - 1;
  return (
    isPutBack ||
    /drop/i.test(command) ||
    [...after.facts].some(
      ([cell, { value, key }]) => value === item.value && key === undefined && !from.facts.has(cell),
    )
  );
}

/** Though it asks for more, a game is over once it offers another go, goes back to its menu or starts again. */
export function isOverAfter(
  step: PaperStep,
  { place }: PausedProgram,
  passed: readonly TargetView[],
  root: PaperState,
  observer: RoleReader,
): boolean {
  const { from, after, said, lost } = step;
  const isAside = place !== root.snapshot.place && place !== from.snapshot.place;
  if (observer.lobby.has(place) || (isAside && said.slice(-2).some(({ text }) => OFFERS_RESTART.test(text))))
    return true;
  if (isAside && !isMove(step) && /^(exit|quit|q)$/i.test(typedIn(step))) return true;
  if (after.room !== root.room || step.isDrop) return false;
  const isTold = (lines: PaperStep['said']): boolean => lines.some(({ text }) => Math.abs(toneOf(text)) > 0);
  const isSentBack =
    passed.some((room) => room !== after.room) || (isMove(step) && !observer.isExit(from.room, after.room));
  const isAfresh = after.items.length === root.items.length;
  return (
    isSentBack &&
    (isTold(said) || (isAfresh && (lost.length > 0 || isRestart(typedIn(step)) || isTold(from.parent?.said ?? []))))
  );
}

/** Whether a pickup is no part of fair play. */
export function trickIn(step: PaperStep, observer: RoleReader): 'trick' | 'alias' | undefined {
  const { from, after, gained } = step;
  if (gained.length === 0) return undefined;
  const stock = observer.stockOf(after.room);
  const count = (names: readonly string[], name: string): number => names.filter((other) => other === name).length;
  const held = after.items.map(({ name }) => name);
  const isAgain = (name: string): boolean =>
    count(held, name) > 1 && count(from.taken, takingOf(after.room, name)) >= Math.max(count(stock, name), 1);
  if (gained.some(({ name }) => hasProbe(name) || isAgain(name) || (!isSomething(name) && !isMove(step))))
    return 'trick';
  const wholeOf = ({ name }: HeldItem): string | undefined =>
    stock.find((whole) => whole.toLowerCase().includes(name.toLowerCase()));
  const [item] = gained as [HeldItem];
  const whole =
    item.value.kind === 'scalar' && item.value.isTyped && !observer.isWritten(item.name) ? wholeOf(item) : undefined;
  const isTakenOtherwise = (other: PaperStep): boolean =>
    !!other.to && other.gained.some((one) => one.name !== item.name && wholeOf(one) === whole);
  return whole !== undefined && stepsOf([from]).some(isTakenOtherwise) ? 'alias' : undefined;
}
