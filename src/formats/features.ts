// What a map may have beyond rooms, descriptions, exits, endings and required rooms, which every format holds.

import { type Exit, type Item, type Room, roomsOf, STAY, type Use, type World } from '../model/world.js';
import { changesState, type Effect, flattenEffects, messageOf } from '../semantics/effect.js';
import { exitRule } from '../semantics/exit-rules.js';
import { itemConditions } from '../semantics/item-rules.js';
import { type Mention, mentionsOf } from '../semantics/mentions.js';
import { entryRule, turnEvents } from '../semantics/turn-rules.js';
import { countOf, quoteList } from '../util/text.js';

interface Parts {
  readonly world: World;
  readonly rooms: readonly Room[];
  readonly items: readonly Item[];
}

interface Definition {
  /** How much of it the map has, in words; nothing if it has none. */
  find(parts: Parts): string | undefined;
  /** What its loss does to play, if anything. */
  readonly cost?: string;
}

const named = (what: string, ids: readonly string[]): string | undefined =>
  ids.length > 0 ? `${what} ${quoteList(ids)}` : undefined;

const ofRooms =
  (what: string, test: (room: Room) => unknown): Definition['find'] =>
  ({ rooms }) =>
    named(
      what,
      rooms.filter(test).map(({ id }) => id),
    );

const ofItems =
  (what: string, test: (item: Item) => unknown): Definition['find'] =>
  ({ items }) =>
    named(
      what,
      items.filter(test).map(({ id }) => id),
    );

const ofExits =
  (what: string, isMeant: (exit: Exit, effects: readonly Effect[]) => unknown): Definition['find'] =>
  (parts) => {
    const test = (exit: Exit): unknown => isMeant(exit, exitRule(parts.world, exit).branches[0].effects);
    const count = parts.rooms.reduce((sum, { exits }) => sum + exits.filter(test).length, 0);
    return ofRooms(`${what} ${countOf(count, 'exit')}, in`, ({ exits }) => exits.some(test))(parts);
  };

const ofMap =
  (what: string, test: (world: World) => unknown): Definition['find'] =>
  ({ world }) =>
    test(world) ? what : undefined;

const ofUses = (what: string, test: (use: Use) => unknown): Definition['find'] =>
  ofItems(what, ({ uses }) => uses.some(test));

const leadsOn = ({ to }: Exit): boolean => to !== STAY;

/** The names in such fields, but for those of expectations, which are no part of play. */
const namesInPlay = (world: World, ...fields: Mention['field'][]): string[] =>
  mentionsOf(world).flatMap(({ field, name, path }) => (fields.includes(field) && path[0] !== 'expect' ? [name] : []));

const distinct = (names: readonly string[]): string[] => [...new Set(names)];

/** The effects that exits and uses have themselves. */
function commandEffects({ world, rooms, items }: Parts): Effect[] {
  const exits = [...rooms.flatMap((room) => room.exits.filter(({ detailed }) => detailed)), ...world.actions];
  return [
    ...exits.flatMap((exit) => exitRule(world, exit).branches),
    ...items.flatMap((item) => itemConditions(world, item).branches),
  ].flatMap(({ effects }) => effects);
}

function countEffects(what: string, effects: readonly Effect[], kind: Effect['kind']): string | undefined {
  const count = effects.filter((effect) => effect.kind === kind).length;
  return count > 0 ? countOf(count, what) : undefined;
}

function findLosing(parts: Parts): string | undefined {
  const { world } = parts;
  const events = [...world.eventRooms.flatMap((room) => entryRule(world, room).events), ...turnEvents(world)];
  return countEffects('"lose" effect', flattenEffects([...commandEffects(parts), ...events]), 'lose');
}

export const FEATURES = {
  goal: { find: ofMap('the goal', ({ goal }) => goal), cost: 'only a "win" room wins' },
  conditions: {
    find: ofExits('the conditions on', (exit) => leadsOn(exit) && exit.when),
    cost: 'they are always open',
  },
  puzzles: { find: ofExits('the puzzles on', ({ puzzle }) => puzzle !== undefined), cost: 'nothing is asked there' },
  hazards: { find: ofRooms('the hazards in', ({ hazard }) => hazard), cost: 'anyone may enter' },
  actions: { find: ofRooms('the actions in', ({ exits }) => !exits.every(leadsOn)), cost: 'they are gone' },
  effects: {
    find: ofExits('the effects of', (exit, effects) => leadsOn(exit) && changesState(effects)),
    cost: 'taking them changes nothing',
  },
  items: { find: ofItems('the items', ({ homes }) => homes.length > 0), cost: 'there is nothing to take' },
  inventory: {
    find: ofItems('the items that lie in no room,', ({ homes }) => homes.length === 0),
    cost: 'the player never has them',
  },
  uses: {
    find: ofItems('the uses and conditions of', ({ uses, when }) => uses.length > 0 || when),
    cost: 'they do nothing',
  },
  counters: {
    find: ({ world }) =>
      named(
        'the counters',
        distinct([...world.counters.map(({ id }) => id), ...namesInPlay(world, 'counters', 'assign', 'add')]),
      ),
    cost: 'nothing is counted, and a text shows the name in braces',
  },
  dropping: { find: ofMap('dropping', ({ canDrop }) => canDrop), cost: 'nothing can be dropped or put anywhere' },
  carryLimit: {
    find: ofMap('the carry limit', ({ carryLimit }) => carryLimit !== undefined),
    cost: 'any number of items can be carried',
  },
  places: {
    find: ({ world }) => named('"place" and "lying" for', distinct(namesInPlay(world, 'place', 'lying'))),
    cost: 'no effect puts them anywhere, and they never count as lying in a place',
  },
  holders: { find: ofItems('the holders', ({ holds }) => holds), cost: 'nothing is in or on them' },
  alsoIn: { find: ofItems('the other rooms of', ({ alsoIn }) => alsoIn.length > 0), cost: 'they are not found there' },
  useVerbs: {
    find: ofUses('the verbs in the uses of', ({ verbs }) => verbs.some((verb) => verb !== 'use')),
    cost: 'those words are not understood',
  },
  secondNouns: {
    find: ofUses('the second items in the uses of', ({ on }) => on !== undefined),
    cost: 'nothing is used on anything else',
  },
  alternatives: {
    find: ofRooms('the lists of alternative exits in', ({ exits }) =>
      exits.some(({ alternative }) => alternative === 0),
    ),
    cost: 'the first of each that leads to a room is always taken',
  },
  mapActions: {
    find: ({ world }) => named("the map's actions", distinct(world.actions.map(({ name }) => name))),
    cost: 'no room has them',
  },
  thenEvents: { find: (parts) => countEffects('"then" event', commandEffects(parts), 'event'), cost: 'they never run' },
  onEnter: { find: ofRooms('the "onEnter" events of', ({ onEnter }) => onEnter.length > 0), cost: 'they never run' },
  eachTurn: { find: ofMap('the "eachTurn" events', ({ eachTurn }) => eachTurn.length > 0), cost: 'they never run' },
  losing: { find: findLosing, cost: 'play goes on there' },
  unlisted: { find: ofExits('"unlisted" on', ({ unlisted }) => unlisted) },
  scenery: { find: ofItems('the mark of scenery on', ({ scenery }) => scenery) },
  itemVariants: { find: ofItems('the changing descriptions of the items', ({ variants }) => variants.length > 0) },
  useRefusals: { find: ofUses('the "blocked" messages in the uses of', ({ blocked }) => blocked !== undefined) },
  campaign: { find: ofMap('the campaign', ({ campaign }) => campaign), cost: 'there are no players or winners' },
  sandbox: { find: ofMap('the mark of a sandbox', ({ sandbox }) => sandbox) },
  title: { find: ofMap('the title', ({ title }) => title) },
  intro: { find: ofMap('the intro', ({ intro }) => intro) },
  prompt: { find: ofMap('the prompt', ({ prompt }) => prompt !== '> ') },
  roomTitles: { find: ofRooms('the titles of', ({ id, title }) => id !== title) },
  variants: { find: ofRooms('the changing descriptions of', ({ variants }) => variants.length > 0) },
  messages: {
    find: ofExits('the messages of', (exit, effects) => leadsOn(exit) && (exit.blocked ?? messageOf(effects))),
  },
  itemTexts: {
    find: ofItems('the titles and descriptions of', ({ id, title, description }) => title !== id || description),
  },
  itemWords: { find: ofItems('the aliases and verbs of', ({ aliases, verbs }) => aliases.length + verbs.length > 0) },
  positions: { find: ofRooms('the positions of', ({ position }) => position) },
  excuses: {
    find: ofRooms(
      '"allow" and "oneWay" in',
      ({ allow, exits }) => allow.length > 0 || exits.some(({ oneWay }) => oneWay),
    ),
  },
  expectations: { find: ofMap('the expectations', ({ expectations }) => expectations.length > 0) },
} satisfies Record<string, Definition>;

export type Feature = keyof typeof FEATURES;

export interface FeatureLoss {
  readonly what: string;
  readonly cost: string | undefined;
}

export type HeldFeatures = ({ readonly only: readonly Feature[] } | { readonly allBut: readonly Feature[] }) & {
  /** What a loss does to play in this format, where that is not the usual thing. */
  readonly costs?: Partial<Record<Feature, string>>;
};

const isHeld = (feature: Feature, holds: HeldFeatures): boolean =>
  'only' in holds ? holds.only.includes(feature) : !holds.allBut.includes(feature);

export function findLosses(world: World, holds: HeldFeatures): FeatureLoss[] {
  if (world.form === 'classic') return [];
  const parts = { world, rooms: [...roomsOf(world)], items: [...world.items.values()] };
  return Object.entries<Definition>(FEATURES).flatMap(([feature, { find, cost }]) => {
    const what = isHeld(feature as Feature, holds) ? undefined : find(parts);
    return what === undefined ? [] : [{ what, cost: holds.costs?.[feature as Feature] ?? cost }];
  });
}

export function usesFeature(world: World, feature: Feature): boolean {
  return findLosses(world, { allBut: [feature] }).length > 0;
}
