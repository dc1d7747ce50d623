import type { TestSuite } from '../../report/junit-xml.js';
import type { Palette } from '../../report/palette.js';

/** A test's result, in each format. */
export interface TestResult {
  readonly status: 0 | 1 | 2;
  text(palette: Palette): string;
  record(): object;
  suites(): TestSuite[];
}
