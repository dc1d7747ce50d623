import { resolve } from 'node:path';
import { isTweeFile } from '../../formats/detect.js';
import { type MapSource, mapsIn } from '../../formats/source.js';
import { isSameFile } from '../../node/files.js';
import { REPORT_PATHS } from '../../node/report-paths.js';
import { defuse, inert } from '../../report/escape.js';
import { loadReporter } from '../../report/formats.js';
import type { Reporter } from '../../report/reporter.js';
import { countSeverities, describeTally } from '../../report/tally.js';
import { countOf, formatNumber, quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { FileReport } from '../../validate/report.js';
import { type Validation, validate } from '../../validate/validate.js';
import { checkNotInput, checkNotPartOfMap } from '../check-inputs.js';
import { type FoundMap, searchMaps } from '../map-search.js';
import { say } from '../output.js';
import { startProgress } from '../terminal.js';
import type { BaselineRun } from './baseline.js';
import { type Destination, destinationFor } from './destination.js';
import type { Settings, ValidateFlags } from './settings.js';

/** One file of a story has links to the others, which look broken. */
async function mentionRestOfStory(path: string, { diagnostics }: FileReport): Promise<void> {
  if (!isTweeFile(path) || !diagnostics.some(({ rule }) => rule === 'dangling-exit' || rule === 'missing-start'))
    return;
  if (await (await import('../../node/stories.js')).isPartOfStory(path))
    say(
      `${inert(path)}: note: Twee files beside it seem to be of the same story. Give their folder to check it whole.`,
    );
}

/** One pass over the paths. It sets the exit status as it goes, since a closed pipe may end it early. */
class Run {
  private readonly progress = startProgress();
  private tally = countSeverities([]);
  private reported = 0;

  constructor(
    private readonly flags: ValidateFlags,
    private readonly settings: Settings,
    private readonly reporter: Reporter,
    private readonly destination: Destination,
    private readonly baseline: BaselineRun | undefined,
    private readonly onChecked: OnChecked | undefined,
  ) {}

  async checkAll(patterns: readonly string[]): Promise<void> {
    const { options, ignored } = this.settings;
    const onFailure = ({ status, message }: UserError): void => this.fail(status, message);
    const search = { options, ignored, output: this.flags.output, onProgress: this.progress.update, onFailure };
    for await (const map of searchMaps(patterns, search)) await this.checkMap(map);
  }

  async finish(): Promise<void> {
    this.progress.clear();
    // With nothing checked, an empty report would read as a clean one.
    if (this.reported === 0) return;
    await this.destination.write(this.reporter.finish());
    await this.destination.close(describeTally(this.tally));
    await this.baseline?.finish();
    const omission = this.reporter.omission?.();
    if (omission !== undefined) say(`note: ${omission}`);
    const { maxWarnings } = this.settings;
    if (this.tally.warning <= maxWarnings) return;
    const limit = maxWarnings === 0 ? 'none is allowed' : `the limit is ${formatNumber(maxWarnings)}`;
    this.fail(1, `Found ${countOf(this.tally.warning, 'warning')}, and ${limit}.`);
  }

  private async checkMap(map: FoundMap): Promise<void> {
    const { paths, source, isNamed } = map;
    const path = paths[0]!;
    for (const readOne of mapsIn(source)) {
      const validation = await this.unlessRefused(() => this.validate(map, readOne()));
      if (!validation) continue;
      checkNotPartOfMap(this.flags, path, validation.source);
      await this.report(validation);
      if (isNamed && paths.length === 1) await mentionRestOfStory(path, validation.report);
      this.onChecked?.(path, validation);
    }
  }

  /** One map that cannot be checked fails the run, but does not stop it. */
  private async unlessRefused<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.fail(error.status, error.message);
      return undefined;
    } finally {
      this.progress.clear();
    }
  }

  private async validate({ paths, isNamed, onProgress }: FoundMap, source: MapSource): Promise<Validation> {
    const path = paths[0]!;
    const { fix, fixUnsafe } = this.flags;
    const baseline = this.baseline?.candidatesFor(
      { file: source.file, story: source.titleInArchive },
      isNamed ? [] : paths,
    );
    const options = { ...this.settings.options, onProgress };
    if (!fix && !fixUnsafe) return validate(source, { ...options, baseline });
    const { mend, printMended } = await import('./fix.js');
    const { validation, message, hasFailed } = await mend(path, source, { ...options, unsafe: fixUnsafe });
    this.progress.clear();
    if (message) say(message);
    if (hasFailed) this.fail(2);
    if (path === '-') await printMended(validation);
    // Known findings are mended too, so the baseline is brought in only now.
    return baseline ? validate(validation.source, { ...options, baseline }) : validation;
  }

  private async report(validation: Validation): Promise<void> {
    const { source } = validation;
    const report = this.baseline?.note(validation) ?? validation.report;
    const hasErrors = report.diagnostics.some(({ severity }) => severity === 'error');
    this.reported++;
    this.tally = countSeverities(report.diagnostics, this.tally);
    if (hasErrors || this.tally.warning > this.settings.maxWarnings) this.fail(1);
    await this.destination.write(await this.reporter.add(report, source.files));
    if (this.flags.updateBaseline && report.verdict === 'invalid') {
      this.fail(1, `${inert(report.file)} could not be checked, so its part of the baseline is as it was.`);
    } else if (!hasErrors && report.verdict === 'invalid') {
      this.fail(1, `${inert(report.file)} could not be checked, which fails whatever the levels of the rules.`);
    }
  }

  private fail(status: 1 | 2, message?: string): void {
    process.exitCode = Math.max(status, Number(process.exitCode ?? 0));
    if (message === undefined) return;
    this.progress.clear();
    say(defuse(`mapkit: ${message}`));
  }
}

async function openBaseline(flags: ValidateFlags, settings: Settings): Promise<BaselineRun | undefined> {
  const { baseline } = settings;
  if (baseline === undefined) {
    if (!flags.updateBaseline) return undefined;
    throw new UserError('--update-baseline needs a file to write: add --baseline mapkit.baseline.json.');
  }
  if (flags.output !== undefined && resolve(flags.output) === resolve(baseline))
    throw new UserError(`${quote(baseline)} is the baseline. Give -o another file.`);
  checkNotInput(flags, [baseline], 'the baseline');
  return (await import('./baseline.js')).BaselineRun.open(baseline, settings, flags.updateBaseline ?? false);
}

export type OnChecked = (path: string, validation: Validation) => void;

/** Checks every map that the patterns stand for, prints the report and sets the exit status. */
export async function checkAll(
  patterns: readonly string[],
  flags: ValidateFlags,
  settings: Settings,
  onChecked?: OnChecked,
): Promise<void> {
  const destination = destinationFor(flags, patterns.includes('-') && Boolean(flags.fix || flags.fixUnsafe));
  const { color, columns } = destination;
  const reporter = await loadReporter(flags.format, { paths: REPORT_PATHS, color, columns, all: flags.all });
  const run = new Run(flags, settings, reporter, destination, await openBaseline(flags, settings), onChecked);
  // A shell's *.json takes in the baseline too.
  const { baseline } = settings;
  const maps = patterns.filter((path) => baseline === undefined || !isSameFile(path, baseline));
  if (maps.length === 0) throw new UserError(`${quote(baseline!)} is the baseline. Name the maps to check too.`);
  await run.checkAll(maps);
  await run.finish();
}
