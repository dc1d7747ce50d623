// The states of a game that were reached on paper, and the steps between them.
import type { Span } from '../../../model/finding.js';
import type { TargetView } from '../../shared/imported-map.js';
import type { PaperTurn, PausedProgram } from '../interpreter/interpreter.js';
import type { SaidText } from '../interpreter/machine.js';
import { withoutProbes } from '../interpreter/probes.js';
import type { Known, Unknown } from '../interpreter/values.js';
import type { CellFact } from './facts.js';

export interface HeldItem {
  readonly name: string;
  readonly value: Known;
}

/** How things stand at a prompt, or at the end. */
export interface Standing {
  room: TargetView | undefined;
  readonly items: readonly HeldItem[];
  readonly facts: ReadonlyMap<string, CellFact>;
}

export interface PaperState extends Standing {
  readonly snapshot: PausedProgram;
  /** The step that first led here. */
  readonly parent: PaperStep | undefined;
  /** It was set up to see what would happen, and no play may reach it. */
  readonly isImagined: boolean;
  /** Something was dropped on the way here. */
  readonly isLittered: boolean;
  /** What was picked up on the way here, each as its room's name and its own. */
  readonly taken: readonly string[];
  /** What each command led to. Chance gives a command several steps. */
  readonly steps: Map<string, PaperStep[]>;
  isExpanded: boolean;
}

export interface PaperStep {
  readonly from: PaperState;
  readonly command: string;
  /** Not followed are a `trick`, such as picking one thing up twice, and an `alias`, which only renames what it takes. */
  readonly outcome: PaperTurn['outcome'] | 'trick' | 'alias';
  readonly at: Span;
  readonly endingTest?: PaperTurn['endingTest'];
  readonly error: string | undefined;
  readonly said: readonly SaidText[];
  readonly after: Standing;
  readonly gained: readonly HeldItem[];
  readonly lost: readonly HeldItem[];
  readonly isDrop: boolean;
  /** The first unknown value that it tested. */
  readonly doubt: Unknown | undefined;
  /** An unknown part of the game that it changed. */
  readonly blur: Unknown | undefined;
  to: PaperState | undefined;
}

export const stepsOf = (states: Iterable<PaperState>): PaperStep[] =>
  [...states].flatMap(({ steps }) => [...steps.values()].flat());

export const isEnd = ({ outcome }: PaperStep): boolean => outcome === 'end' || outcome === 'crash';

export const isMove = ({ from, after }: PaperStep): boolean => after.room !== from.room;

export function pathTo(last: PaperStep | undefined): PaperStep[] {
  const path: PaperStep[] = [];
  for (let step = last; step; step = step.from.parent) path.push(step);
  return path.reverse();
}

/** A command as a player would type it. Where any word will do, there is none. */
export const typedIn = ({ command }: PaperStep): string => withoutProbes(command, ' ').replace(/\s+/g, ' ').trim();

export const takingOf = (room: TargetView | undefined, name: string): string =>
  `${typeof room === 'object' ? room.name : room}\n${name}`;

/** The members of `a` that `b` lacks, counting each name as often as it is there. */
export function surplusOf(a: readonly HeldItem[], b: readonly HeldItem[]): HeldItem[] {
  const left = b.map(({ name }) => name);
  return a.filter(({ name }) => !left.includes(name) || left.splice(left.indexOf(name), 1).length === 0);
}
