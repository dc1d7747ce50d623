// What a change did to a game.
import type { PlayedWalkthrough } from '../analyze/walkthrough.js';
import { asFullDocument } from '../edit/to-full.js';
import type { MapSource } from '../formats/source.js';
import { buildWorld } from '../model/build-world.js';
import { isFullMap, type JsonObject } from '../model/document.js';
import type { Verdict } from '../model/finding.js';
import type { FullMap } from '../model/generated/map.js';
import { createBudget } from '../util/budget.js';
import { isVerdictLost } from '../validate/baseline/sift.js';
import { solveSource } from '../validate/opaque/walkthrough.js';
import type { Diagnostic } from '../validate/report.js';
import { isCutShort } from '../validate/searched-rules.js';
import { type ValidateOptions, type Validation, validate } from '../validate/validate.js';
import { exitNamerOf, findChanges, type PartChange } from './changes.js';
import { compareFindings, type FindingChanges } from './findings.js';
import type { GameVersion } from './parts.js';
import { findRenames, hasRenames, type Renames, withNewNames } from './renames.js';
import { findSkips, type Skip } from './skips.js';

export interface VersionSummary {
  readonly file: string;
  readonly verdict: Verdict;
  /** How many commands win it, or null. */
  readonly walkthrough: number | null;
  /** True only if it is proved that fewer cannot. */
  readonly optimal: boolean;
}

/** What `mapkit diff --format json` prints. A version is null where a folder has gained or lost the map. */
export interface MapDiff extends FindingChanges {
  readonly old: VersionSummary | null;
  readonly new: VersionSummary | null;
  readonly worse: boolean;
  readonly changes: readonly PartChange[];
  readonly skippable: readonly Skip[];
  /** What could not be compared, a sentence each. */
  readonly notes: readonly string[];
}

interface Examined extends Validation {
  readonly version: VersionSummary;
  readonly played: PlayedWalkthrough | undefined;
  readonly game: GameVersion | undefined;
}

function gameOf({ world, document }: Validation): GameVersion | undefined {
  if (!world || !document) return undefined;
  const map = isFullMap(document) ? document : asFullDocument(document);
  return { world, map: { ...map, start: world.startId } as FullMap };
}

function examine(source: MapSource, options: ValidateOptions): Examined {
  const validation = validate(source, { ...options, baseline: {} });
  const { file, verdict } = validation.report;
  options.onProgress?.('Solving');
  const budget = createBudget(options.budget);
  const solved = verdict === 'winnable' ? solveSource(source, validation.world, { budget }) : undefined;
  const played = solved?.exists ? solved : undefined;
  const length = played?.isStory ? played.walkthrough.moves.length : played?.commands.length;
  const version = { file, verdict, walkthrough: length ?? null, optimal: played?.walkthrough.optimal ?? false };
  return { ...validation, version, played, game: gameOf(validation) };
}

function renamedGame({ world, map }: GameVersion, renames: Renames): GameVersion {
  if (!hasRenames(renames)) return { world, map };
  const renamed = withNewNames(map as unknown as JsonObject, renames) as unknown as FullMap;
  const byNewName = <Value>(table?: ReadonlyMap<string, Value>): Map<string, Value> | undefined =>
    table && new Map([...table].map(([room, value]) => [renames.room.get(room) ?? room, value]));
  const { terms, links, endingKinds, banks } = world;
  return {
    map: renamed,
    world: { ...buildWorld(renamed, banks), terms, links: byNewName(links), endingKinds: byNewName(endingKinds) },
  };
}

/** Whether a new finding makes the game worse. */
export const isGrave = ({ rule, severity }: Diagnostic): boolean =>
  severity === 'error' || (rule === 'soft-lock' && severity === 'warning');

type GameChanges = Pick<MapDiff, 'changes' | 'skippable' | 'notes'>;

function compareGames(old: Examined, now: Examined, renames: Renames, options: ValidateOptions): GameChanges {
  const before = renamedGame(old.game!, renames);
  options.onProgress?.('Comparing');
  const changes = findChanges(before, now.game!, renames);
  if (!old.played || !now.played || changes.every(({ change }) => change === 'renamed'))
    return { changes, skippable: [], notes: [] };
  options.onProgress?.('Charting puzzles');
  const { skips, isComplete } = findSkips(
    before.world,
    now.game!.world,
    now.played.commands,
    exitNamerOf(changes),
    () => createBudget(options.budget),
  );
  const notes = isComplete
    ? []
    : ['The search for steps that can now be skipped reached a limit, so it may have missed some.'];
  return { changes, skippable: skips, notes };
}

/** A search that stopped early may have passed over just what the change broke, or what was broken already. */
function notesOnLimits(old: Examined, now: Examined): string[] {
  const note = ({ report }: Examined, version: string, doubt: string): string[] =>
    isCutShort(report.diagnostics) ? [`The search of the ${version} version reached a limit, so ${doubt}.`] : [];
  return [
    ...note(old, 'old', 'a finding that seems new may not be'),
    ...note(now, 'new', 'it may have new faults that were not found'),
  ];
}

const NOTHING = { changes: [], skippable: [], notes: [], newFindings: [], mendedFindings: [] } as const;

export function compareMaps(oldSource: MapSource, newSource: MapSource, options: ValidateOptions = {}): MapDiff {
  const [old, now] = [examine(oldSource, options), examine(newSource, options)];
  const maps = [old, now].flatMap(({ game }) => (game ? [game.map as unknown as JsonObject] : []));
  const renames = maps.length === 2 ? findRenames(maps[0]!, maps[1]!) : undefined;
  const unread = `The ${old.game ? 'new' : 'old'} version cannot be read as a map, so no rooms are compared.`;
  const { changes, skippable, notes } = renames
    ? compareGames(old, now, renames, options)
    : { ...NOTHING, notes: [unread] };
  const { newFindings, mendedFindings } = compareFindings(old.report, now.report, renames, exitNamerOf(changes));
  const worse = isVerdictLost(old.version.verdict, now.version.verdict) || newFindings.some(isGrave);
  const doubts = changes.length + newFindings.length > 0 ? notesOnLimits(old, now) : [];
  return {
    old: old.version,
    new: now.version,
    worse,
    changes,
    skippable,
    newFindings,
    mendedFindings,
    notes: [...notes, ...doubts],
  };
}

/** All the findings of a new map are new. */
export function compareAdded(source: MapSource, options: ValidateOptions = {}): MapDiff {
  const { version, report } = examine(source, options);
  return {
    old: null,
    new: version,
    worse: report.diagnostics.some(isGrave),
    ...NOTHING,
    newFindings: report.diagnostics,
  };
}

export function compareRemoved(source: MapSource, options: ValidateOptions = {}): MapDiff {
  return { old: examine(source, options).version, new: null, worse: false, ...NOTHING };
}
