// The report of `test` on many maps.
import { inert } from '../report/escape.js';
import type { TestSuite } from '../report/junit-xml.js';
import type { Palette } from '../report/palette.js';
import { countOf, quoteList } from '../util/text.js';
import {
  countStatuses,
  mapLines,
  summarise,
  type TranscriptRun,
  transcriptsRecord,
  transcriptsSuite,
} from './report.js';

export interface FolderRun {
  readonly runs: readonly TranscriptRun[];
  /** The maps that have no transcript. */
  readonly untested: readonly string[];
  /** Why a map or a transcript could not be tested. */
  readonly errors: readonly string[];
}

export function folderText({ runs, untested, errors }: FolderRun, palette: Palette): string {
  const results = runs.flatMap((run) => run.results);
  const blocks = runs.map((run) => mapLines(run, palette).join('\n'));
  const closing = [
    untested.length > 0 && `No transcript: ${inert(quoteList(untested))}.`,
    results.length > 0 && `${palette.strong(countOf(runs.length, 'map'))}: ${summarise(results)}`,
    errors.length > 0 && palette.error(`Not all could be tested: ${countOf(errors.length, 'error')}.`),
  ];
  return `${[...blocks, closing.filter(Boolean).join('\n')].join('\n\n')}\n`;
}

export function folderRecord({ runs, untested, errors }: FolderRun): object {
  return { ...countStatuses(runs.flatMap((run) => run.results)), maps: runs.map(transcriptsRecord), untested, errors };
}

export function folderSuites({ runs, errors }: FolderRun): TestSuite[] {
  const cases = errors.map((message) => ({ name: 'could not be tested', failure: { message, details: message } }));
  return runs.map(transcriptsSuite).concat(cases.length > 0 ? [{ file: 'mapkit test', cases }] : []);
}
