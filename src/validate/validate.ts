import { reportedFormat } from '../formats/formats.js';
import type { MapSource } from '../formats/source.js';
import { type Finding, MAX_FINDINGS } from '../model/finding.js';
import type { MapDocument } from '../model/generated/map.js';
import { type Level, RULES, type RuleId, type Severity } from '../model/rule-ids.js';
import { countExits, type World } from '../model/world.js';
import { createBudget } from '../util/budget.js';
import type { OnProgress } from '../util/progress.js';
import { formatNumber } from '../util/text.js';
import { type Candidates, type Identified, type Sifting, sift } from './baseline/sift.js';
import { subjectsOf } from './baseline/subjects.js';
import type { Brief } from './context.js';
import { diagnose, rate } from './diagnostics.js';
import { loadDraft } from './draft.js';
import { describeProviso, noteSettled } from './opaque/wording.js';
import type { FileReport } from './report.js';
import { type Checked, runChecks } from './run-checks.js';
import { checkLinks } from './story/links.js';

export interface ValidateOptions {
  /** Levels that differ from the defaults. */
  readonly rules?: Partial<Record<RuleId, Level>> | undefined;
  /** Also run the rules whose default is `info`, and list passages that bend. */
  readonly verbose?: boolean | undefined;
  /** Seconds that the search over items and flags may take. */
  readonly budget?: number | undefined;
  /**
   * Leaves out the findings that a baseline knows.
   * @internal
   */
  readonly baseline?: Candidates | undefined;
  /** @internal */
  readonly onProgress?: OnProgress | undefined;
  /** @internal */
  readonly onJudged?: Brief['onJudged'];
}

export interface Validation {
  readonly source: MapSource;
  readonly report: FileReport;
  /** Undefined, like `world`, if the file could not be read as a map. */
  readonly document: MapDocument | undefined;
  readonly world: World | undefined;
  /**
   * With a baseline, even an empty one: every finding, and how they compare with it.
   * @internal
   */
  readonly sifting?: Sifting & { readonly findings: readonly Identified[] };
}

function notesOnCuts(findings: readonly Finding[]): string[] {
  if (findings.length < MAX_FINDINGS) return [];
  return [
    `The map has so many findings that some may be left out: a rule stops at about ${formatNumber(MAX_FINDINGS)}.`,
  ];
}

function withoutWorld({ links, findings }: MapSource, ofSchema: readonly Finding[]): Checked {
  if (links) return { verdict: 'unknown', findings: findings.concat(checkLinks(links)) };
  return { verdict: 'invalid', findings: findings.concat(ofSchema) };
}

export function validate(source: MapSource, options: ValidateOptions = {}): Validation {
  const levelOf = (rule: RuleId, severity: Severity = RULES[rule].severity): Level =>
    options.rules?.[rule] ?? (severity === 'info' && !options.verbose ? 'off' : severity);

  const { verbose = false, onJudged } = options;
  options.onProgress?.('Checking fields');
  const draft = loadDraft(source);
  options.onProgress?.('Following exits');
  const { verdict, bounded, findings } = draft.world
    ? runChecks(source, draft, { budget: createBudget(options.budget), verbose, levelOf, onJudged })
    : withoutWorld(source, draft.findings);

  const world = draft.world;
  const proviso = bounded && describeProviso(source, bounded);
  const settled = bounded && verdict !== 'unknown' ? noteSettled(source) : [];
  const rated = rate(world, findings, levelOf);
  const identified = (options.baseline ? rated : []).map(({ finding, severity }) => ({
    finding,
    rule: finding.rule,
    severity,
    subjects: subjectsOf(source, world, finding),
  }));
  const sifting = options.baseline && { ...sift(options.baseline, verdict, identified), findings: identified };
  const shown = sifting ? identified.filter((_, at) => !sifting.isKnown[at]) : rated;
  const report: FileReport = {
    file: source.file,
    ...(source.titleInArchive !== undefined && { story: source.titleInArchive }),
    format: reportedFormat(source.format),
    rooms: source.written?.rooms ?? world?.roomIds.length ?? 0,
    exits: source.written?.exits ?? (world ? countExits(world) : 0),
    verdict,
    ...(proviso && { proviso }),
    notes: source.notes.concat(settled, notesOnCuts(findings)),
    ...(sifting && { baselined: rated.length - shown.length }),
    diagnostics: diagnose(source, world, shown),
  };
  return { source, report, document: draft.document, world, ...(sifting && { sifting }) };
}

/** A validated map that has a start room, so that it can be played, solved and drawn. */
export interface PlayableMap extends Validation {
  readonly document: MapDocument;
  readonly world: World;
}

export function isPlayableMap(validation: Validation): validation is PlayableMap {
  return validation.report.verdict !== 'invalid' && validation.document !== undefined && validation.world !== undefined;
}
