// The findings that a change brought, and those that it mended.
import type { Subject } from '../model/finding.js';
import { entriesOf, type Identified, isVerdictLost, match, sift } from '../validate/baseline/sift.js';
import { withNames } from '../validate/baseline/subjects.js';
import type { Diagnostic, FileReport } from '../validate/report.js';
import { unsettledRules } from '../validate/searched-rules.js';
import type { ExitNamer } from './changes.js';
import type { Renames } from './renames.js';

export interface FindingChanges {
  readonly newFindings: readonly Diagnostic[];
  readonly mendedFindings: readonly Diagnostic[];
}

/** The reports were made with a baseline, so that their findings have subjects. */
export function compareFindings(
  old: FileReport,
  now: FileReport,
  renames: Renames | undefined,
  nameOfExit: ExitNamer,
): FindingChanges {
  // A subject does not say which of its names is a room's, so both sides get the new names.
  const names = new Map(Object.values(renames ?? {}).flatMap((ofKind) => [...ofKind]));
  const withExitName = (subject: Subject): Subject => {
    const [table, name, field, exit] = subject;
    if (table === 'actions' && name !== undefined) return subject.with(1, nameOfExit(undefined, name));
    if (table !== 'rooms' || field !== 'exits' || exit === undefined) return subject;
    return subject.with(3, nameOfExit(renames?.room.get(name!) ?? name, exit));
  };
  const identify = ({ diagnostics }: FileReport, update = (subject: Subject): Subject => subject): Identified[] =>
    diagnostics.map(({ rule, severity, subjects }) => ({
      rule,
      severity,
      subjects: subjects!.map((subject) => withNames(rule, update(subject), names)),
    }));
  const [before, after] = [identify(old, withExitName), identify(now)];
  const own = {
    file: old.file,
    verdict: old.verdict === 'invalid' ? 'unwinnable' : old.verdict,
    findings: entriesOf(before),
  } as const;
  const { isKnown } = old.verdict === 'invalid' ? match(own.findings, after) : sift({ own }, now.verdict, after);
  const remains = match(entriesOf(after), before).isKnown;
  // What was not sought has not been mended.
  const unsettled = unsettledRules(now.verdict, now.diagnostics);
  const isMended = ({ rule }: Diagnostic, at: number): boolean =>
    !remains[at] && !isVerdictLost(old.verdict, now.verdict) && !unsettled.has(rule);
  return {
    newFindings: now.diagnostics.filter((_, at) => !isKnown[at]),
    mendedFindings: old.diagnostics.filter(isMended),
  };
}
