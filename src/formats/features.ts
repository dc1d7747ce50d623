// What a map may have beyond rooms, descriptions, exits, endings and required rooms, which every format holds.

import { type Exit, type Item, type Room, roomsOf, STAY, type World } from '../model/world.js';
import { changesState, type Effect, messageOf } from '../semantics/effect.js';
import { exitRule } from '../semantics/exit-rules.js';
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

const leadsOn = ({ to }: Exit): boolean => to !== STAY;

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
} satisfies Record<string, Definition>;

export type Feature = keyof typeof FEATURES;

export interface FeatureLoss {
  readonly what: string;
  readonly cost: string | undefined;
}

export type HeldFeatures = { readonly only: readonly Feature[] } | { readonly allBut: readonly Feature[] };

const isHeld = (feature: Feature, holds: HeldFeatures): boolean =>
  'only' in holds ? holds.only.includes(feature) : !holds.allBut.includes(feature);

export function findLosses(world: World, holds: HeldFeatures): FeatureLoss[] {
  if (world.form === 'classic') return [];
  const parts = { world, rooms: [...roomsOf(world)], items: [...world.items.values()] };
  return Object.entries<Definition>(FEATURES).flatMap(([feature, { find, cost }]) => {
    const what = isHeld(feature as Feature, holds) ? undefined : find(parts);
    return what === undefined ? [] : [{ what, cost }];
  });
}
