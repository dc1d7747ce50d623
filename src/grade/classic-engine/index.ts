import type { Examiner } from '../check.js';
import { playExaminer } from './play/examiner.js';
import { sourceExaminer } from './source/examiner.js';

export const examiners: readonly Examiner[] = [sourceExaminer, playExaminer];
