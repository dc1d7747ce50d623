// Random plays of a map in the engine, with what an exported game must show after each move.
import { fillIn } from '../../src/engine/fill-in.js';
import { advance, begin, legalCommands } from '../../src/engine/reducer.js';
import { itemsInSight, visibleExits, visibleItems } from '../../src/engine/sight.js';
import { copyState } from '../../src/engine/state.js';
import { descriptionOf, shownCounters } from '../../src/engine/view.js';
import { targetNamed } from '../../src/formats/formats.js';
import { buildWorld } from '../../src/model/build-world.js';
import { exitsIn } from '../../src/semantics/exit-rules.js';
import { createRng } from '../../src/util/rng.js';
import { randomRealMap } from './real-maps.js';

/** Takes the small numbers of a random map past the Z-machine's, and keeps them within the format's. */
const SCALE = 123_456_789;

/** A map's text in a format, without the analysis that `convert` runs first. */
export async function exported(map, target) {
  const write = await targetNamed(target).writer.load();
  return [...write({ written: map, world: buildWorld(map) }).pieces].join('');
}

/** The same game with every counter shown, and words of its own for each message and description. */
export function withOwnWords(map, seed) {
  const rng = createRng(seed + 1);
  const counters = Object.keys(map.counters ?? {});
  const scale = rng.pick([1, 1, SCALE]);
  let count = 0;
  const words = (kind) => `${kind} ${count++}${counters.length > 0 ? ` at {${rng.pick(counters)}}` : ''}.`;
  const worded = JSON.parse(JSON.stringify({ ...map, intro: '' }), function (key, value) {
    if (['message', 'blocked', 'intro'].includes(key)) return words('Words');
    if (key === 'description') return words('Sight');
    if (typeof value === 'number') return ['mapkit', 'count', 'carryLimit'].includes(key) ? value : value * scale;
    if (key !== 'when' && value?.when && !value.description && rng.float() < 0.5) {
      const isEvent = ['then', 'onEnter', 'eachTurn'].includes(key) || Array.isArray(this);
      if (!isEvent && !['goal', 'never', 'possible'].includes(key)) value.blocked = words('Words');
    }
    if (['then', 'onEnter', 'eachTurn', 'uses'].includes(key)) for (const each of value) each.message = words('Words');
    return value;
  });
  for (const item of Object.values(worded.items)) if (item.when && rng.float() < 0.6) item.blocked = words('Words');
  for (const counter of Object.values(worded.counters ?? {})) counter.show = true;
  return worded;
}

/** A draft of the map, in which some names of rooms, items, holders and counters are misspelt. */
function withMisspellings(map, seed) {
  const rng = createRng(seed + 2);
  const misspelt = (name) => (rng.float() < 0.15 ? `${name}x` : name);
  return JSON.parse(JSON.stringify(map), (key, value) => {
    if (['to', 'moveTo', 'on', 'in'].includes(key) && typeof value === 'string') return misspelt(value);
    if (['remove', 'visited', 'alsoIn'].includes(key)) return value.map(misspelt);
    if (!['add', 'assign', 'lying', 'place'].includes(key)) return value;
    const entries = Object.entries(value).map(([name, each]) => [
      misspelt(name),
      typeof each === 'string' ? misspelt(each) : each,
    ]);
    return Object.fromEntries(entries);
  });
}

/** A random map that needs the full rules. Every fourth is a faulty draft. */
export function randomWordedMap(seed) {
  const map = { eachTurn: [{ when: { not: {} } }], ...randomRealMap(seed) };
  return withOwnWords(seed % 4 === 3 ? withMisspellings(map, seed) : map, seed);
}

export const wordsIn = (text) => text.match(/Words \d+[^.]*\./g) ?? [];
export const sightsIn = (text) => text.match(/Sight \d+[^.]*\./g) ?? [];

/** Every command that names things of the map, and uses an item in a way that it has. */
export function commandsIn(world, state) {
  const items = [...world.items.values()];
  return [
    ...exitsIn(world, world.room(state.room)).map(({ name }) => ({ verb: 'go', exit: name })),
    ...items.flatMap(({ id: item, uses }) => [
      { verb: 'take', item },
      { verb: 'drop', item },
      ...items.filter(({ holds }) => holds).map(({ id: holder }) => ({ verb: 'put', item, holder })),
      ...uses.flatMap(({ verbs, on }) => verbs.map((word) => ({ verb: 'use', item, word, on }))),
    ]),
  ];
}

function momentOf(world, state, events, opening = []) {
  return {
    state: copyState(state),
    isRefused: events[0]?.type === 'refused',
    hasEntered: events.some(({ type }) => type === 'entered'),
    said: wordsIn([...opening, ...events.map(({ message }) => message)].join('\n')),
    description: descriptionOf(world, state),
    exits: visibleExits(world, state).map(({ name }) => name),
    listed: visibleItems(world, state).sort(),
    inSight: itemsInSight(world, state).sort(),
    inventory: [...state.carried].sort(),
    counters: shownCounters(world, state).map(({ title, value }) => `${title}: ${value}`),
  };
}

/** The outset, and then each `command` with what it leads to. `choicesOf` gives those that may well be refused. */
export function playAtRandom(world, rng, maxMoves, choicesOf = commandsIn) {
  const { state, events } = begin(world);
  const before = { counters: world.counters.map(({ start }) => start) };
  const moments = [momentOf(world, state, events, [fillIn(world, before, world.intro ?? '')])];
  while (state.status === 'playing' && moments.length <= maxMoves) {
    const legal = legalCommands(world, state);
    const choices = legal.length > 0 && rng.float() < 0.7 ? legal : choicesOf(world, state);
    if (choices.length === 0) break;
    const [command, room] = [rng.pick(choices), state.room];
    moments.push({ command, room, ...momentOf(world, state, advance(world, state, command)) });
  }
  return moments;
}
