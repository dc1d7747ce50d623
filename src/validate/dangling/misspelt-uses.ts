import { isFullMap } from '../../model/document.js';
import type { MapDocument } from '../../model/generated/map.js';
import { type Item, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { suggest } from '../../util/suggest.js';

/** Each name is compared with every room. */
const MAX_NAMES = 20;

/** The likely room for each undefined name in the `in` or `moveTo` of a use. */
export function findMisspeltUses(world: World, document: MapDocument): Map<string, number> {
  const uses = isFullMap(document) ? Object.values(document.items ?? {}).flatMap((item) => item.uses ?? []) : [];
  const names = new Set(uses.flatMap((use) => [use.in ?? [], use.moveTo ?? []].flat()));
  const unknown = [...names].filter((name) => world.indexOf(name) === UNDEFINED_ROOM).slice(0, MAX_NAMES);
  return new Map(
    unknown.flatMap((name) => {
      const meant = suggest(name, world.roomIds);
      return meant === undefined ? [] : [[name, world.indexOf(meant)] as const];
    }),
  );
}

/** The same world, with the rooms meant in place of those names. */
export function withUsesMended(world: World, document: MapDocument, meant: ReadonlyMap<string, number>): World {
  if (meant.size === 0 || !isFullMap(document)) return world;
  const roomOf = (name: string | undefined): number | undefined => (name === undefined ? undefined : meant.get(name));
  const mend = (item: Item): Item => ({
    ...item,
    uses: item.uses.map((use, at) => {
      const written = document.items![item.id]!.uses![at]!;
      return { ...use, in: roomOf(written.in) ?? use.in, moveTo: roomOf(written.moveTo) ?? use.moveTo };
    }),
  });
  return { ...world, items: new Map([...world.items].map(([id, item]) => [id, mend(item)])) };
}
