// Guards, effects and texts as SugarCube's expressions and macros.
// An item's `$at` is a passage's name, a holder's number, true if carried, false if gone, and null until it is moved.
import { type ItemPlace, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ALWAYS } from '../../semantics/condition.js';
import type { Effect } from '../../semantics/effect.js';
import { holderGuards, reachOf } from '../../semantics/item-rules.js';
import { namesIn } from '../../semantics/mentions.js';
import { all } from '../../semantics/rule.js';
import { clamp } from '../../util/clamp.js';
import { unhandled } from '../../util/unhandled.js';
import { GuardPrinter, type SharedGuard, type Spot } from '../shared/program/guards.js';
import { Symbols } from '../shared/program/symbols.js';
import { splitAtCounters } from '../shared/program/texts.js';
import { asShown, passageName, prose, proseBeforeNumber, script } from './escape.js';
import { argument, OPERATORS, onlyIf, set } from './macros.js';

export const [WON, LOST, PLAYING] = ['"won"', '"lost"', 'not $outcome'];
export const SPOTS = { unmoved: 'null', carried: 'true', gone: 'false' };
/** A longer test that many links share is worked out once a turn, or the story would grow faster than the map. */
const MAX_REPEATED_LENGTH = 400;
export const MAX_REPEATED_HOLDERS = 3;

export function whilePlaying(test: string): string {
  return test === OPERATORS.never ? test : test === OPERATORS.always ? PLAYING : `${PLAYING} and (${test})`;
}

export class TwineScript {
  readonly spots = new Symbols('$at');
  readonly counters = new Symbols('$count');
  readonly flags = new Symbols('$flag');
  readonly guards: GuardPrinter;
  /** The macros that work out the long tests printed so far, each after those that it reads. */
  readonly survey: string[] = [];
  readonly #temporaries = new Symbols('_is');
  readonly #shared = new Map<string, string>();
  /** The fixed items that nothing moves, which need no variable. */
  readonly scenery: ReadonlySet<string>;
  readonly #placed: ReadonlySet<string>;
  readonly #holders: ReadonlyMap<string, number>;

  constructor(private readonly world: World) {
    this.#holders = new Map([...holderGuards(world).keys()].map((id, number) => [id, number]));
    this.#placed = namesIn(world, 'place');
    const moved = new Set([...namesIn(world, 'give', 'remove', 'place'), ...world.inventory]);
    this.scenery = new Set([...world.items.values()].flatMap(({ id, fixed }) => (fixed && !moved.has(id) ? [id] : [])));
    const hasVisited = (room: number): string => `hasVisited(${this.place(room)})`;
    this.guards = new GuardPrinter(world, {
      ...OPERATORS,
      isReady: this.#share('ready', () => world.requiredRooms.map(hasVisited).join(' and ')),
      not: (expression) => `not (${expression})`,
      call: (guard, item) => this.#call(guard, item),
      isAt: (item, spot) =>
        this.scenery.has(item) ? String(spot === 'unmoved') : `${this.spots.of(item)} is ${this.#spot(spot)}`,
      isPlaced: (item) => (this.canBePlaced(item) ? this.#isPlaced(item) : OPERATORS.never),
      isPlacedHere: (item) => (this.canBePlaced(item) ? this.#isPlacedHere(item) : OPERATORS.never),
      isSet: (flag) => this.flags.of(flag),
      hasVisited,
      isIn: (room) => `passage() is ${this.place(room)}`,
      carriesFewerThan: (limit) => `$burden lt ${limit}`,
      compare: (counter, side, bound) => `${this.counters.of(counter)} ${side === 'atLeast' ? 'gte' : 'lte'} ${bound}`,
    });
    // The widget `ifHere` reads these, so they come first in the survey.
    for (const holder of this.#holders.keys()) this.#call('isOpen', holder);
  }

  /** A fixed item cannot be dropped. */
  canBePlaced(item: string): boolean {
    return this.#placed.has(item) || (this.world.canDrop && !this.world.items.get(item)?.fixed);
  }

  /** For each holder, the test that a place is that holder and that it is open here. */
  inOpenHolder(place: string): string[] {
    return [...this.#holders].map(([id, number]) => `(${place} is ${number} and (${this.#call('isOpen', id)}))`);
  }

  place(place: ItemPlace): string {
    if (typeof place === 'string') return String(this.#holders.get(place));
    return place === UNDEFINED_ROOM ? SPOTS.gone : script(passageName(this.world.roomIds[place]!));
  }

  /** An author's text as markup. */
  prose(text: string): string {
    return this.#pieces(text, String, (counter) => `<<print ${counter}>>`).join('');
  }

  /** An expression for that markup, with each counter's value at the time. It is a lone string if there are none. */
  text(text: string): string {
    return this.#pieces(text, asShown, String).join(' + ');
  }

  statements(effects: readonly Effect[]): string[] {
    return effects.flatMap((effect) => this.#statement(effect));
  }

  #pieces(text: string, ofMarkup: (markup: string) => string, ofCounter: (variable: string) => string): string[] {
    return splitAtCounters(this.world, text).map((part, at, { length }) => {
      if (typeof part !== 'string') return ofCounter(this.counters.of(part.id));
      return ofMarkup(at < length - 1 ? proseBeforeNumber(part) : prose(part));
    });
  }

  #share(name: string, define: () => string): string {
    const known = this.#shared.get(name);
    if (known !== undefined) return known;
    const test = define();
    const shared = test.length > MAX_REPEATED_LENGTH ? this.#temporaries.of(name) : test;
    if (shared !== test) this.survey.push(set(shared, test));
    this.#shared.set(name, shared);
    return shared;
  }

  #call(guard: SharedGuard, item: string): string {
    const { world, guards } = this;
    return this.#share(`${guard.replace(/^is/, '')} ${item}`, () =>
      guards.define(
        guard === 'isOpen' ? holderGuards(world).get(item)! : reachOf(world, world.items.get(item)!)[guard],
      ),
    );
  }

  #isPlaced(item: string): string {
    return Object.values(SPOTS)
      .map((spot) => `${this.spots.of(item)} isnot ${spot}`)
      .join(' and ');
  }

  #isPlacedHere(item: string): string {
    const spot = this.spots.of(item);
    if (this.#holders.size <= MAX_REPEATED_HOLDERS)
      return [`${spot} is passage()`, ...this.inOpenHolder(spot)].join(' or ');
    return this.#share(`placed ${item}`, () => {
      const isPlaced = this.#temporaries.of(`placed ${item}`);
      this.survey.push(`<<ifHere ${spot}>>${set(isPlaced, true)}<</ifHere>>`);
      return isPlaced;
    });
  }

  #spot(spot: Spot): string {
    return typeof spot === 'string' ? SPOTS[spot] : this.place(spot.in);
  }

  /** `$burden` counts what is carried, where there is a limit to that. */
  moving(item: string, spot: string, wasCarried?: boolean): string[] {
    if (!this.world.items.has(item)) return [];
    const [variable, isCarried] = [this.spots.of(item), spot === SPOTS.carried];
    if (this.world.carryLimit === undefined) return [set(variable, spot)];
    const isChange =
      wasCarried === undefined ? `${variable} ${isCarried ? 'isnot' : 'is'} ${SPOTS.carried}` : OPERATORS.always;
    return [onlyIf(isChange, set('$burden', `$burden ${isCarried ? '+' : '-'} 1`)), set(variable, spot)];
  }

  #statement(effect: Effect): string[] {
    switch (effect.kind) {
      case 'say':
        return effect.message ? [`<<say ${argument(this.text(effect.message))}>>`] : [];
      case 'clear':
      case 'set':
        return [set(this.flags.of(effect.flag), effect.kind === 'set')];
      case 'assign':
      case 'add': {
        const counter = this.world.counters[effect.counter];
        if (!counter) return [];
        const [variable, { amount }, { min, max }] = [this.counters.of(effect.id), effect, counter];
        if (effect.kind === 'assign') return [set(variable, clamp(amount, min, max))];
        return [
          set(
            variable,
            amount < 0 ? `Math.max(${variable} - ${-amount}, ${min})` : `Math.min(${variable} + ${amount}, ${max})`,
          ),
        ];
      }
      case 'remove':
        return this.moving(effect.item, SPOTS.gone);
      case 'place':
        return this.moving(effect.item, this.place(effect.place));
      case 'drop':
        return this.moving(effect.item, effect.holder === undefined ? 'passage()' : this.place(effect.holder), true);
      case 'give':
        return this.moving(effect.item, SPOTS.carried);
      case 'take':
        return this.moving(effect.item, SPOTS.carried, false);
      // Only events come after a loss, and each asks first.
      case 'lose':
        return [set('$outcome', LOST)];
      case 'event': {
        const { rooms, when, effects } = effect;
        const test = this.guards.print(all(rooms ? { kind: 'in', rooms } : ALWAYS, when));
        return [onlyIf(whilePlaying(test), this.statements(effects).join(''))];
      }
      default:
        return unhandled(effect);
    }
  }
}
