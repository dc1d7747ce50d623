// Rooms, exits and items as Inform 7 sentences and rules.

import { NOT_NOW } from '../../engine/narrate.js';
import { type Direction, directionOf, isCompass, oppositeOf } from '../../model/directions.js';
import { type Exit, type Item, MAP_ACTION, type Room, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ALWAYS, type Condition } from '../../semantics/condition.js';
import { type Effect, type EventEffect, messageOf } from '../../semantics/effect.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { ANYWHERE, type Branch } from '../../semantics/rule.js';
import { entryRule, variantRules } from '../../semantics/turn-rules.js';
import { memoised } from '../../util/memo.js';
import { capitalise, printable } from '../../util/text.js';
import { unhandled } from '../../util/unhandled.js';
import {
  exitGuardOf,
  ifWritten,
  type Logic,
  needsReadiness,
  printCondition,
  refusalAt,
} from '../shared/program/conditions.js';
import { type NamedExit, namedExitsIn, wordsAtDeadEnd } from '../shared/program/exits.js';
import { Symbols } from '../shared/program/symbols.js';
import { nounsOf, type Typing } from '../shared/program/typing.js';
import { type Phrase, rule, say } from './phrases.js';
import { literal } from './text.js';

const SUCCEED = 'rule succeeds';
const HIDEAWAY = 'the map-hideaway';

const informName = (direction: Direction): string =>
  direction === 'in' || direction === 'out' ? `${direction}side` : direction;
const towards = (direction: Direction): string =>
  `${capitalise(informName(direction))} ${isCompass(direction) ? 'of' : 'from'}`;

/** The first exit of a room in each direction, which is the one that typing the direction takes. */
const bearingsOf = memoised(({ exits }: Room): ReadonlyMap<Direction, Exit> => {
  const bearings = new Map<Direction, Exit>();
  for (const exit of exits) {
    const direction = directionOf(exit.name);
    if (direction && !bearings.has(direction)) bearings.set(direction, exit);
  }
  return bearings;
});

export class Sentences {
  readonly rooms = new Symbols('Room', '-');
  readonly items = new Symbols('Item', '-');
  readonly flags = new Symbols('Flag', '-');
  /** The phrase that decides each `atLeast`, by its definition. */
  readonly #tallies = new Map<string, { name: string; text: string }>();
  readonly #deadEnds = new Set<string>();
  readonly #logic: Logic = {
    and: 'and',
    or: 'or',
    always: '1 is 1',
    never: '1 is 0',
    carries: (item, isSo) => `the player ${isSo ? 'carries' : 'does not carry'} ${this.items.of(item)}`,
    isSet: (flag, isSo) => `${this.flags.of(flag)} is ${isSo}`,
    hasVisited: (room, isSo) => `${this.rooms.of(room)} is ${isSo ? '' : 'not '}map-entered`,
    atLeast: (count, parts) => this.#tally(count, parts),
  };

  constructor(
    private readonly world: World,
    private readonly typing: Typing,
  ) {}

  test(condition: Condition, isSo = true): string {
    return printCondition(this.world, this.#logic, condition, isSo);
  }

  /** The definitions of the phrases that conditions have used so far. */
  tallies(): string[] {
    return [...this.#tallies.values()].map(({ text }) => text);
  }

  changes(effects: readonly Effect[]): Phrase[] {
    return effects.flatMap((effect) => this.#change(effect));
  }

  room(room: Room): string[] {
    const { id, title, description, mustvisit } = room;
    const { hazard, events, ending } = entryRule(this.world, room.index);
    const variants = variantRules(this.world, room);
    const name = this.rooms.of(id);
    const telling = `the look of ${name}`.replaceAll(' ', '-');
    const choices = variants.map(
      (variant): Phrase => [`if ${this.test(variant.when)}`, [`say ${literal(variant.description)}`, 'stop']],
    );
    // A win room's description tells of the victory, which a player who falls to its hazard has not had.
    if (ending === 'won' && hazard?.message) choices.unshift([`if ${this.test(hazard.unless, false)}`, ['stop']]);
    const onEntry: Phrase[] = hazard
      ? [[`if ${this.test(hazard.unless, false)}`, [...(hazard.message ? [say(hazard.message)] : []), SUCCEED]]]
      : [];
    onEntry.push(...this.changes(events));
    return [
      `The printed name of ${name} is ${literal(printable(title))}.`,
      `The description of ${name} is ${choices.length > 0 ? `"[${telling}]"` : literal(description)}.`,
      ...(ending === undefined ? [] : [`${name} is ${ending === 'won' ? 'map-winning' : 'map-losing'}.`]),
      ...(mustvisit ? [`${name} is map-required.`] : []),
      ...this.#connections(room),
      ...(choices.length > 0 ? [rule(`To say ${telling}`, [...choices, `say ${literal(description)}`])] : []),
      ...(onEntry.length > 0 ? [rule(`A hazard rule for ${name}`, onEntry)] : []),
      '',
      ...namedExitsIn(this.world, room).flatMap((exit, at) => this.#exit(room, exit, at)),
    ];
  }

  item(item: Item): string[] {
    const { id, title, description, fixed, blocked } = item;
    const { world } = this;
    const rules = itemConditions(world, item);
    const when = ifWritten(rules.when);
    const name = this.items.of(id);
    const nouns = nounsOf(item).map((word) => `"${word}"`);
    const room = this.#homeOf(item);
    const home = room === undefined ? [] : [`${name} is in ${room}.`];
    const isWithheld = when && `if ${this.test(when, false)}`;
    const cases = rules.branches.flatMap((branch) => this.#branch(branch));
    return [
      `The printed name of ${name} is ${literal(printable(title))}.`,
      `The wording of ${name} is ${literal(this.typing.items.get(id)!)}.`,
      ...(description ? [`The description of ${name} is ${literal(description)}.`] : []),
      ...(nouns.length > 0 ? [`Understand ${nouns.join(' or ')} as ${name}.`] : []),
      ...(fixed ? [`${name} is map-fixed.`] : []),
      ...(world.inventory.includes(id) ? [`The player carries ${name}.`] : home),
      ...(isWithheld
        ? [rule(`A withholding rule for ${name}`, [[isWithheld, [say(blocked ?? NOT_NOW), SUCCEED]]])]
        : []),
      ...this.#hiding(item, when),
      ...(cases.length > 0 ? [rule(`An item-using rule for ${name}`, cases)] : []),
      '',
    ];
  }

  /** What a holder has lies loose beside it. */
  #homeOf({ homes, homeHolders }: Item): string | undefined {
    const { items, roomIds } = this.world;
    const [home] = [...homes, ...homeHolders.flatMap((holder) => items.get(holder)!.homes)];
    return home === undefined ? undefined : this.rooms.of(roomIds[home]!);
  }

  #tally(count: number, parts: readonly string[]): string {
    const key = JSON.stringify([count, parts]);
    if (!this.#tallies.has(key)) {
      const name = `Tally-${this.#tallies.size + 1} is reached`;
      const text = rule(`To decide whether ${name}`, [
        'let the tally be 0',
        ...parts.map((part): Phrase => [`if ${part}`, ['increment the tally']]),
        [`if the tally is greater than ${count - 1}`, ['decide yes']],
        'decide no',
      ]);
      this.#tallies.set(key, { name, text });
    }
    return this.#tallies.get(key)!.name;
  }

  /** An undescribed thing can still be named, so a hidden item leaves its room. */
  #hiding(item: Item, when: Condition | undefined): string[] {
    const { id, blocked, hidden } = item;
    const [name, room] = [this.items.of(id), this.#homeOf(item)];
    if (!hidden || !when || room === undefined) return [];
    const moving = (from: string, to: string): Phrase[] => [[`if ${name} is in ${from}`, [`now ${name} is in ${to}`]]];
    return [
      ...(blocked === undefined ? [] : [`The map-haunt of ${name} is ${room}.`]),
      rule('An item-hiding rule', [
        [`if ${this.test(when)}`, moving(HIDEAWAY, room)],
        ['otherwise', moving(room, HIDEAWAY)],
      ]),
    ];
  }

  /** For Inform's own map. It assumes a way back, so where there is none that must be said. */
  #connections(room: Room): string[] {
    const { world, rooms } = this;
    return [...bearingsOf(room)].flatMap(([direction, { to, toId }]) => {
      if (to < 0 || to === room.index) return [];
      const back = oppositeOf(direction);
      const opposite = bearingsOf(world.room(to)).get(back)?.to ?? UNDEFINED_ROOM;
      const deadEnd = `${towards(back)} ${rooms.of(toId!)} is nowhere.`;
      const needsDeadEnd = (opposite < 0 || opposite === to) && !this.#deadEnds.has(deadEnd);
      if (needsDeadEnd) this.#deadEnds.add(deadEnd);
      return [`${towards(direction)} ${rooms.of(room.id)} is ${rooms.of(toId!)}.`, ...(needsDeadEnd ? [deadEnd] : [])];
    });
  }

  #exit(room: Room, exit: NamedExit, at: number): string[] {
    const { index } = exit.exits[0]!;
    const name = index === MAP_ACTION ? `Action-${room.index + 1}-${at + 1}` : `Exit-${index + 1}`;
    const direction = directionOf(exit.name);
    return [
      `${name} is a map-exit. The map-origin of ${name} is ${this.rooms.of(room.id)}.`,
      ...(direction ? [`The map-bearing of ${name} is ${informName(direction)}.`] : []),
      `The wording of ${name} is ${literal(this.typing.exits[room.index]!.get(exit.name)!)}.`,
      rule(`A passing rule for ${name}`, this.#passing(exit)),
      ...(exit.isListed === ALWAYS
        ? []
        : [rule(`An exit-hiding rule for ${name}`, [[`if ${this.test(exit.isListed, false)}`, [SUCCEED]]])]),
    ];
  }

  #passing({ exits, rule: { branches } }: NamedExit): Phrase[] {
    const last = exits.at(-1)!;
    const refusal = [say(refusalAt(last)), SUCCEED];
    if (last.alternative !== undefined) return [...branches.flatMap((branch) => this.#branch(branch)), ...refusal];
    const guard = exitGuardOf(this.world, last);
    const barring: Phrase[] = guard ? [[`if ${this.test(guard, false)}`, refusal]] : [];
    return [...barring, ...this.#outcome(branches[0]!)];
  }

  #branch(branch: Branch): Phrase[] {
    const { where: place, when } = branch;
    if (place === UNDEFINED_ROOM) return [];
    const entry: Phrase = [`if ${this.test(when)}`, this.#outcome(branch)];
    return [place === ANYWHERE ? entry : [`if the location is ${this.rooms.of(this.world.roomIds[place]!)}`, [entry]]];
  }

  #outcome(branch: Branch): Phrase[] {
    const { effects, to } = branch;
    const { world } = this;
    // The guard of a lone exit already shuts it if its puzzle cannot be passed.
    const isLone = branch.exit !== undefined && branch.exit.alternative === undefined;
    const deadEnd = wordsAtDeadEnd(world, isLone ? { to } : branch);
    if (deadEnd !== undefined) return [say(deadEnd), SUCCEED];
    const unready: Phrase = ['if the player is unready', ['refuse the unready player', SUCCEED]];
    const words = messageOf(effects) ?? (to === STAY ? 'Done.' : undefined);
    return [
      ...(needsReadiness(world, branch) ? [unready] : []),
      ...(words ? [say(words)] : []),
      ...this.changes(effects.filter(({ kind }) => kind !== 'say')),
      ...(effects.at(-1)?.kind === 'lose'
        ? []
        : [to === STAY ? 'settle the turn' : `arrive in ${this.rooms.of(world.roomIds[to]!)}`, SUCCEED]),
    ];
  }

  #isDue({ rooms, when }: EventEffect): string {
    if (rooms === undefined) return this.test(when);
    const places = rooms
      .filter((room) => room !== UNDEFINED_ROOM)
      .map((room) => `(the location is ${this.rooms.of(this.world.roomIds[room]!)})`);
    return `(${places.join(' or ') || this.#logic.never}) and (${this.test(when)})`;
  }

  #change(effect: Effect): Phrase[] {
    switch (effect.kind) {
      case 'say':
        return effect.message ? [say(effect.message)] : [];
      case 'clear':
      case 'set':
        return [`now ${this.flags.of(effect.flag)} is ${effect.kind === 'set'}`];
      case 'remove':
        return this.world.items.has(effect.item) ? [`now ${this.items.of(effect.item)} is nowhere`] : [];
      case 'give':
      case 'take':
        return [`now the player carries ${this.items.of(effect.item)}`];
      case 'lose':
        return ['end the story saying "You have lost"', SUCCEED];
      case 'event': {
        const body = this.changes(effect.effects);
        return body.length > 0 ? [[`if ${this.#isDue(effect)}`, body]] : [];
      }
      // The format's `holds` reports these as lost.
      case 'assign':
      case 'add':
      case 'place':
      case 'drop':
        return [];
      default:
        return unhandled(effect);
    }
  }
}
