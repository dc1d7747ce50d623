import { getOrInsert } from '../util/memo.js';
import type * as Written from './generated/map.js';
import { type Item, UNDEFINED_ROOM, type Use, type World } from './world.js';

const NONE: readonly never[] = [];
const USE = ['use'];

type Homes = { readonly homes: number[]; readonly homeHolders: string[] };

function useOf(use: Written.Use, indexOf: World['indexOf']): Use {
  return {
    verbs: use.verb === undefined ? USE : [use.verb].flat(),
    on: use.on,
    blocked: use.blocked,
    in: use.in === undefined ? undefined : indexOf(use.in),
    when: use.when,
    moveTo: use.moveTo === undefined ? undefined : indexOf(use.moveTo),
    effects: use,
  };
}

function itemOf(id: string, written: Written.Item, { homes, homeHolders }: Homes, indexOf: World['indexOf']): Item {
  const { description, scenery = false, holds, open, when, blocked, hidden = false } = written;
  const fixed = written.fixed === true || scenery || holds !== undefined;
  return {
    id,
    title: written.title ?? id,
    description,
    variants: written.variants ?? NONE,
    aliases: written.aliases ?? NONE,
    verbs: written.verbs ?? NONE,
    fixed,
    scenery,
    holds,
    contents: (holds && written.contents) ?? NONE,
    open,
    when,
    blocked,
    hidden,
    uses: (written.uses ?? NONE).map((use) => useOf(use, indexOf)),
    homes,
    homeHolders: holds ? NONE : homeHolders,
    alsoIn: fixed ? (written.alsoIn ?? NONE).map(indexOf).filter((room) => room !== UNDEFINED_ROOM) : NONE,
  };
}

/** Every item of a map. One needs no definition: lying somewhere, or being given or placed, brings it into being. */
export function buildItems(
  map: Written.FullMap,
  rooms: readonly Written.Room[],
  indexOf: World['indexOf'],
): Map<string, Item> {
  const definitions = new Map(Object.entries(map.items ?? {}));
  const found = new Map<string, Homes>();
  const note = (id: string): Homes => getOrInsert(found, id, () => ({ homes: [], homeHolders: [] }));
  const noteEffects = ({ give, place, then }: Pick<Written.Use, 'give' | 'place' | 'then'>): void => {
    give?.forEach(note);
    if (place) Object.keys(place).forEach(note);
    then?.forEach(noteEffects);
  };
  const noteExits = (exits: Record<string, Written.Exit> = {}): void => {
    for (const exit of Object.values(exits).flat()) if (typeof exit !== 'string') noteEffects(exit);
  };

  for (const id of [...definitions.keys(), ...(map.inventory ?? NONE)]) note(id);
  rooms.forEach((room, index) => {
    for (const id of room.items ?? NONE) if (note(id).homes.at(-1) !== index) note(id).homes.push(index);
    noteExits(room.exits);
    room.onEnter?.forEach(noteEffects);
  });
  for (const [holder, { holds, contents, uses }] of definitions) {
    for (const id of new Set(holds && contents)) note(id).homeHolders.push(holder);
    uses?.forEach(noteEffects);
  }
  noteExits(map.actions);
  map.eachTurn?.forEach(noteEffects);
  return new Map([...found].map(([id, homes]) => [id, itemOf(id, definitions.get(id) ?? {}, homes, indexOf)]));
}
