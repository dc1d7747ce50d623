// Rooms, exits and items as SugarCube markup.
import { NO_WAY, NOT_NOW, NOT_READY, NOTHING_SPECIAL } from '../../engine/narrate.js';
import { directionOf } from '../../model/directions.js';
import type { Condition } from '../../model/generated/map.js';
import {
  type Effects,
  Ending,
  type Exit,
  type Item,
  type Room,
  STAY,
  UNDEFINED_ROOM,
  type Use,
  type World,
} from '../../model/world.js';
import { type Logic, printCondition, printGuard, refusalAt } from '../shared/program/conditions.js';
import { Symbols } from '../shared/program/symbols.js';
import { fitsBrackets, passageName, prose, script, shown } from './escape.js';

const HERE = '`passage()`';

/** A test, and what is shown if it is the first to hold. */
type Case = readonly [test: string | undefined, markup: string];

export function choose(cases: readonly Case[], otherwise = ''): string {
  const branches = cases.filter(([test]) => test !== undefined);
  if (branches.length === 0) return otherwise;
  const tests = branches.map(([test, markup], index) => `<<${index === 0 ? 'if' : 'elseif'} ${test}>>${markup}`);
  return `${tests.join('')}${otherwise && `<<else>>${otherwise}`}<</if>>`;
}

function macroLink(label: string, target: string, changes: readonly string[]): string {
  return `<<link ${shown(label)} ${target}>>${changes.length > 0 ? `<<set ${changes.join(', ')}>>` : ''}<</link>>`;
}

const line = (markup: string): string => `${markup}\n`;

export class Markup {
  readonly #carried = new Symbols('$has');
  readonly #moved = new Symbols('$moved');
  readonly #flags = new Symbols('$flag');
  readonly #logic: Logic = {
    and: 'and',
    or: 'or',
    always: 'true',
    never: 'false',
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

  room({ title, description, variants, exits, items, type, hazard }: Room): string {
    const { goal } = this.world;
    const text = choose(
      variants.map((variant) => [this.test(variant.when), prose(variant.description)]),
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
        [type === 'normal' ? undefined : 'true', ending(type === 'win' ? 'You win!' : 'You lose.')],
        [goal && 'setup.isWon()', lastWords(goal?.message, 'You win!')],
      ],
      choices.length > 0 ? `\n${choices.join('')}` : '',
    );
    // A win room's description tells of the victory, which a player who falls to its hazard has not had.
    const told = type === 'win' && hazard?.message ? choose([[this.test(hazard.unless), text]]) : text;
    return `!${prose(title).replaceAll('\n', ' ')}\n${told}\n${onward}`.trimEnd();
  }

  /** What is offered wherever an item is carried, and for its uses also where it lies. */
  belongings(item: Item): string {
    const { id, title, description, when, uses, homes } = item;
    const carried = this.#carried.of(id);
    const places = homes.map((home) => `passage() is ${this.#passage(home)}`).join(' or ');
    const isInReach = `${carried}${places && ` or (not ${this.#moved.of(id)} and (${places}) and (${this.test(when) ?? 'true'}))`}`;
    const label = `${item.verbs[0] ?? 'use'} ${title}`;
    const using = choose(
      uses.map((use) => [this.#useTest(use), line(this.#link(label, use.moveTo ?? STAY, use.effects, false))]),
    );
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

  #useTest({ in: place, when }: Use): string {
    if (place === UNDEFINED_ROOM) return 'false';
    return `${place === undefined ? '' : `passage() is ${this.#passage(place)} and `}(${this.test(when) ?? 'true'})`;
  }

  #lyingItem({ id, title, description, fixed, when, blocked, hidden }: Item): string {
    const label = `${fixed ? 'look at' : 'take'} ${title}`;
    const offer = fixed
      ? this.#telling(label, description ?? NOTHING_SPECIAL)
      : this.#staying(label, this.receiving(id));
    const refusal = hidden ? '' : line(this.#telling(label, blocked ?? NOT_NOW));
    return choose([[`not ${this.#moved.of(id)}`, choose([[this.test(when, false), refusal]], line(offer))]]);
  }

  #exit(exit: Exit): string {
    const { name, to, toId, hidden, effects } = exit;
    const refusal = hidden ? '' : line(this.#telling(name, refusalAt(exit)));
    // The link to an undefined room is written all the same, so that the fault is not lost.
    const link =
      to === UNDEFINED_ROOM ? macroLink(name, script(passageName(toId!)), []) : this.#link(name, to, effects, true);
    return choose([[this.test(printGuard(this.world, exit), false), refusal]], line(link));
  }

  #link(label: string, to: number, effects: Effects, isExit: boolean): string {
    if (to === UNDEFINED_ROOM) return this.#telling(label, NO_WAY);
    const changes = this.#changes(effects);
    if (to === STAY) return this.#staying(label, changes);
    const target = passageName(this.world.roomIds[to]!);
    // SugarCube tries a link's text as code, so any but a direction goes in quotes.
    const text = directionOf(label) ? label : `"${label}"`;
    const isPlain = isExit && changes.length === 0 && fitsBrackets(label) && fitsBrackets(target);
    const link = isPlain ? `[[${text}->${target}]]` : macroLink(label, script(target), changes);
    const isGuarded = this.world.endings[to] === Ending.win && this.world.requiredRooms.length > 0;
    return isGuarded ? choose([['setup.isReady()', link]], this.#telling(label, NOT_READY)) : link;
  }

  #changes({ message, clear, set, remove, give }: Effects): string[] {
    return [
      ...(message ? [`$said to ${shown(message)}`] : []),
      ...clear.map((flag) => `${this.#flags.of(flag)} to false`),
      ...set.map((flag) => `${this.#flags.of(flag)} to true`),
      ...remove.flatMap((item) => [`${this.#carried.of(item)} to false`, `${this.#moved.of(item)} to true`]),
      ...give.flatMap((item) => this.receiving(item)),
    ];
  }
}
