import { quote } from '../../util/text.js';
import type { MapBuilder } from './builder.js';
import { chosenRoom } from './overrides.js';

/** Applies `--villain` in a format that has no villains: that room is won with every item, and lost without. */
export function placeVillain<Origin>(builder: MapBuilder<Origin>, name: string): void {
  const { rooms, items: definitions = {} } = builder.map;
  const villain = chosenRoom('villain', name, Object.keys(rooms));
  const isFixed = (item: string): boolean => Object.hasOwn(definitions, item) && definitions[item]!.fixed === true;
  const items = Object.entries(rooms)
    .flatMap(([id, room]) => (id === villain ? [] : (room.items ?? [])))
    .filter((item) => !isFixed(item));
  builder.setInRoom(villain, 'roomtype', 'win');
  if (items.length > 0) builder.setInRoom(villain, 'hazard', { unless: { items } });
  builder.note(`The game is won by reaching ${quote(villain)}${items.length > 0 ? ' with every item' : ''}.`);
}
