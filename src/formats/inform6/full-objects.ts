// Rooms and items as Inform 6 objects, for the full rules.
import { NOTHING_SPECIAL } from '../../engine/narrate.js';
import { DIRECTIONS, directionOf } from '../../model/directions.js';
import { type Item, MAP_ACTION, type Room, type World } from '../../model/world.js';
import type { Guard } from '../../semantics/condition.js';
import { holderGuards, itemConditions, itemRules, reachOf } from '../../semantics/item-rules.js';
import { not, type PlayRule, type VariantRule } from '../../semantics/rule.js';
import { entryRule, variantRules } from '../../semantics/turn-rules.js';
import { printable } from '../../util/text.js';
import { branchCases, refusalCases } from '../shared/program/cases.js';
import { type NamedExit, namedExitsIn } from '../shared/program/exits.js';
import { Symbols } from '../shared/program/symbols.js';
import { splitAtCounters } from '../shared/program/texts.js';
import { LONGEST_NAME, nounsOf, type Typing, typedForm } from '../shared/program/typing.js';
import type { Statements } from './statements.js';
import { block, dictionaryWords, MAX_VALUES, OPERATORS, objectOf, procedure, routine } from './syntax.js';
import type { Alphabet } from './text.js';

export class FullObjects {
  /** The words that use an item, as they are typed, each with its number. */
  readonly verbs = new Map([['use', 1]]);
  readonly #routines = new Symbols('do');
  readonly #tables = new Symbols('u');
  readonly #actions = new Map<string, string>();

  constructor(
    private readonly world: World,
    private readonly alphabet: Alphabet,
    private readonly typing: Typing,
    private readonly code: Statements,
  ) {}

  /** The routines of those of the map's actions that the rooms so far have. */
  actions(): string[] {
    return [...this.#actions.values()];
  }

  room(room: Room): string {
    const { world, code } = this;
    const { hazard, events, ending } = entryRule(world, room.index);
    const onEnter = code.effects(events);
    const exits = namedExitsIn(world, room).flatMap((exit) => this.#exit(room, exit));
    return objectOf(
      `MapRoom ${code.place(room.index)} "r"`,
      [
        this.#title(room.title),
        this.#description(variantRules(world, room), room.description, ''),
        hazard && this.#test('hazard', not(hazard.unless)),
        hazard?.message && `last_words [; ${code.say(`\n${hazard.message}`)} ]`,
        onEnter.length > 0 && routine('on_enter', onEnter),
        exits.length > 0 && routine('exits', exits),
      ],
      [ending === 'won' && 'winning', ending === 'lost' && 'losing', room.mustvisit && 'mustvisit'],
    );
  }

  item(item: Item): string {
    const { id, title, aliases, holds, hidden, homeHolders } = item;
    const { world, alphabet, code } = this;
    const { isHere, atHand } = reachOf(world, item);
    const words = dictionaryWords(nounsOf(item));
    const nouns = [...new Set([...[title, ...aliases].map((name) => this.#typed(name)), ...nounsOf(item)])]
      .filter((noun) => noun !== '' && noun.length <= LONGEST_NAME)
      .slice(0, MAX_VALUES);
    const shelters = homeHolders.map((holder) => code.place(holder));
    const uses = this.#uses(item);
    const ownVerbs = item.verbs.map((verb) => `verb == ${this.#verb(verb)}`);
    const object = objectOf(
      `MapItem ${code.place(id)} "i"`,
      [
        this.#title(title),
        `typed_as ${alphabet.literal(this.typing.items.get(id)!)}`,
        words.length > 0 && `name ${words.join(' ')}`,
        nouns.length > 0 && `nouns ${nouns.map((noun) => alphabet.literal(noun)).join(' ')}`,
        this.#description(itemConditions(world, item).variants, item.description, NOTHING_SPECIAL),
        this.#test('is_here', isHere),
        this.#test('at_hand', atHand),
        holds && this.#test('is_open', holderGuards(world).get(id)!),
        shelters.length > 0 &&
          routine('shelter', [...shelters.map((holder) => `if (${holder}.is_open()) return ${holder};`), 'rfalse;']),
        routine('taking', this.#rule(itemRules(world, item).take)),
        ownVerbs.length > 0 && `own_verb [ verb; return ${ownVerbs.join(' || ')}; ]`,
        uses.length > 0 && `uses ${this.#tables.of(id)}`,
      ],
      [
        item.fixed && 'immovable',
        item.scenery && 'scenery',
        holds && (holds === 'in' ? 'container open' : 'supporter'),
        hidden && 'secret',
        hidden && item.blocked !== undefined && 'answering',
      ],
    );
    return [...uses, object].join('\n');
  }

  #typed(name: string): string {
    return this.alphabet.fit(typedForm(name));
  }

  #verb(word: string): number {
    const typed = this.#typed(word).slice(0, LONGEST_NAME);
    return this.verbs.get(typed) ?? this.verbs.set(typed, this.verbs.size + 1).size;
  }

  #test(property: string, guard: Guard): string {
    return `${property} [; return ${this.code.guards.define(guard)}; ]`;
  }

  #title(title: string): string {
    const text = this.code.text(printable(title));
    const isConstant = splitAtCounters(this.world, printable(title)).length === 1;
    return `short_name ${isConstant ? text : `[; print ${text}; rtrue; ]`}`;
  }

  #description(variants: readonly VariantRule[], description: string | undefined, otherwise: string): string {
    const { code } = this;
    const telling = (text: string): string[] => [`print_ret ${code.text(text)};`];
    const usual = telling(description ?? otherwise);
    return routine(
      'description',
      code.choose(variants, (variant) => telling(variant.description), usual),
    );
  }

  #rule(rule: PlayRule, exit?: NamedExit): string[] {
    return this.code.rule([...branchCases(this.world, rule), ...refusalCases(rule, exit?.exits.at(-1))]);
  }

  #exit(room: Room, exit: NamedExit): string[] {
    const { name, exits, rule, isListed } = exit;
    const direction = directionOf(name);
    const unlisted = this.code.guards.print(not(isListed));
    const isUnlisted = unlisted !== OPERATORS.never && unlisted;
    const compass = direction ? `${DIRECTIONS[direction].short}_obj` : isUnlisted && 'nothing';
    const values = [this.alphabet.literal(this.typing.exits[room.index]!.get(name)!), compass, isUnlisted];
    const head = `if (${exits.every(({ toId }) => toId === undefined) ? 'Deed' : 'Way'}(${values.filter(Boolean).join(', ')}))`;
    if (exits[0]!.index !== MAP_ACTION) return block(head, this.#rule(rule, exit));
    const symbol = this.#routines.of(`action ${name}`);
    if (!this.#actions.has(name)) this.#actions.set(name, procedure(symbol, this.#rule(rule, exit)));
    return block(head, [`return ${symbol}();`]);
  }

  /** A routine for each way of using the item, and a table of the verb, the second item and the routine. */
  #uses(item: Item): string[] {
    const { world, code } = this;
    const rules = itemRules(world, item);
    const routines = new Map<string, string>();
    const rows = new Set<string>();
    for (const { verbs, on } of item.uses) {
      for (const verb of verbs) {
        const rule = rules.use(verb, on);
        const symbol = this.#routines.of(`use ${item.id} ${rule.branches.map(({ use }) => use).join()}`);
        if (!routines.has(symbol)) routines.set(symbol, procedure(symbol, this.#rule(rule)));
        const other = on === undefined ? '0' : world.items.has(on) ? code.place(on) : 'Nowhere';
        const words = typedForm(verb) === 'examine' ? [verb, 'x', 'look at'] : [verb];
        for (const word of words) rows.add(`${this.#verb(word)} ${other} ${symbol}`);
      }
    }
    return rows.size > 0
      ? [...routines.values(), `Array ${this.#tables.of(item.id)} table ${[...rows].join('  ')};`]
      : [];
  }
}
