// Guards, effects and whole rules as Inform 6 code.
import { type ItemPlace, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ALWAYS, type Guard } from '../../semantics/condition.js';
import { type Effect, flattenEffects } from '../../semantics/effect.js';
import { all, type Branch } from '../../semantics/rule.js';
import { clamp } from '../../util/clamp.js';
import { printable } from '../../util/text.js';
import { unhandled } from '../../util/unhandled.js';
import { liveCases, type RuleCase } from '../shared/program/cases.js';
import { GuardPrinter, type SharedGuard, type Spot } from '../shared/program/guards.js';
import { Symbols } from '../shared/program/symbols.js';
import { splitAtCounters } from '../shared/program/texts.js';
import { argumentsOf } from './counters.js';
import { block, OPERATORS } from './syntax.js';
import type { Alphabet } from './text.js';

const SPOTS = { unmoved: '0', carried: 'player', gone: 'Nowhere' };
const CALLS: Record<SharedGuard, (item: string) => string> = {
  isHere: (item) => `IsHere(${item})`,
  atHand: (item) => `AtHand(${item})`,
  inReach: (item) => `InReach(${item})`,
  isOpen: (item) => `${item}.is_open()`,
};

export class Statements {
  readonly rooms = new Symbols('r');
  readonly items = new Symbols('i');
  readonly flags = new Symbols('f');
  readonly counters = new Symbols('c');
  readonly guards: GuardPrinter;

  constructor(
    private readonly world: World,
    private readonly alphabet: Alphabet,
  ) {
    this.guards = new GuardPrinter(world, {
      ...OPERATORS,
      isReady: 'required_left == 0',
      not: (expression) => `(${expression}) == false`,
      call: (guard, item) => CALLS[guard](this.items.of(item)),
      isAt: (item, spot) => `${this.items.of(item)}.spot == ${this.#spot(spot)}`,
      isPlaced: (item) => `IsPlaced(${this.items.of(item)})`,
      isPlacedHere: (item) => `IsPlacedHere(${this.items.of(item)})`,
      isSet: (flag) => `flags->${this.flags.of(flag)} ~= 0`,
      hasVisited: (room) => `${this.place(room)} has entered`,
      isIn: (room) => `location == ${this.place(room)}`,
      carriesFewerThan: (limit) => `Burden() < ${limit}`,
      compare: (counter, side, bound) =>
        `Compare(${this.counters.of(counter)}, ${argumentsOf(bound)}) ${side === 'atLeast' ? '>=' : '<='} 0`,
    });
  }

  place(place: ItemPlace): string {
    if (typeof place === 'string') return this.items.of(place);
    return place === UNDEFINED_ROOM ? SPOTS.gone : this.rooms.of(this.world.roomIds[place]!);
  }

  /** What follows `print` for an author's text. */
  text(text: string): string {
    const parts = splitAtCounters(this.world, text).filter((part) => part !== '');
    const printed = parts.map((part) =>
      typeof part === 'string' ? this.alphabet.literal(part) : `(Value) ${this.counters.of(part.id)}`,
    );
    return printed.join(', ') || '""';
  }

  say(text: string): string {
    return `print ${this.text(`${text}\n`)};`;
  }

  /** Of some cases, each of which returns, the first that holds. Where none may, `otherwise` follows. */
  choose<Case extends { readonly when: Guard }>(
    cases: readonly Case[],
    bodyOf: (each: Case) => string[],
    otherwise: readonly string[] = [],
  ): string[] {
    const live = liveCases(cases, (guard) => this.guards.print(guard));
    const lines = live.flatMap(([test, each]) => (test ? block(`if (${test})`, bodyOf(each)) : bodyOf(each)));
    return live.every(([test]) => test) ? [...lines, ...otherwise] : lines;
  }

  rule(cases: readonly RuleCase[], otherwise: readonly string[] = []): string[] {
    return this.choose(
      cases,
      (each) => ('branch' in each ? this.#branch(each.branch) : [`print_ret ${this.text(each.words)};`]),
      otherwise,
    );
  }

  /** `losing` is the statement that loses the game and returns. */
  effects(effects: readonly Effect[], losing = 'return Lose();'): string[] {
    return effects.flatMap((effect) => this.#effect(effect, losing));
  }

  /** No fewer than the characters that the effects can print, since source is never shorter than what it prints. */
  speechLengthOf(effects: readonly Effect[]): number {
    const lengths = flattenEffects(effects).map((effect) => {
      const title = effect.kind === 'give' ? printable(this.world.items.get(effect.item)!.title) : '';
      return effect.kind === 'say' || effect.kind === 'give'
        ? this.effects([effect]).join().length + this.text(title).length
        : 0;
    });
    return lengths.reduce((sum, length) => sum + length, 0);
  }

  #branch({ effects, to }: Branch): string[] {
    const lines = this.effects(effects, 'return Finish(LOST);');
    if (effects.at(-1)?.kind === 'lose') return lines;
    if (to !== STAY) return [...lines, `return EndTurn(${this.place(to)});`];
    const speaks = effects.some(({ kind }) => kind === 'say' || kind === 'give' || kind === 'take');
    return [...(speaks ? [] : [this.say('Done.')]), ...lines, 'return EndTurn();'];
  }

  #spot(spot: Spot): string {
    return typeof spot === 'string' ? SPOTS[spot] : this.place(spot.in);
  }

  #effect(effect: Effect, losing: string): string[] {
    const moving = (item: string, spot: string): string[] =>
      this.world.items.has(item) ? [`${this.items.of(item)}.spot = ${spot};`] : [];
    switch (effect.kind) {
      case 'say':
        return effect.message ? [this.say(effect.message)] : [];
      case 'clear':
      case 'set':
        return [`flags->${this.flags.of(effect.flag)} = ${effect.kind === 'set' ? 1 : 0};`];
      case 'assign':
      case 'add': {
        const counter = this.world.counters[effect.counter];
        if (!counter) return [];
        const { min, max } = counter;
        // No more than can matter, so that it fits in three digits.
        const [routine, least, most] = effect.kind === 'add' ? ['Add', min - max, max - min] : ['Assign', min, max];
        const amount = clamp(effect.amount, least, most);
        return [`${routine}(${this.counters.of(effect.id)}, ${argumentsOf(amount)});`];
      }
      case 'remove':
        return moving(effect.item, SPOTS.gone);
      case 'place':
        return moving(effect.item, this.place(effect.place));
      case 'drop':
        return moving(effect.item, effect.holder === undefined ? 'location' : this.place(effect.holder));
      case 'give':
        return [`Receive(${this.items.of(effect.item)}, "You now have");`];
      case 'take':
        return [`Receive(${this.items.of(effect.item)}, "Taken");`];
      case 'lose':
        return [losing];
      case 'event': {
        const { rooms, when, effects } = effect;
        const test = this.guards.print(all(rooms ? { kind: 'in', rooms } : ALWAYS, when));
        const body = test === OPERATORS.never ? [] : this.effects(effects, losing);
        return body.length > 0 ? block(`if (${test})`, body) : [];
      }
      default:
        return unhandled(effect);
    }
  }
}
