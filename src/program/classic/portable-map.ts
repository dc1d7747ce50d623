import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { RuleId } from '../../model/rule-ids.js';
import { roomsOf, type World } from '../../model/world.js';
import type { FileReport } from '../../validate/report.js';

/** What another engine is given to read. */
export interface PortableMap {
  /** The file's name, with no folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Why these are not the bytes of the map's own file, as a clause. */
  readonly rewrittenBecause?: string;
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

/** The map as it is written if any classic engine can read that, so that no program fails for a fault of the file's. */
export function portableMap(path: string, document: object, world: World, report: FileReport): PortableMap {
  const rewrittenBecause = whyUnfit(path, document, world, report);
  return rewrittenBecause === undefined
    ? { name: basename(path), bytes: readFileSync(path) }
    : { name: 'map.json', bytes: Buffer.from(classicJsonOf(world)), rewrittenBecause };
}
