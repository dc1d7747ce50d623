import type { FolderKind } from '../../grade/submissions/find-submissions.js';
import type { TEMPLATES } from '../../grade/templates.js';
import type { OutputFlags } from '../output.js';

export interface GradeFlags extends OutputFlags {
  readonly init?: keyof typeof TEMPLATES;
  readonly format: 'text' | 'csv' | 'json' | 'gradescope';
  readonly feedback?: string;
  readonly as?: FolderKind;
  readonly jobs?: number;
  readonly autograder?: string;
  readonly encoding?: string;
}
