import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { RuleId } from '../../model/rules.js';
import { printable } from '../../model/text.js';
import { UserError } from '../../model/user-error.js';
import { roomsOf, type World } from '../../model/world.js';
import type { FileReport } from '../../validate/report.js';
import { cleaningUp } from './clean-up.js';

/** The file that another engine is given. */
export interface PortableMap {
  readonly path: string;
  /** Why it is a copy and not the map's own file, as a clause. */
  readonly copiedBecause?: string;
  discard(): void;
}

const UNPORTABLE: readonly RuleId[] = ['not-portable', 'syntax', 'schema', 'duplicate-key'];

function whyUnfit(path: string, document: object, world: World, report: FileReport): string | undefined {
  if (path === '-' || !statSync(path).isFile()) return 'it can be read only once';
  if (report.format !== 'classic') return 'it is not a classic JSON file';
  if (report.diagnostics.some(({ rule }) => UNPORTABLE.includes(rule))) return 'other engines may not read it as it is';
  return Object.keys(document).length > world.roomIds.length
    ? 'other engines would take "$schema" for a room'
    : undefined;
}

function classicJsonOf(world: World): string {
  const rooms = Array.from(roomsOf(world), ({ id, description, exits, type, mustvisit }) => [
    id,
    { description, exits: Object.fromEntries(exits.map(({ name, toId }) => [name, toId])), roomtype: type, mustvisit },
  ]);
  return `${JSON.stringify(Object.fromEntries(rooms), undefined, 2)}\n`;
}

/** The map's own file if any classic engine can read it, so that no program fails for a fault of the file's. */
export function portableMap(path: string, document: object, world: World, report: FileReport): PortableMap {
  if (world.form !== 'classic') {
    throw new UserError(
      `--engine tests classic play, and ${printable(report.file)} is not a classic map. "mapkit convert --to classic" makes one of it.`,
    );
  }
  const copiedBecause = whyUnfit(path, document, world, report);
  // In full, so that a name that begins with a dash is not taken for a flag.
  if (copiedBecause === undefined) return { path: resolve(path), discard: () => undefined };
  const folder = mkdtempSync(join(tmpdir(), 'mapkit-'));
  const discard = cleaningUp(() => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, 'map.json');
  writeFileSync(copy, classicJsonOf(world));
  return { path: copy, copiedBecause, discard };
}
