import { blindSpotsOf } from '../../program/classic/blind-spots.js';
import { checkEngine } from '../../program/classic/check-engine.js';
import { portableMap } from '../../program/classic/portable-map.js';
import { gradingRecord, gradingSuite, gradingText } from '../../program/classic/report.js';
import { printable } from '../../util/text.js';
import { say } from '../output.js';
import { startProgress } from '../terminal.js';
import type { EngineTest } from './engine-test.js';
import type { TestResult } from './result.js';

export async function testEngine({ path, map, engine, words, seconds }: EngineTest): Promise<TestResult> {
  const { document, world, report } = map;
  const portable = portableMap(path, document, world, report);
  if (portable.rewrittenBecause) {
    say(
      `${printable(report.file)}: note: The program is given a plain copy of the map, since ${portable.rewrittenBecause}.`,
    );
  }
  const progress = startProgress();
  const results = await checkEngine(world, {
    words,
    file: portable,
    seconds,
    onProgress: progress.update,
  }).finally(progress.clear);
  const grading = { map: report.file, engine, results, blindSpots: blindSpotsOf(world) };
  return {
    status: results.some(({ status }) => status !== 'passed') ? 1 : 0,
    text: (palette) => gradingText(grading, palette),
    record: () => gradingRecord(grading),
    suites: () => [gradingSuite(grading)],
  };
}
