// One run of `validate` with a baseline: what each map is compared with, and what is said or written at the end.
import { existsSync } from 'node:fs';
import type { BaselineEntry, BaselineMap } from '../../model/generated/baseline.js';
import { isRuleId, RULES } from '../../model/rule-ids.js';
import { BaselineFile, type MapName, updateBaseline } from '../../node/baseline.js';
import { inert } from '../../report/escape.js';
import { countOf, formatNumber, quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { type Candidates, entriesOf } from '../../validate/baseline/sift.js';
import type { FileReport } from '../../validate/report.js';
import { unsettledRules } from '../../validate/searched-rules.js';
import type { Validation } from '../../validate/validate.js';
import { say } from '../output.js';
import type { Settings } from './settings.js';

const MAX_LISTED = 10;
const STDIN = '<stdin>';

const lineOf = (file: string, { rule, about }: BaselineEntry): string => `${file}: ${rule} ${about.join(' › ')}`;

export class BaselineRun {
  private readonly strays: readonly BaselineMap[];
  private readonly taken = new Set<BaselineMap>();
  private readonly fresh: BaselineMap[] = [];
  private readonly stale: string[] = [];
  /** Each part that was taken for a map of another name, and that name. */
  private readonly moves = new Map<BaselineMap, string>();
  private added = 0;

  private constructor(
    private readonly file: BaselineFile,
    private readonly settings: Settings,
    private readonly isUpdate: boolean,
  ) {
    this.strays = file.findStrays();
  }

  static async open(path: string, settings: Settings, isUpdate: boolean): Promise<BaselineRun> {
    if (!isUpdate && !existsSync(path))
      throw new UserError(`There is no baseline ${quote(path)}. Add --update-baseline to write it.`);
    return new BaselineRun(await BaselineFile.read(path, isUpdate), settings, isUpdate);
  }

  /** `found` are its files, if a search found them. One that is named may be just a part of a story. */
  candidatesFor(map: MapName, found: readonly string[]): Candidates {
    // A map from standard input has no name, so it may be any.
    const strays = map.file === STDIN ? this.file.content.maps : [...this.strays, ...this.file.formerPartsOf(found)];
    return { own: this.file.partOf(map), strays: strays.filter((stray) => !this.taken.has(stray)) };
  }

  /** Gives the report to show. After an update, all that it found is known. */
  note({ report, sifting }: Validation): FileReport {
    const { listed, unmatched, findings } = sifting!;
    const { verdict, diagnostics, baselined = 0 } = report;
    const name = this.file.nameOf(report);
    if (listed) this.taken.add(listed);
    if (verdict === 'invalid') return report;
    if (listed && listed.file !== name.file && report.file !== STDIN) this.moves.set(listed, report.file);
    const unsettled: ReadonlySet<string> = unsettledRules(verdict, findings);
    const isStale = (entry: BaselineEntry): boolean => this.hasRun(entry.rule) && !unsettled.has(entry.rule);
    for (const entry of unmatched.filter(isStale)) this.stale.push(lineOf(report.file, entry));
    if (!this.isUpdate) return report;
    const unsought = unmatched.filter((entry) => !isStale(entry));
    this.fresh.push({ ...name, verdict, findings: [...entriesOf(findings), ...unsought] });
    this.added += diagnostics.length;
    return { ...report, diagnostics: [], baselined: baselined + diagnostics.length };
  }

  async finish(): Promise<void> {
    const { strays } = this;
    const { path } = this.file;
    const gone = strays.filter((stray) => !this.taken.has(stray));
    const stale = this.stale.concat(
      gone.flatMap(({ file, findings }) => findings.map((entry) => lineOf(`${file} (no such map)`, entry))),
    );
    if (this.isUpdate) {
      await updateBaseline(path, this.fresh, [...strays, ...this.moves.keys()]);
      say(`Wrote ${quote(path)}: ${countOf(this.added, 'finding')} added, ${formatNumber(stale.length)} removed.`);
      return;
    }
    for (const [{ file }, name] of this.moves)
      say(`note: ${quote(name)} is taken for what the baseline calls ${quote(file)}.`);
    if (stale.length === 0) return;
    const [count, them] = stale.length === 1 ? ['1 entry', 'it'] : [countOf(stale.length, 'entry', 'entries'), 'them'];
    say(
      `note: ${count} of ${quote(path)} no longer appl${stale.length === 1 ? 'ies' : 'y'}. --update-baseline removes ${them}.`,
    );
    for (const line of stale.slice(0, MAX_LISTED)) say(`  ${inert(line.trimEnd())}`);
    if (stale.length > MAX_LISTED) say(`  … and ${formatNumber(stale.length - MAX_LISTED)} more.`);
  }

  /** An entry whose rule did not run may still apply. */
  private hasRun(rule: string): boolean {
    const { rules, verbose, linksOnly } = this.settings.options;
    if (!isRuleId(rule)) return true;
    const level = rules?.[rule];
    return !linksOnly && (level ? level !== 'off' : Boolean(verbose) || RULES[rule].severity !== 'info');
  }
}
