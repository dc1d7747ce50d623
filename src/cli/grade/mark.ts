import { existsSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { withInterpreter } from '../../grade/command.js';
import { prepareExaminers } from '../../grade/examiners.js';
import { markAll } from '../../grade/marking/mark-all.js';
import type { MarkedSubmission } from '../../grade/marking/marks.js';
import { pageNamesFor } from '../../grade/output/feedback-files.js';
import { feedbackPage } from '../../grade/output/feedback-page.js';
import { gradebookCsv } from '../../grade/output/gradebook.js';
import { gradescopeResults } from '../../grade/output/gradescope.js';
import { classTable, studentTable } from '../../grade/output/table.js';
import { hasSetAside } from '../../grade/output/wording.js';
import { mapsOf, readRubric } from '../../grade/rubric.js';
import { type FoundSubmissions, findSubmissions } from '../../grade/submissions/find-submissions.js';
import { isInside, realPathOf, statOf } from '../../node/files.js';
import { createPalette } from '../../report/palette.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { checkNotInput } from '../check-inputs.js';
import { attempt, checkOutput, emit, say, sayNotes, toJson } from '../output.js';
import { startProgress, wantsColor } from '../terminal.js';
import type { GradeFlags } from './flags.js';

/** Where a path would lead, though its last parts may not exist yet. */
function placeOf(path: string): string {
  const full = resolve(path);
  return existsSync(full) || dirname(full) === full ? realPathOf(full) : join(placeOf(dirname(full)), basename(full));
}

function checkOutsideSubmissions(paths: readonly (string | undefined)[], { submissions }: FoundSubmissions): void {
  for (const path of paths.filter((each) => each !== undefined && each !== '-') as string[]) {
    const place = placeOf(path);
    const owner = submissions.find((submission) => isInside(realPathOf(submission.path), place));
    if (owner)
      throw new UserError(
        `${quote(path)} is in the submission of ${quote(owner.name)}, which is never changed. Write it elsewhere.`,
      );
  }
}

/** The path of each student's page. Whatever would stop them being written is found now, and not after the marking. */
function planPages({ submissions }: FoundSubmissions, { feedback, force }: GradeFlags): string[] {
  if (feedback === undefined) return [];
  if (statOf(feedback)?.isFile()) throw new UserError(`--feedback needs a folder, but ${quote(feedback)} is a file.`);
  const pages = pageNamesFor(submissions.map(({ name }) => name)).map((name) => join(feedback, name));
  if (statOf(feedback)) for (const output of pages) checkOutput({ output, force });
  else checkOutput({ output: feedback.replace(/[\\/]+$/, '') });
  return pages;
}

function contentOf(marked: readonly MarkedSubmission[], { kind }: FoundSubmissions, flags: GradeFlags): string {
  if (flags.format === 'json') return toJson({ submissions: marked });
  if (flags.format === 'csv') return gradebookCsv(marked);
  if (flags.format === 'gradescope') return toJson(gradescopeResults(marked[0]!));
  const palette = createPalette(flags.output === undefined && wantsColor(process.stdout));
  const columns = (flags.output === undefined && process.stdout.columns) || undefined;
  return kind === 'class' ? classTable(marked, palette, columns) : studentTable(marked[0]!, palette, columns);
}

export async function mark(path: string, folder: string, flags: GradeFlags): Promise<void> {
  if (statOf(path)?.isDirectory()) throw new UserError('The rubric comes first: mapkit grade <rubric> <submissions>');
  const rubric = await readRubric(path, flags.encoding);
  const instructorFiles = [path, ...mapsOf(rubric)];
  checkNotInput(flags, instructorFiles, 'the rubric, or one of its maps');
  checkOutput(flags);
  await prepareExaminers(rubric);
  const found = findSubmissions(folder, { rubric, instructorFiles }, flags.as);
  const { submissions } = found;
  if (flags.format === 'gradescope' && submissions.length > 1)
    throw new UserError(`--format gradescope is for one submission, but ${quote(folder)} holds ${submissions.length}.`);
  checkOutsideSubmissions([flags.output, flags.feedback], found);
  const pages = planPages(found, flags);
  const isRun = submissions.some(({ handed }) => handed.kind === 'program' || handed.kind === 'misnamed');
  const runnable = isRun ? await withInterpreter(rubric) : rubric;
  sayNotes(found.notes);

  const progress = startProgress();
  const jobs = flags.jobs ?? availableParallelism();
  const marked = await markAll(runnable, submissions, jobs, progress.update).finally(progress.clear);
  const unread = submissions.filter(({ handed }) => handed.kind === 'unreadable').map(({ name }) => name);
  process.exitCode = unread.length > 0 ? 1 : 0;

  // The pages come first, since a reader such as `head` ends the command when it has seen enough.
  if (pages.length > 0) attempt(flags.feedback!, () => mkdirSync(flags.feedback!, { recursive: true }));
  for (const [at, output] of pages.entries()) await emit(feedbackPage(marked[at]!, rubric.title), { ...flags, output });
  await emit(contentOf(marked, found, flags), flags);

  const open = marked.filter(hasSetAside).length;
  if (open > 0 && (flags.format !== 'text' || flags.output !== undefined))
    sayNotes([`${countOf(open, 'score is', 'scores are')} not final: some checks are set aside for a person to mark.`]);
  if (pages.length > 0) say(`Wrote ${countOf(pages.length, 'page')} of feedback in ${quote(flags.feedback!)}.`);
  if (unread.length > 0) say(`Could not read, and so did not mark, ${quoteList(unread)}.`);
}
