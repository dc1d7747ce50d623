// Rooms, exits and items as Inform 7 sentences and rules.

import { NO_WAY, NOT_NOW } from '../../engine/narrate.js';
import { type Direction, directionOf, isCompass, oppositeOf } from '../../model/directions.js';
import { type Exit, type Item, type Room, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import type { Condition } from '../../semantics/condition.js';
import { type Effect, messageOf } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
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
import { Symbols } from '../shared/program/symbols.js';
import { nounsOf, type Typing } from '../shared/program/typing.js';
import { literal } from './text.js';

const SUCCEED = 'rule succeeds';
const HIDEAWAY = 'the map-hideaway';

/** A phrase, or a head such as `if …` with the phrases under it. */
export type Phrase = string | readonly [head: string, body: readonly Phrase[]];

function phraseLines(phrases: readonly Phrase[], tabs: string): string[] {
  return phrases.flatMap((phrase) =>
    typeof phrase === 'string'
      ? [`${tabs}${phrase};`]
      : [`${tabs}${phrase[0]}:`, ...phraseLines(phrase[1], `${tabs}\t`)],
  );
}

/** A rule stands between empty lines. */
export function rule(head: string, body: readonly Phrase[]): string {
  return `\n${head}:\n${phraseLines(body, '\t').join('\n').replace(/;$/, '.')}\n`;
}

export function say(text: string): string {
  return `say ${literal(`${text}\n`)}`;
}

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
  readonly #deadEnds = new Set<string>();
  readonly #logic: Logic = {
    and: 'and',
    or: 'or',
    always: '1 is 1',
    never: '1 is 0',
    carries: (item, isSo) => `the player ${isSo ? 'carries' : 'does not carry'} ${this.items.of(item)}`,
    isSet: (flag, isSo) => `${this.flags.of(flag)} is ${isSo}`,
    hasVisited: (room, isSo) => `${this.rooms.of(room)} is ${isSo ? '' : 'not '}map-entered`,
  };

  constructor(
    private readonly world: World,
    private readonly typing: Typing,
  ) {}

  test(condition: Condition, isSo = true): string {
    return printCondition(this.world, this.#logic, condition, isSo);
  }

  room(room: Room): string[] {
    const { id, title, description, exits, mustvisit } = room;
    const { hazard, ending } = entryRule(this.world, room.index);
    const variants = variantRules(this.world, room);
    const name = this.rooms.of(id);
    const telling = `the look of ${name}`.replaceAll(' ', '-');
    const choices = variants.map(
      (variant): Phrase => [`if ${this.test(variant.when)}`, [`say ${literal(variant.description)}`, 'stop']],
    );
    // A win room's description tells of the victory, which a player who falls to its hazard has not had.
    if (ending === 'won' && hazard?.message) choices.unshift([`if ${this.test(hazard.unless, false)}`, ['stop']]);
    return [
      `The printed name of ${name} is ${literal(printable(title))}.`,
      `The description of ${name} is ${choices.length > 0 ? `"[${telling}]"` : literal(description)}.`,
      ...(ending === undefined ? [] : [`${name} is ${ending === 'won' ? 'map-winning' : 'map-losing'}.`]),
      ...(mustvisit ? [`${name} is map-required.`] : []),
      ...this.#connections(room),
      ...(choices.length > 0 ? [rule(`To say ${telling}`, [...choices, `say ${literal(description)}`])] : []),
      ...(hazard
        ? [
            rule(`A hazard rule for ${name}`, [
              [`if ${this.test(hazard.unless, false)}`, [...(hazard.message ? [say(hazard.message)] : []), SUCCEED]],
            ]),
          ]
        : []),
      '',
      ...exits.flatMap((exit) => this.#exit(name, exit)),
    ];
  }

  item(item: Item): string[] {
    const { id, title, description, fixed, blocked, homes } = item;
    const { world } = this;
    const rules = itemConditions(world, item);
    const when = ifWritten(rules.when);
    const name = this.items.of(id);
    const nouns = nounsOf(item).map((word) => `"${word}"`);
    const home = homes[0] === undefined ? [] : [`${name} is in ${this.rooms.of(world.roomIds[homes[0]]!)}.`];
    const isWithheld = when && `if ${this.test(when, false)}`;
    const cases = rules.branches.flatMap((branch) => this.#use(branch));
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

  /** An undescribed thing can still be named, so a hidden item leaves its room. */
  #hiding({ id, blocked, hidden, homes: [home] }: Item, when: Condition | undefined): string[] {
    if (!hidden || !when || home === undefined) return [];
    const [name, room] = [this.items.of(id), this.rooms.of(this.world.roomIds[home]!)];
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

  #exit(origin: string, exit: Exit): string[] {
    const name = `Exit-${exit.index + 1}`;
    const { guard: when, branches } = exitRule(this.world, exit);
    const guard = exitGuardOf(this.world, exit);
    const direction = directionOf(exit.name);
    const refusal: Phrase[] = guard ? [[`if ${this.test(guard, false)}`, [say(refusalAt(exit)), SUCCEED]]] : [];
    return [
      `${name} is a map-exit. The map-origin of ${name} is ${origin}.`,
      ...(direction ? [`The map-bearing of ${name} is ${informName(direction)}.`] : []),
      `The wording of ${name} is ${literal(this.typing.exits[exit.index]!)}.`,
      rule(`A passing rule for ${name}`, [...refusal, ...this.#outcome(branches[0])]),
      ...(exit.hidden && exit.when
        ? [rule(`An exit-hiding rule for ${name}`, [[`if ${this.test(when, false)}`, [SUCCEED]]])]
        : []),
    ];
  }

  #use(branch: Branch): Phrase[] {
    const { where: place, when } = branch;
    if (place === UNDEFINED_ROOM) return [];
    const entry: Phrase = [`if ${this.test(when)}`, this.#outcome(branch)];
    return [place === ANYWHERE ? entry : [`if the location is ${this.rooms.of(this.world.roomIds[place]!)}`, [entry]]];
  }

  #outcome(branch: Branch): Phrase[] {
    const { effects, to } = branch;
    if (to === UNDEFINED_ROOM) return [say(`${NO_WAY} It leads to a room that is not in the map.`), SUCCEED];
    const { world } = this;
    const unready: Phrase = ['if the player is unready', ['refuse the unready player', SUCCEED]];
    const words = messageOf(effects) ?? (to === STAY ? 'Done.' : undefined);
    return [
      ...(needsReadiness(world, branch) ? [unready] : []),
      ...(words ? [say(words)] : []),
      ...effects.flatMap((effect) => this.#change(effect)),
      to === STAY ? 'settle the turn' : `arrive in ${this.rooms.of(world.roomIds[to]!)}`,
      SUCCEED,
    ];
  }

  #change(effect: Effect): Phrase[] {
    switch (effect.kind) {
      case 'say':
        return [];
      case 'clear':
      case 'set':
        return [`now ${this.flags.of(effect.flag)} is ${effect.kind === 'set'}`];
      case 'remove':
        return this.world.items.has(effect.item) ? [`now ${this.items.of(effect.item)} is nowhere`] : [];
      case 'give':
      case 'take':
        return [`now the player carries ${this.items.of(effect.item)}`];
      default:
        return unhandled(effect);
    }
  }
}
