// Rooms, exits and items as SugarCube markup, for the basic rules.

import { NO_WAY, NOT_NOW, NOT_READY, NOTHING_SPECIAL } from '../../engine/narrate.js';
import { type Exit, type Item, type Room, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import type { Condition } from '../../semantics/condition.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { ANYWHERE, type Branch } from '../../semantics/rule.js';
import { entryRule, goalRule, variantRules } from '../../semantics/turn-rules.js';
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
import { passageName, prose, script, shown } from './escape.js';
import { bracketLink, choose, HERE, line, macroLink, OPERATORS } from './macros.js';

export class Markup {
  readonly #carried = new Symbols('$has');
  readonly #moved = new Symbols('$moved');
  readonly #flags = new Symbols('$flag');
  readonly #logic: Logic = {
    ...OPERATORS,
    carries: (item, isSo) => `${isSo ? '' : 'not '}${this.#carried.of(item)}`,
    isSet: (flag, isSo) => `${isSo ? '' : 'not '}${this.#flags.of(flag)}`,
    hasVisited: (room, isSo) => `${isSo ? '' : 'not '}$seen.includes(${script(passageName(room))})`,
  };

  constructor(private readonly world: World) {}

  test(condition: Condition | undefined, isSo = true): string | undefined {
    return condition && printCondition(this.world, this.#logic, condition, isSo);
  }

  receiving(item: string): string[] {
    return [`${this.#carried.of(item)} to true`, `${this.#moved.of(item)} to true`];
  }

  room(room: Room): string {
    const { title, description, exits, items } = room;
    const { hazard, ending: end } = entryRule(this.world, room.index);
    const goal = goalRule(this.world);
    const text = choose(
      variantRules(this.world, room).map((variant) => [this.test(variant.when), prose(variant.description)]),
      prose(description),
    );
    const ending = (words: string): string => `<<set _over to true>><<print ${shown(`\n${words}`)}>>`;
    const lastWords = (message: string | undefined, verdict: string): string =>
      ending(message ? `${message}\n\n${verdict}` : verdict);
    const choices = [...new Set(items)]
      .map((id) => this.#lyingItem(this.world.items.get(id)!))
      .concat(exits.map((exit) => this.#exit(exit)));
    const fell = hazard && `not _stays and (${this.test(hazard.unless, false)})`;
    const onward = choose(
      [
        [fell, lastWords(hazard?.message, 'You lose.')],
        [end && 'true', ending(end === 'won' ? 'You win!' : 'You lose.')],
        [goal && 'setup.isWon()', lastWords(goal?.message, 'You win!')],
      ],
      choices.length > 0 ? `\n${choices.join('')}` : '',
    );
    // A win room's description tells of the victory, which a player who falls to its hazard has not had.
    const told = end === 'won' && hazard?.message ? choose([[this.test(hazard.unless), text]]) : text;
    return `!${prose(title).replaceAll('\n', ' ')}\n${told}\n${onward}`.trimEnd();
  }

  /** What is offered wherever an item is carried, and for its uses also where it lies. */
  belongings(item: Item): string {
    const { id, title, description, homes } = item;
    const { when, branches } = itemConditions(this.world, item);
    const carried = this.#carried.of(id);
    const places = homes.map((home) => `passage() is ${this.#passage(home)}`).join(' or ');
    const isInReach = `${carried}${places && ` or (not ${this.#moved.of(id)} and (${places}) and (${this.test(when)}))`}`;
    const label = `${item.verbs[0] ?? 'use'} ${title}`;
    const using = choose(branches.map((branch) => [this.#useTest(branch), line(this.#link(label, branch, false))]));
    const listing = line(`You have: ${description ? this.#telling(title, description) : prose(title)}`);
    return choose([[carried, listing]]) + (using && choose([[isInReach, using]]));
  }

  /** Such a link shows the passage again, which a hazard must not take for the player's coming in. */
  #staying(label: string, changes: readonly string[]): string {
    return macroLink(label, HERE, this.world.hazardRooms.length > 0 ? [...changes, '$stays to true'] : changes);
  }

  /** A link that only makes the story say something. */
  #telling(label: string, words: string): string {
    return this.#staying(label, [`$said to ${shown(words)}`]);
  }

  #passage(room: number): string {
    return script(passageName(this.world.roomIds[room]!));
  }

  #useTest({ where: place, when }: Branch): string {
    if (place === UNDEFINED_ROOM) return 'false';
    return `${place === ANYWHERE ? '' : `passage() is ${this.#passage(place)} and `}(${this.test(when)})`;
  }

  #lyingItem(item: Item): string {
    const { id, title, description, fixed, blocked, hidden } = item;
    const when = ifWritten(itemConditions(this.world, item).when);
    const label = `${fixed ? 'look at' : 'take'} ${title}`;
    const offer = fixed
      ? this.#telling(label, description ?? NOTHING_SPECIAL)
      : this.#staying(label, this.receiving(id));
    const refusal = hidden ? '' : line(this.#telling(label, blocked ?? NOT_NOW));
    return choose([[`not ${this.#moved.of(id)}`, choose([[this.test(when, false), refusal]], line(offer))]]);
  }

  #exit(exit: Exit): string {
    const { name, to, toId, hidden } = exit;
    const [branch] = exitRule(this.world, exit).branches;
    const refusal = hidden ? '' : line(this.#telling(name, refusalAt(exit)));
    // The link to an undefined room is written all the same, so that the fault is not lost.
    const link =
      to === UNDEFINED_ROOM ? macroLink(name, script(passageName(toId!)), []) : this.#link(name, branch, true);
    return choose([[this.test(exitGuardOf(this.world, exit), false), refusal]], line(link));
  }

  #link(label: string, branch: Branch, isExit: boolean): string {
    const { to, effects } = branch;
    if (to === UNDEFINED_ROOM) return this.#telling(label, NO_WAY);
    const changes = asBasic(effects).flatMap((effect) => this.#change(effect));
    if (to === STAY) return this.#staying(label, changes);
    const target = passageName(this.world.roomIds[to]!);
    const plain = isExit && changes.length === 0 ? bracketLink(label, target) : undefined;
    const link = plain ?? macroLink(label, script(target), changes);
    const isGuarded = needsReadiness(this.world, branch) && this.world.requiredRooms.length > 0;
    return isGuarded ? choose([['setup.isReady()', link]], this.#telling(label, NOT_READY)) : link;
  }

  #change(effect: BasicEffect): string[] {
    switch (effect.kind) {
      case 'say':
        return effect.message ? [`$said to ${shown(effect.message)}`] : [];
      case 'clear':
      case 'set':
        return [`${this.#flags.of(effect.flag)} to ${effect.kind === 'set'}`];
      case 'remove':
        return [`${this.#carried.of(effect.item)} to false`, `${this.#moved.of(effect.item)} to true`];
      case 'give':
      case 'take':
        return this.receiving(effect.item);
      default:
        return unhandled(effect);
    }
  }
}
