// The baseline file: which of its parts belongs to a map, and writing it anew.
import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { isTweeFile } from '../formats/detect.js';
import type { Baseline, BaselineEntry, BaselineMap } from '../model/generated/baseline.js';
import { validate } from '../model/generated/baseline-validator.js';
import { printableJson } from '../util/text.js';
import { isInside } from './files.js';
import { type JsonFileKind, readJsonFile } from './json-file.js';
import { pathWithin } from './path-within.js';
import { withFileLock } from './replace-file.js';

const BASELINE: JsonFileKind<Baseline> = {
  name: 'the baseline',
  keyName: 'field',
  megabytes: 100,
  validate,
  blank: { version: 1, maps: [] },
};

/** A map as reports name it. */
export interface MapName {
  readonly file: string;
  readonly story?: string | undefined;
}

const keyOf = ({ file, story }: MapName): string => JSON.stringify([file, story]);

export class BaselineFile {
  readonly #maps: ReadonlyMap<string, BaselineMap>;

  private constructor(
    readonly path: string,
    readonly content: Baseline,
  ) {
    this.#maps = new Map(content.maps.map((map) => [keyOf(map), map]));
  }

  /** Throws a `UserError` if the file is not a baseline, or is missing and must not be. */
  static async read(path: string, mayBeMissing = false): Promise<BaselineFile> {
    const isNew = mayBeMissing && !existsSync(path);
    return new BaselineFile(path, isNew ? BASELINE.blank! : await readJsonFile(path, BASELINE));
  }

  /** The same from any working folder, and on any system. */
  nameOf({ file, story }: MapName): Pick<BaselineMap, 'file' | 'story'> {
    const folder = dirname(this.path);
    const fromHere = (pathWithin(folder, file) ?? relative(folder, file)).replaceAll(sep, '/').normalize() || '.';
    return { file: fromHere, ...(story !== undefined && { story }) };
  }

  partOf(map: MapName): BaselineMap | undefined {
    return this.#maps.get(keyOf(this.nameOf(map)));
  }

  /** The parts whose maps are no longer where they were. */
  findStrays(): BaselineMap[] {
    return this.content.maps.filter(({ file }) => !existsSync(resolve(dirname(this.path), file)));
  }

  /** A story goes by its folder or its first file, so a new file may rename it while its old name is still there. */
  formerPartsOf(paths: readonly string[]): BaselineMap[] {
    const twee = paths.filter(isTweeFile).map((file) => this.nameOf({ file }).file);
    return this.content.maps.filter(({ file }) => twee.some((name) => isInside(file, name)));
  }
}

const byKey = <Entry>(entries: readonly Entry[], key: (entry: Entry) => string): Entry[] =>
  entries
    .map((entry) => ({ entry, key: key(entry) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ entry }) => entry);

const entryLine = ({ rule, about }: BaselineEntry): string =>
  `        { "rule": ${printableJson(rule)}, "about": [${about.map(printableJson).join(', ')}] }`;

function mapBlock({ findings, ...facts }: BaselineMap): string {
  const fields = Object.entries(facts).map(([name, value]) => `      "${name}": ${printableJson(value)},\n`);
  return `    {\n${fields.join('')}      "findings": [\n${findings.map(entryLine).sort().join(',\n')}\n      ]\n    }`;
}

/** Sorted, with a line for each entry, so that a change to it reads well in a review. */
function baselineText({ $schema, maps }: Baseline): string {
  const schema = $schema === undefined ? '' : `  "$schema": ${printableJson($schema)},\n`;
  const blocks = byKey(maps, keyOf).map(mapBlock);
  return `{\n${schema}  "version": 1,\n  "maps": [${blocks.length > 0 ? `\n${blocks.join(',\n')}\n  ` : ''}]\n}\n`;
}

/**
 * Puts these maps in the baseline, in place of their old parts. Other maps keep theirs, unless they are among `gone`.
 * The file is read again under its lock, since another run may have updated other maps.
 */
export function updateBaseline(
  path: string,
  maps: readonly BaselineMap[],
  gone: readonly BaselineMap[],
): Promise<Baseline> {
  return withFileLock(path, async (replace) => {
    const { content } = await BaselineFile.read(path, true);
    const replaced = new Set([...maps, ...gone].map(keyOf));
    const kept = content.maps.filter((map) => !replaced.has(keyOf(map)));
    const updated = { ...content, maps: [...kept, ...maps].filter(({ findings }) => findings.length > 0) };
    await replace([baselineText(updated)]);
    return updated;
  });
}
