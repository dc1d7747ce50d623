import type { MapSource } from '../formats/source.js';
import { pointerOf } from '../model/document.js';
import type { Finding, Subject } from '../model/finding.js';
import { roomIdAt } from '../model/paths.js';
import type { Level, RuleId, Severity } from '../model/rule-ids.js';
import type { World } from '../model/world.js';
import type { Diagnostic } from './report.js';

const MAX_ROUTES = 100;

function roomAt(world: World | undefined, { path }: Finding): string | undefined {
  const id = world && roomIdAt(world.form, path);
  return id !== undefined && world!.indexOf(id) >= 0 ? id : undefined;
}

function isAllowed(world: World | undefined, finding: Finding): boolean {
  const id = world?.form === 'full' ? roomAt(world, finding) : undefined;
  return id !== undefined && world!.room(world!.indexOf(id)).allow.includes(finding.rule);
}

function addRoute(diagnostic: Diagnostic, build: () => readonly string[]): void {
  let moves: readonly string[] | undefined;
  Object.defineProperty(diagnostic, 'moves', { enumerable: true, get: () => (moves ??= build()) });
}

export interface RatedFinding {
  readonly finding: Finding;
  readonly severity: Severity;
  readonly subjects?: readonly Subject[];
}

/** Drops the findings that are switched off or allowed, and gives the rest their severity. */
export function rate(
  world: World | undefined,
  findings: readonly Finding[],
  levelOf: (rule: RuleId, usual?: Severity) => Level,
): RatedFinding[] {
  return findings.flatMap((finding) => {
    const level = levelOf(finding.rule, finding.severity);
    if (level === 'off' || isAllowed(world, finding)) return [];
    return [{ finding, severity: finding.isHarmless ? ('info' as const) : level }];
  });
}

/** Gives findings their position and order. */
export function diagnose(source: MapSource, world: World | undefined, kept: readonly RatedFinding[]): Diagnostic[] {
  if (kept.length === 0) return [];

  const unplaced = kept.filter(({ finding }) => finding.span === undefined);
  const located = unplaced.length > 0 ? source.locate(unplaced.map(({ finding }) => finding)) : [];
  let nextLocated = 0;
  const placed = kept.map((entry) => ({ ...entry, span: entry.finding.span ?? located[nextLocated++]! }));
  placed.sort((a, b) => a.span.start - b.span.start);

  let routes = 0;
  return placed.map(({ finding, severity, subjects, span }) => {
    const { rule, message, help, path, cutOff, moves, fix } = finding;
    const room = roomAt(world, finding);
    const { file, line, column } = source.files.positionAt(span.start);
    const end = source.files.positionAt(span.end);
    const diagnostic: Diagnostic = {
      rule,
      severity,
      message,
      help,
      pointer: pointerOf(path),
      ...(file !== source.file && { file }),
      line,
      column,
      endLine: end.line,
      endColumn: end.column,
      rooms: finding.rooms ?? (room === undefined ? [] : [room]),
      ...(cutOff && { cutOff }),
    };
    if (moves && routes++ < MAX_ROUTES) addRoute(diagnostic, moves);
    // Not enumerable, so that patches stay out of the JSON that users depend on.
    if (fix) Object.defineProperty(diagnostic, 'fix', { value: fix });
    if (subjects) Object.defineProperty(diagnostic, 'subjects', { value: subjects });
    return diagnostic;
  });
}
