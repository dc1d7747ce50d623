import { createRng } from '../../src/util/rng.js';
import { randomFullMap, randomGoalMap } from './random-maps.js';

/** A small map in which some commands set off too many events to be split into cases. Some drop all that is carried. */
export function randomEventMap(seed) {
  const map = seed % 4 === 0 ? randomGoalMap(seed) : randomFullMap(seed, undefined, { mostRooms: 5, mostItems: 4 });
  const rng = createRng(seed + 0x5eed);
  const chance = (odds) => rng.float() < odds;
  const roomIds = Object.keys(map.rooms);
  map.items.trinket = { uses: [] };
  map.rooms.start.items.push('trinket');
  const itemIds = Object.keys(map.items);
  const [flag, item] = [() => [`f${rng.int(4)}`], () => [rng.pick(itemIds.slice(0, -1))]];
  const test = () => rng.pick([{ flags: flag() }, { items: item() }, { not: { flags: flag() } }]);
  const anyEvent = () => ({
    ...(chance(0.9) && { when: chance(0.2) ? { any: [test(), test()] } : test() }),
    ...rng.pick([{ set: flag() }, { clear: flag() }, { give: item() }, { remove: item(), set: flag() }]),
    ...(chance(0.04) && { lose: true }),
  });
  const events = () => {
    const place = rng.pick(roomIds);
    const drops = itemIds.map((id) => ({ when: { items: [id] }, place: { [id]: place } }));
    return (chance(0.5) ? drops : []).concat(Array.from({ length: 2 + rng.int(5) }, anyEvent));
  };
  for (let count = 1 + rng.int(3); count > 0; count--) {
    const room = map.rooms[rng.pick(roomIds)];
    const name = rng.pick([...Object.keys(room.exits), 'rummage']);
    const exit = room.exits[name];
    if (chance(0.2)) room.onEnter = events();
    else room.exits[name] = { ...(typeof exit === 'string' ? { to: exit } : exit), then: events() };
  }
  return map;
}
