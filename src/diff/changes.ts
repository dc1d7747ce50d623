// The parts of a game that were added, removed, renamed or changed.
import { nounsOf } from '../model/page-links.js';
import { UNDEFINED_ROOM } from '../model/world.js';
import { listOf, quote } from '../util/text.js';
import { exitParts, type GameVersion, otherParts, type Part, type PartKind, roomPart, TEXT } from './parts.js';
import type { NamedKind, Renames } from './renames.js';

export interface PartChange {
  readonly kind: PartKind;
  readonly change: 'added' | 'removed' | 'renamed' | 'changed';
  readonly name: string;
  readonly oldName?: string;
  /** The room of an exit or a lock. */
  readonly room?: string;
  readonly message: string;
}

const keyOf = ({ kind, name }: Part): string => `${kind} ${name}`;

function changeOf({ kind, name, room }: Part, change: PartChange['change'], message: string): PartChange {
  return { kind, change, name, ...(room !== undefined && { room }), message };
}

function cameOrWent(part: Part, change: 'added' | 'removed'): PartChange {
  const words = part.traits[0]?.words?.();
  return changeOf(
    part,
    change,
    `${change === 'added' ? 'Added' : 'Removed'} ${part.title()}${words ? `, which ${words}` : ''}.`,
  );
}

function changed(old: Part, now: Part): PartChange[] {
  const differing = now.traits
    .map((trait, at) => ({ trait, before: old.traits[at]! }))
    .filter(({ trait, before }) => trait.value !== before.value);
  const told = differing.length > 1 ? differing.filter(({ trait }) => trait.name !== TEXT) : differing;
  const clauses: string[] = [];
  const unworded: string[] = [];
  for (const { trait, before } of told) {
    const [words, earlier] = [trait.words?.(), before.words?.()];
    if (words === earlier) unworded.push(trait.name);
    else clauses.push(`${earlier} → ${words}`);
  }
  if (unworded.length > 0) clauses.push(`its ${listOf(unworded)}`);
  return clauses.length > 0 ? [changeOf(now, 'changed', `Changed ${now.title()}: ${clauses.join('; ')}.`)] : [];
}

/** By its old name, each exit that goes the same way under a new one. */
function renamedExits(before: ReadonlyMap<string, Part>, after: ReadonlyMap<string, Part>): Map<string, Part> {
  const only = (parts: typeof before, others: typeof before): Part[] =>
    [...parts.values()].filter((part) => part.kind === 'exit' && !others.has(keyOf(part)));
  const gistOf = ({ traits }: Part): string => JSON.stringify(traits.map(({ value }) => value));
  const come = new Map(only(after, before).map((part) => [gistOf(part), part]));
  const renamed = new Map<string, Part>();
  for (const part of only(before, after)) {
    const twin = come.get(gistOf(part));
    if (twin) renamed.set(part.name, twin);
    come.delete(gistOf(part));
  }
  return renamed;
}

function compareParts(old: readonly Part[], now: readonly Part[]): PartChange[] {
  const byKey = (parts: readonly Part[]): Map<string, Part> => new Map(parts.map((part) => [keyOf(part), part]));
  const after = byKey(now);
  const renamed = renamedExits(byKey(old), after);
  const before = byKey(
    old.map((part) =>
      renamed.has(part.name) && (part.kind === 'exit' || part.kind === 'lock')
        ? { ...part, name: renamed.get(part.name)!.name }
        : part,
    ),
  );
  const isGone = (part: Part): boolean => !after.has(keyOf(part));
  // A lock goes with its exit, without saying.
  const gone = [...before.values()].filter(
    (part) => isGone(part) && !(part.kind === 'lock' && isGone({ ...part, kind: 'exit' })),
  );
  return [
    ...gone.map((part) => cameOrWent(part, 'removed')),
    ...[...renamed].map(([oldName, part]) => ({
      ...changeOf(part, 'renamed', `Renamed ${before.get(keyOf(part))!.title()} to ${quote(part.name)}.`),
      oldName,
    })),
    ...now.flatMap((part) =>
      before.has(keyOf(part)) ? changed(before.get(keyOf(part))!, part) : cameOrWent(part, 'added'),
    ),
  ];
}

function partsOfRoom({ world }: GameVersion, id: string): Part[] {
  const index = world.indexOf(id);
  return index === UNDEFINED_ROOM ? [] : [roomPart(world, world.room(index)), ...exitParts(world, world.room(index))];
}

/** `old` has the new names already. */
export function findChanges(old: GameVersion, now: GameVersion, renames: Renames): PartChange[] {
  const renamed = (Object.keys(renames) as NamedKind[]).flatMap((kind) =>
    [...renames[kind]].map(([oldName, name]): PartChange => {
      const noun = kind === 'room' ? nounsOf(now.world).room : kind;
      return {
        kind,
        change: 'renamed',
        name,
        oldName,
        message: `Renamed ${noun} ${quote(oldName)} to ${quote(name)}.`,
      };
    }),
  );
  const rooms = now.world.roomIds.concat(old.world.roomIds.filter((id) => now.world.indexOf(id) === UNDEFINED_ROOM));
  return renamed.concat(
    rooms.flatMap((id) => compareParts(partsOfRoom(old, id), partsOfRoom(now, id))),
    compareParts(otherParts(old), otherParts(now)),
  );
}

/** The name that an exit of the old version has now. `room` has its new name, and is undefined for a map's action. */
export type ExitNamer = (room: string | undefined, name: string) => string;

export function exitNamerOf(changes: readonly PartChange[]): ExitNamer {
  const renamed = changes.filter(({ kind, change }) => kind === 'exit' && change === 'renamed');
  const names = new Map(renamed.map(({ room, oldName, name }) => [JSON.stringify([room, oldName]), name]));
  return (room, name) => names.get(JSON.stringify([room, name])) ?? name;
}
