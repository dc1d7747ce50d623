import { flagged, fullMap, needing } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

/** A door for each name asked for, and a lever for each name set. */
const doors = (asked, set, description = 'A hall.') =>
  fullMap({
    start: {
      description,
      exits: Object.fromEntries([
        ...asked.map((flag, at) => [`door ${at}`, flagged('out', flag)]),
        ...set.map((flag, at) => [`lever ${at}`, { set: [flag] }]),
      ]),
    },
  });
const [RIGHT, SLIP] = ['door_open', 'door_opne'];
const PROSE = 'The door will not open.';

const mending = (name, asked, set, description) => ({
  name,
  map: doors(asked, set, description),
  finds: [{}],
  fixed: doors(
    asked.map(() => RIGHT),
    set.map(() => RIGHT),
    description,
  ),
});
const leaving = (name, map, help) => ({ name, map, finds: [{ help: saying(help) }], fixed: map });
const keyed = (placed, asked) =>
  fullMap({ start: { items: [placed], exits: { a: needing('out', asked), b: needing('out', asked) } } });

testRule('unknown-reference', [
  mending('a slip where the flag is set', [RIGHT, RIGHT], [SLIP]),
  mending('a slip where it is asked for', [RIGHT, SLIP], [RIGHT]),
  mending("the map's text settles a tie for the condition", [RIGHT], [SLIP], PROSE),
  mending("the map's text settles a tie for the effect", [SLIP], [RIGHT], PROSE),
  mending("the map's text outweighs a copied slip", [SLIP, SLIP], [RIGHT], PROSE),
  leaving('a tie is left to the author', doors([RIGHT], [SLIP]), 'Choose one spelling'),
  leaving('numbered flags are not merged', doors(['lever1', 'lever2'], ['lever1']), 'Add it'),
  {
    name: 'a slip where an item lies',
    map: keyed('lanturn', 'lantern'),
    finds: [{}],
    fixed: keyed('lantern', 'lantern'),
  },
]);

const housed = (id, target, description) =>
  fullMap({ start: { exits: { a: target, b: target } }, [id]: { description, exits: { on: 'out' } } });

testRule('dangling-exit', [
  {
    name: "a slip in the room's own name",
    map: housed('kitchn', 'kitchen', 'Pots.'),
    finds: [{}, {}],
    fixed: housed('kitchen', 'kitchen', 'Pots.'),
  },
  {
    name: 'a slip copied to every way in',
    map: housed('kitchen', 'kitchn', 'A kitchen.'),
    finds: [{}, {}],
    fixed: housed('kitchen', 'kitchen', 'A kitchen.'),
  },
]);
