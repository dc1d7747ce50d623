// Guards, effects and texts as TwineScript.
// An item's `$at` is a passage's name, a holder's number, true if carried, false if gone, and undefined until it is moved.
import { type ItemPlace, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ALWAYS } from '../../semantics/condition.js';
import type { Effect } from '../../semantics/effect.js';
import { holderGuards, reachOf } from '../../semantics/item-rules.js';
import { all } from '../../semantics/rule.js';
import { unhandled } from '../../util/unhandled.js';
import { GuardPrinter, type SharedGuard, type Spot } from '../shared/program/guards.js';
import { Symbols } from '../shared/program/symbols.js';
import { splitAtCounters } from '../shared/program/texts.js';
import { asShown, passageName, prose, proseBeforeNumber, script } from './escape.js';
import { OPERATORS } from './macros.js';

export const [WON, LOST] = ['"You win!"', '"You lose."'];
const SPOTS = { unmoved: 'undefined', carried: 'true', gone: 'false' };

export class TwineScript {
  readonly spots = new Symbols('$at');
  readonly counters = new Symbols('$count');
  readonly guards: GuardPrinter;
  readonly #flags = new Symbols('$flag');
  readonly #shared = { isHere: new Symbols('setup.here'), atHand: new Symbols('setup.hand') };
  readonly #holders: ReadonlyMap<string, number>;

  constructor(private readonly world: World) {
    this.#holders = new Map([...holderGuards(world).keys()].map((id, number) => [id, number]));
    this.guards = new GuardPrinter(world, {
      ...OPERATORS,
      isReady: 'setup.isReady()',
      not: (expression) => `not (${expression})`,
      call: (guard, item) => this.#call(guard, item),
      isAt: (item, spot) => `${this.spots.of(item)} is ${this.#spot(spot)}`,
      isPlaced: (item) => `setup.isPlaced(${this.spots.of(item)})`,
      isPlacedHere: (item) => `setup.isHere(${this.spots.of(item)})`,
      isSet: (flag) => this.#flags.of(flag),
      hasVisited: (room) => `$seen.includes(${this.place(room)})`,
      isIn: (room) => `passage() is ${this.place(room)}`,
      carriesFewerThan: (limit) => `setup.burden() lt ${limit}`,
      compare: (counter, side, bound) => `${this.counters.of(counter)} ${side === 'atLeast' ? 'gte' : 'lte'} ${bound}`,
    });
  }

  /** The name and the test of each function that `guards` calls for an item. */
  sharedGuards(): [name: string, test: string][] {
    return [...this.world.items.values()].flatMap((item) =>
      (['isHere', 'atHand'] as const).map((guard): [string, string] => [
        this.#shared[guard].of(item.id),
        this.guards.define(reachOf(this.world, item)[guard]),
      ]),
    );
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

  #call(guard: SharedGuard, item: string): string {
    if (guard === 'isOpen') return `setup.isOpen(${this.place(item)})`;
    if (guard === 'inReach') return `${this.spots.of(item)} isnot ${SPOTS.carried} and ${this.#call('atHand', item)}`;
    return `${this.#shared[guard].of(item)}()`;
  }

  #spot(spot: Spot): string {
    return typeof spot === 'string' ? SPOTS[spot] : this.place(spot.in);
  }

  #statement(effect: Effect): string[] {
    const moving = (item: string, spot: string): string[] => [`${this.spots.of(item)} to ${spot};`];
    switch (effect.kind) {
      case 'say':
        return effect.message ? [`setup.say(${this.text(effect.message)});`] : [];
      case 'clear':
      case 'set':
        return [`${this.#flags.of(effect.flag)} to ${effect.kind === 'set'};`];
      case 'assign':
      case 'add': {
        const counter = this.world.counters[effect.counter];
        if (!counter) return [];
        const variable = this.counters.of(effect.id);
        const value = effect.kind === 'add' ? `${variable} + ${effect.amount}` : effect.amount;
        return [`${variable} to Math.clamp(${value}, ${counter.min}, ${counter.max});`];
      }
      case 'remove':
        return moving(effect.item, SPOTS.gone);
      case 'place':
        return moving(effect.item, this.place(effect.place));
      case 'drop':
        return moving(effect.item, effect.holder === undefined ? 'passage()' : this.place(effect.holder));
      case 'give':
      case 'take':
        return moving(effect.item, SPOTS.carried);
      // Only events come after a loss, and each asks first.
      case 'lose':
        return [`$outcome to ${LOST};`];
      case 'event': {
        const { rooms, when, effects } = effect;
        const test = this.guards.print(all(rooms ? { kind: 'in', rooms } : ALWAYS, when));
        return [`if (not $outcome and (${test})) { ${this.statements(effects).join(' ')} }`];
      }
      default:
        return unhandled(effect);
    }
  }
}
