// The ids of rooms and items, the flags of tasks, and the commands that a player types.
import { directionOf } from '../../model/directions.js';
import { getOrInsert } from '../../util/memo.js';
import { abridge, comparable } from '../../util/text.js';
import { UniqueNames } from '../shared/unique-names.js';
import type { Declaration, IfmFile, IfmRoom } from './declarations.js';

/** An id is repeated at every mention. */
const MAX_ID_LENGTH = 200;

export const tidy = (text: string): string => abridge(text.replace(/\s+/g, ' ').trim(), MAX_ID_LENGTH);

/** Hands out the ids of one kind. Later namesakes are numbered, and what has no name goes by its tag. */
function idsOf(declared: readonly Declaration[], kind: string): { ids: [Declaration, string][]; unique: UniqueNames } {
  const names = declared.map(({ name, tag }) => tidy(name) || tidy(tag ?? kind));
  const unique = new UniqueNames(new Set(names));
  return { ids: declared.map((each, at) => [each, unique.claim(names[at]!)]), unique };
}

export class IfmIds {
  readonly #ids: Map<Declaration, string>;
  readonly #flags: UniqueNames;
  readonly #places = new UniqueNames();

  constructor({ rooms, items, tasks }: IfmFile) {
    const kinds = [idsOf(rooms, 'room'), idsOf(items, 'item'), idsOf(tasks, 'task')] as const;
    this.#ids = new Map(kinds.flatMap(({ ids }) => ids));
    this.#flags = kinds[2].unique;
    for (const id of new Set([...rooms, ...items].map(this.of))) this.#places.claim(id);
  }

  /** A task's id is the flag that says it is done. */
  readonly of = (declared: Declaration): string => this.#ids.get(declared)!;

  claimFlag(name: string): string {
    return this.#flags.claim(name);
  }

  /** An id that no room or item has. */
  claimHolder(name: string): string {
    return this.#places.claim(name);
  }
}

/** Two commands with one key would be taken for each other. */
const keyOf = (name: string): string => directionOf(name) ?? comparable(name);

/** Hands out commands that differ within a room, and from those that can be typed anywhere. */
export class CommandNames {
  readonly #byRoom = new Map<IfmRoom | undefined, Set<string>>();
  readonly #all = new Set<string>();
  readonly #lastNumbers = new Map<string, number>();

  /** The first of `wanted` that is free, or else the last with a number. */
  claim(room: IfmRoom | undefined, wanted: readonly string[]): string {
    const own = getOrInsert(this.#byRoom, room, () => new Set());
    const others = room ? this.#byRoom.get(undefined) : this.#all;
    const isFree = (name: string): boolean => !own.has(keyOf(name)) && !others?.has(keyOf(name));
    let name = wanted.find(isFree);
    const stem = wanted.at(-1)!;
    const counted = `${room?.at.start} ${keyOf(stem)}`;
    while (name === undefined) {
      const number = (this.#lastNumbers.get(counted) ?? 1) + 1;
      this.#lastNumbers.set(counted, number);
      name = [`${stem} ${number}`].find(isFree);
    }
    own.add(keyOf(name));
    this.#all.add(keyOf(name));
    return name;
  }
}

/** The one line that stands for a sequence of `cmd`s. Empty if there are none. */
export function lineOf(commands: readonly string[]): string {
  return tidy(commands.filter((command) => command.trim() !== '').join('. '));
}
