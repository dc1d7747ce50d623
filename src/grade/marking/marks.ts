// Outcomes turned into points.
import type { CheckOutcome, Rubric } from '../check.js';
import { CHECK_TITLES } from '../examiners.js';
import type { Handed } from '../submissions/find-program.js';

export interface MarkedCheck {
  readonly id: string;
  readonly title: string;
  readonly status: CheckOutcome['status'];
  readonly score: number;
  readonly maxScore: number;
  readonly message: string;
  readonly lines: readonly string[];
}

export interface MarkedSubmission {
  readonly name: string;
  /** Without the points that are set aside. */
  readonly score: number;
  readonly maxScore: number;
  /** The points of the inconclusive checks, which a person has yet to give or withhold. */
  readonly setAside: number;
  /** What was taken for what. */
  readonly notes: readonly string[];
  readonly checks: readonly MarkedCheck[];
}

export type CheckOutcomes = ReadonlyMap<string, CheckOutcome>;

const rounded = (points: number): number => Math.round(points * 100) / 100;
const sumOf = (points: readonly number[]): number => rounded(points.reduce((sum, each) => sum + each, 0));

export function allOf(ids: readonly string[], outcome: CheckOutcome): CheckOutcomes {
  return new Map(ids.map((id) => [id, outcome]));
}

export function marksOf(rubric: Rubric, name: string, { note }: Handed, outcomes: CheckOutcomes): MarkedSubmission {
  const checks = rubric.checks.map(({ check: id, points, title = CHECK_TITLES.get(id)! }): MarkedCheck => {
    const { status, message = '', lines = [] } = outcomes.get(id)!;
    const score = status === 'passed' ? points : 0;
    return { id, title, status, score, maxScore: points, message, lines };
  });
  return {
    name,
    score: sumOf(checks.map(({ score }) => score)),
    maxScore: sumOf(checks.map(({ maxScore }) => maxScore)),
    setAside: sumOf(checks.filter(({ status }) => status === 'inconclusive').map(({ maxScore }) => maxScore)),
    notes: note === undefined ? [] : [note],
    checks,
  };
}
