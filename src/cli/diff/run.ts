import { compareMaps, type MapDiff } from '../../diff/compare.js';
import { compareAll, type MapSets, type NamedMaps } from '../../diff/folders.js';
import { comparisonMarkdown, comparisonsMarkdown } from '../../diff/report/markdown.js';
import { comparisonsText, comparisonText } from '../../diff/report/text.js';
import type { FolderDiff } from '../../diff/report/wording.js';
import type { MapSource, ReadOptions } from '../../formats/source.js';
import { ignoredBy, readConfig } from '../../node/config.js';
import { findConfig } from '../../node/find-config.js';
import { createPalette } from '../../report/palette.js';
import type { OnProgress } from '../../util/progress.js';
import { quoteList } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { Diagnostic } from '../../validate/report.js';
import type { ValidateOptions } from '../../validate/validate.js';
import { emit, type OutputFlags, toJson } from '../output.js';
import { startProgress, wantsColor } from '../terminal.js';
import { Side, type SideOptions } from './side.js';

export interface DiffFlags extends ReadOptions, OutputFlags {
  readonly format: 'text' | 'markdown' | 'json';
  readonly base?: string;
  readonly config?: string;
  readonly all?: boolean;
  readonly budget?: number;
}

type Sides = readonly [old: Side, now: Side];

async function settingsOf(flags: DiffFlags): Promise<Omit<SideOptions, 'onProgress'> & { checks: ValidateOptions }> {
  const path = findConfig(flags);
  const config = path === undefined ? {} : await readConfig(path, flags.encoding);
  return {
    options: { ...flags, encoding: flags.encoding ?? config.encoding },
    output: flags.output,
    checks: { rules: config.rules, verbose: config.verbose, budget: flags.budget ?? config.budget },
    ignoredIn: async (placeOf) => new Set(path === undefined ? [] : await ignoredBy(config, placeOf(path) ?? path)),
  };
}

function labelled(comparison: MapDiff, [old, now]: Sides): MapDiff {
  const findingsOf = (side: Side, findings: readonly Diagnostic[]): Diagnostic[] =>
    findings.map((found) => (found.file === undefined ? found : { ...found, file: side.label(found.file) }));
  return {
    ...comparison,
    old: comparison.old && { ...comparison.old, file: old.label(comparison.old.file) },
    new: comparison.new && { ...comparison.new, file: now.label(comparison.new.file) },
    newFindings: findingsOf(now, comparison.newFindings),
    mendedFindings: findingsOf(old, comparison.mendedFindings),
  };
}

function onlyStoryOf(maps: NamedMaps): MapSource | undefined {
  const [first] = maps.values();
  return maps.size === 1 && first!.format === 'twee' ? first : undefined;
}

type Read = { readonly one: [MapSource, MapSource] } | { readonly many: MapSets };

async function readSides([old, now]: Sides, reading: SideOptions, hasBase: boolean): Promise<Read> {
  try {
    if (!hasBase && !(old.isFolder && now.isFolder))
      return { one: [await old.readOne(reading), await now.readOne(reading)] };
    const [before, after] = [await old.readAll(reading), await now.readAll(reading)];
    const [oldStory, newStory] = [onlyStoryOf(before), onlyStoryOf(after)];
    if (!hasBase && oldStory && newStory) return { one: [oldStory, newStory] };
    const hasNewMap = [...after.keys()].some((name) => !before.has(name));
    const elsewhere = hasBase && hasNewMap ? await old.readGone(reading) : new Map();
    return { many: { old: before, now: after, elsewhere, spoilt: await now.readPassedOver(before.keys(), reading) } };
  } catch (error) {
    throw error instanceof UserError ? new UserError(now.label(old.label(error.message)), error.status) : error;
  } finally {
    old.close();
    now.close();
  }
}

async function compare(
  operands: readonly string[],
  flags: DiffFlags,
  onProgress: OnProgress,
): Promise<MapDiff | FolderDiff> {
  const { base } = flags;
  const { checks, ...settings } = await settingsOf(flags);
  const sides: Sides = base === undefined ? [Side.at(operands[0]!), Side.at(operands[1]!)] : Side.since(base, operands);
  const read = await readSides(sides, { ...settings, onProgress }, base !== undefined);
  if ('one' in read) return labelled(compareMaps(...read.one, { ...checks, onProgress }), sides);
  if (read.many.old.size + read.many.now.size === 0)
    throw new UserError(`No map was found in ${quoteList(operands, 'or')}.`);
  const { maps, unchanged } = compareAll(read.many, { ...checks, onProgress });
  return { maps: maps.map((map) => labelled(map, sides)), unchanged };
}

function print(result: MapDiff | FolderDiff, worse: boolean, { format, all, output }: DiffFlags): string {
  const options = { all, palette: createPalette(output === undefined && wantsColor(process.stdout)) };
  if (format === 'json') return toJson('maps' in result ? { worse, ...result } : result);
  if (format === 'text') return 'maps' in result ? comparisonsText(result, options) : comparisonText(result, options);
  return 'maps' in result ? comparisonsMarkdown(result, options) : comparisonMarkdown(result, options);
}

export async function runDiff(operands: readonly string[], flags: DiffFlags): Promise<void> {
  const progress = startProgress();
  const result = await compare(operands, flags, progress.update).finally(progress.clear);
  const worse = ('maps' in result ? result.maps : [result]).some((map) => map.worse);
  process.exitCode = worse ? 1 : 0;
  await emit(print(result, worse, flags), flags);
}
