// What comes before marking: a rubric to edit, and the files for Gradescope.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { prepareExaminers } from '../../grade/examiners.js';
import { writeAutograder } from '../../grade/output/autograder.js';
import { readRubric } from '../../grade/rubric.js';
import { TEMPLATES, templateText } from '../../grade/templates.js';
import { isSameFile, statOf } from '../../node/files.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { attempt, emit, say } from '../output.js';
import type { GradeFlags } from './flags.js';

export async function initRubric(name: keyof typeof TEMPLATES, flags: GradeFlags): Promise<void> {
  const { output = '-' } = flags;
  await emit(templateText(TEMPLATES[name]), flags);
  if (output === '-') return;
  const file = /^[\w./\\:-]+$/.test(output) ? output : `"${output}"`;
  say(`Wrote ${file}. Change its file, command and points as you need. Then:\n  mapkit grade ${file} SUBMISSIONS`);
}

export async function makeAutograder(path: string, folder: string, flags: GradeFlags): Promise<void> {
  const rubric = await readRubric(path, flags.encoding);
  await prepareExaminers(rubric);
  if (isSameFile(path, join(folder, 'rubric.json')))
    throw new UserError(`${quote(folder)} holds the rubric itself. Give --autograder another folder.`);
  if (!flags.force && statOf(folder) && attempt(folder, () => readdirSync(folder)).length > 0)
    throw new UserError(`${quote(folder)} is not empty. Add --force to write in it.`);
  attempt(folder, () => writeAutograder(rubric, folder));
  say(`Wrote ${quote(folder)}. Zip what is in it, not the folder itself, and upload that to Gradescope.`);
}
