// Rooms and items as Inform 6 objects, for the basic rules.

import { NO_WAY } from '../../engine/narrate.js';
import { DIRECTIONS, directionOf } from '../../model/directions.js';
import { type Exit, type Item, type Room, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import type { Condition } from '../../semantics/condition.js';
import { itemsGiven, messageOf } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { ANYWHERE, type Branch } from '../../semantics/rule.js';
import { entryRule, variantRules } from '../../semantics/turn-rules.js';
import { printable } from '../../util/text.js';
import { unhandled } from '../../util/unhandled.js';
import {
  exitGuardOf,
  ifWritten,
  type Logic,
  needsReadiness,
  printCondition,
  refusalAt,
} from '../shared/program/conditions.js';
import { asBasic, type BasicEffect } from '../shared/program/effects.js';
import { Symbols } from '../shared/program/symbols.js';
import { nounsOf, type Typing, typedForm } from '../shared/program/typing.js';
import { block, dictionaryWords, OPERATORS, objectOf, routine } from './syntax.js';
import type { Alphabet } from './text.js';

const LONGEST_VERB = 100;

export class Objects {
  readonly rooms = new Symbols('r');
  readonly items = new Symbols('i');
  readonly flags = new Symbols('f');
  readonly #logic: Logic = {
    ...OPERATORS,
    carries: (item, isSo) => `${this.items.of(item)} ${isSo ? 'in' : 'notin'} player`,
    isSet: (flag, isSo) => `flags->${this.flags.of(flag)} ${isSo ? '~=' : '=='} 0`,
    hasVisited: (room, isSo) => `${this.rooms.of(room)} ${isSo ? 'has' : 'hasnt'} entered`,
  };

  constructor(
    private readonly world: World,
    private readonly alphabet: Alphabet,
    private readonly typing: Typing,
  ) {}

  test(condition: Condition, isSo = true): string {
    return printCondition(this.world, this.#logic, condition, isSo);
  }

  say(text: string): string {
    return `print ${this.alphabet.literal(`${text}\n`)};`;
  }

  room(room: Room): string {
    const { id, title, description, exits, mustvisit } = room;
    const { alphabet, world } = this;
    const { hazard, ending } = entryRule(world, room.index);
    const variants = variantRules(world, room);
    const descriptions = [
      ...variants.map((variant) => `if (${this.test(variant.when)}) ${alphabet.literal(variant.description)};`),
      `${alphabet.literal(description)};`,
    ];
    return objectOf(
      `MapRoom ${this.rooms.of(id)} "r"`,
      [
        `short_name ${alphabet.literal(printable(title))}`,
        variants.length > 0
          ? routine('description', descriptions)
          : description && `description ${alphabet.literal(description)}`,
        hazard && `hazard [; return ${this.test(hazard.unless, false)}; ]`,
        hazard?.message && `last_words ${alphabet.literal(hazard.message)}`,
        exits.length > 0 &&
          routine(
            'exits',
            exits.flatMap((exit) => this.#exit(room, exit)),
          ),
      ],
      [ending === 'won' && 'winning', ending === 'lost' && 'losing', mustvisit && 'mustvisit'],
    );
  }

  item(item: Item): string {
    const { id, title, description, verbs, fixed, blocked, hidden, homes } = item;
    const { alphabet, world } = this;
    const rules = itemConditions(world, item);
    const [when, uses] = [ifWritten(rules.when), rules.branches];
    const nouns = dictionaryWords(nounsOf(item));
    const starts = verbs.map((verb) => `Skip(${alphabet.literal(typedForm(verb).slice(0, LONGEST_VERB))}, 0) > 0`);
    const home = homes[0] === undefined ? '' : ` ${this.rooms.of(world.roomIds[homes[0]]!)}`;
    return objectOf(
      `MapItem ${this.items.of(id)} "i"${home}`,
      [
        `short_name ${alphabet.literal(printable(title))}`,
        `typed_as ${alphabet.literal(this.typing.items.get(id)!)}`,
        nouns.length > 0 && `name ${nouns.join(' ')}`,
        description && `description ${alphabet.literal(description)}`,
        when && `withheld [; return ${this.test(when, false)}; ]`,
        hidden && when && home && `haunt${home}`,
        when && blocked && `refusal ${alphabet.literal(blocked)}`,
        starts.length > 0 && `own_verb [; return ${starts.join(' || ')}; ]`,
        uses.length > 0 && routine('uses', [...uses.flatMap((use) => this.#use(use)), 'rfalse;']),
      ],
      [fixed && 'immovable'],
    );
  }

  #exit(room: Room, exit: Exit): string[] {
    const { name, to, hidden } = exit;
    const rule = exitRule(this.world, exit);
    const guard = exitGuardOf(this.world, exit);
    const direction = directionOf(name);
    const isUnlisted = hidden && exit.when && this.test(rule.guard, false);
    const compass = direction ? `${DIRECTIONS[direction].short}_obj` : isUnlisted && 'nothing';
    const values = [this.alphabet.literal(this.typing.exits[room.index]!.get(name)!), compass, isUnlisted].filter(
      Boolean,
    );
    return block(`if (${to === STAY ? 'Deed' : 'Way'}(${values.join(', ')}))`, [
      ...(guard ? [`if (${this.test(guard, false)}) ${this.alphabet.literal(refusalAt(exit))};`] : []),
      ...this.#outcome(rule.branches[0]),
    ]);
  }

  #use(branch: Branch): string[] {
    const { where: place, when } = branch;
    if (place === UNDEFINED_ROOM) return [];
    const here = place === ANYWHERE ? '' : `location == ${this.rooms.of(this.world.roomIds[place]!)} && `;
    return block(`if (${here}(${this.test(when)}))`, this.#outcome(branch));
  }

  #outcome(branch: Branch): string[] {
    const { effects, to } = branch;
    if (to === UNDEFINED_ROOM) return [`"${NO_WAY} It leads to a room that is not in the map.";`];
    const { world } = this;
    const target = to === STAY ? undefined : this.rooms.of(world.roomIds[to]!);
    const words = messageOf(effects) ?? (target || itemsGiven(effects).length > 0 ? undefined : 'Done.');
    return [
      ...(needsReadiness(world, branch) ? [`if (Unready(${target})) rtrue;`] : []),
      ...(words ? [this.say(words)] : []),
      ...asBasic(effects).flatMap((effect) => this.#change(effect)),
      target ? `return Arrive(${target});` : 'return Stay();',
    ];
  }

  #change(effect: BasicEffect): string[] {
    switch (effect.kind) {
      case 'say':
        return [];
      case 'clear':
      case 'set':
        return [`flags->${this.flags.of(effect.flag)} = ${effect.kind === 'set' ? 1 : 0};`];
      case 'remove':
        return this.world.items.has(effect.item) ? [`remove ${this.items.of(effect.item)};`] : [];
      case 'give':
      case 'take':
        return [`Receive(${this.items.of(effect.item)});`];
      default:
        return unhandled(effect);
    }
  }
}
