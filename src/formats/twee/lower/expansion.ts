// What the writing out of one kind of statement needs of the rest.
import type { Span } from '../../../model/finding.js';
import { memoised } from '../../../util/memo.js';
import type { TwineBody, TwineStory } from '../tree.js';
import { rootOf, statementsIn } from '../walk.js';
import type { StepContext, StepMaker } from './step-maker.js';
import type { PageStep } from './steps.js';
import type { StoredStrings } from './stored.js';
import type { StoredArrays } from './stored-arrays.js';

/** The turns of a loop, the passages that one include may show, and the stored strings that one print may run. */
export const MAX_WRITTEN_OUT = 64;

export interface Expansion {
  readonly story: TwineStory;
  readonly make: StepMaker;
  readonly stored: StoredStrings;
  readonly arrays: StoredArrays;
  /** Whether the page or the story has been written out to its limit. */
  readonly isSpent: boolean;
  spend(statements: number): void;
  /** For the name of a variable that is made up. */
  nextNumber(): number;
  body(body: TwineBody, context: StepContext): PageStep[];
  /** As `body`, for one that may recurse or multiply. It is then opaque, and `what` names it. */
  inline(body: TwineBody, span: Span, what: string, context: StepContext): PageStep[];
}

export const variablesAssigned = memoised(
  (body: TwineBody) =>
    new Set(statementsIn(body).flatMap((each) => (each.kind === 'assign' ? [rootOf(each.target)] : []))),
);

/** Whether it has a link or a jump, or brings in markup that may. */
export const mayMove = memoised((body: TwineBody): boolean =>
  statementsIn(body).some(({ kind }) => ['link', 'click', 'jump', 'include', 'call'].includes(kind)),
);
