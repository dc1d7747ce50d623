// Rooms and items as Inform 6 objects.
import { NOTHING_SPECIAL } from '../../engine/narrate.js';
import { DIRECTIONS, directionOf } from '../../model/directions.js';
import { type Item, MAP_ACTION, type Room, type World } from '../../model/world.js';
import { ALWAYS, type Guard } from '../../semantics/condition.js';
import { holderGuards, itemConditions, itemRules, reachOf } from '../../semantics/item-rules.js';
import { not, type PlayRule, type VariantRule } from '../../semantics/rule.js';
import { entryRule, variantRules } from '../../semantics/turn-rules.js';
import { printable } from '../../util/text.js';
import { branchCases, refusalCases } from '../shared/program/cases.js';
import { type NamedExit, namedExitsIn } from '../shared/program/exits.js';
import { canBePlaced } from '../shared/program/guards.js';
import { Symbols } from '../shared/program/symbols.js';
import { splitAtCounters } from '../shared/program/texts.js';
import { LONGEST_NAME, nounsOf, type Typing, typedForm } from '../shared/program/typing.js';
import type { Statements } from './statements.js';
import { block, dictionaryWords, MAX_VALUES, OPERATORS, objectOf, procedure, routine } from './syntax.js';
import type { Alphabet } from './text.js';

/** Whether the runtime's `PlainRules` serve for the item, whose `spot` then starts as its room. */
function hasPlainRules(world: World, item: Item): boolean {
  const { homes, homeHolders, alsoIn } = item;
  // A `when` bars only an item that has not been moved, which such a `spot` cannot tell.
  const isBarredAtHomeOnly = itemConditions(world, item).when !== ALWAYS && canBePlaced(world, item.id);
  return (
    world.carryLimit === undefined &&
    !isBarredAtHomeOnly &&
    homes.length <= 1 &&
    homeHolders.length + alsoIn.length === 0
  );
}

export function hasPlainUses({ uses }: Item): boolean {
  return uses.every(({ verbs, on }) => on === undefined && verbs.every((verb) => verb === 'use'));
}

function isTypeable({ title }: Item): boolean {
  const shown = printable(title);
  return (
    shown !== '' && shown.length <= LONGEST_NAME && !shown.includes('{') && typedForm(title) === shown.toLowerCase()
  );
}

/** The item's names that neither its title nor its words in the dictionary spell. */
export function phrasesOf(item: Item): string[] {
  const words = new Set(nounsOf(item));
  const isSpelt = (name: string): boolean =>
    typedForm(name)
      .replace(/^the /, '')
      .split(/[ _-]/)
      .every((word) => words.has(word));
  return [...new Set(isTypeable(item) ? item.aliases : [item.title, ...item.aliases])].filter(
    (name) => name !== item.id && !isSpelt(name),
  );
}

export class Objects {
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
      `Object ${code.place(room.index)} "r"`,
      [
        this.#title(room.title),
        this.#description(variantRules(world, room), room.description),
        hazard && this.#test('hazard', not(hazard.unless)),
        hazard?.message && `last_words [; ${code.say(`\n${hazard.message}`)} ]`,
        onEnter.length > 0 && routine('on_enter', onEnter),
        exits.length > 0 && routine('exits', exits),
      ],
      [ending === 'won' && 'winning', ending === 'lost' && 'losing', room.mustvisit && 'mustvisit'],
    );
  }

  item(item: Item): string {
    const { id, title, description, holds, hidden, homeHolders } = item;
    const { world, alphabet, code } = this;
    const { variants, when } = itemConditions(world, item);
    const words = dictionaryWords(nounsOf(item));
    const nouns = phrasesOf(item)
      .map((name) => this.#typed(name))
      .filter((noun) => noun !== '' && noun.length <= LONGEST_NAME)
      .slice(0, MAX_VALUES);
    // Its small letters need places in the alphabet too.
    this.#typed(title);
    const shelters = homeHolders.map((holder) => code.place(holder));
    const [usesProperty, ...uses] = this.#uses(item);
    const isPlain = hasPlainRules(world, item);
    const ownVerbs = item.verbs.map((verb) => `verb == ${this.#verb(verb)}`);
    const object = objectOf(
      `Object ${code.place(id)} "i"`,
      [
        this.#title(title),
        `spot ${isPlain && item.homes.length > 0 ? code.place(item.homes[0]!) : 0}`,
        `typed_as ${alphabet.literal(this.typing.items.get(id)!)}`,
        words.length > 0 && `name ${words.join(' ')}`,
        nouns.length > 0 && `nouns ${nouns.map((noun) => alphabet.literal(noun)).join(' ')}`,
        (description !== undefined || variants.length > 0) &&
          this.#description(variants, description ?? NOTHING_SPECIAL),
        isPlain && when !== ALWAYS && this.#test('withheld', not(when)),
        isPlain && when !== ALWAYS && item.blocked !== undefined && this.#telling('refusal', item.blocked),
        !isPlain && this.#rules(item),
        holds && this.#test('is_open', holderGuards(world).get(id)!),
        shelters.length > 0 &&
          routine('shelter', [...shelters.map((holder) => `if (${holder}.is_open()) return ${holder};`), 'rfalse;']),
        ownVerbs.length > 0 && `own_verb [ verb; return ${ownVerbs.join(' || ')}; ]`,
        usesProperty,
      ],
      [
        'proper static',
        title !== id && isTypeable(item) && 'typeable',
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

  #isConstant(text: string): boolean {
    return splitAtCounters(this.world, text).length === 1;
  }

  #telling(property: string, words: string): string {
    const text = this.code.text(words);
    return `${property} ${this.#isConstant(words) ? text : `[; print_ret ${text}; ]`}`;
  }

  /** `UseThing` has seen that the item is at hand, and says that nothing happens if this returns false. */
  #use(rule: PlayRule): string[] {
    const isAlone = rule.command.verb === 'use' && rule.command.on === undefined;
    const branches = branchCases(this.world, isAlone ? { ...rule, guard: ALWAYS } : rule);
    const refusals = rule.refusals.slice(2);
    const spoken = refusals.slice(0, refusals.findLastIndex(({ reason }) => reason !== 'no-effect') + 1);
    return this.code.rule([...branches, ...refusalCases({ ...rule, refusals: spoken })], ['rfalse;']);
  }

  #rules(item: Item): string {
    const { guards } = this.code;
    const { isHere, atHand } = reachOf(this.world, item);
    const body = [
      `if (asked == IS_HERE) return ${guards.define(isHere)};`,
      `if (asked == AT_HAND) return ${guards.define(atHand)};`,
      ...this.#rule(itemRules(this.world, item).take),
    ];
    return routine('rules', body, 'asked');
  }

  #title(title: string): string {
    const text = this.code.text(printable(title));
    return `short_name ${this.#isConstant(printable(title)) ? text : `[; print ${text}; rtrue; ]`}`;
  }

  #description(variants: readonly VariantRule[], description: string): string {
    const { code } = this;
    if (variants.length === 0) return this.#telling('description', description);
    const telling = (text: string): string[] => [`print_ret ${code.text(text)};`];
    const usual = telling(description);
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

  /** The item's property, then a routine for each way of using it and a table of verb, second item and routine. */
  #uses(item: Item): string[] {
    const { world, code } = this;
    const rules = itemRules(world, item);
    if (item.uses.length === 0) return [];
    if (hasPlainUses(item)) return [routine('plain_use', this.#use(rules.uses[0]!))];
    const routines = new Map<string, string>();
    const rows = new Set<string>();
    for (const { verbs, on } of item.uses) {
      for (const verb of verbs) {
        const rule = rules.use(verb, on);
        const symbol = this.#routines.of(`use ${item.id} ${rule.branches.map(({ use }) => use).join()}`);
        if (!routines.has(symbol)) routines.set(symbol, procedure(symbol, this.#use(rule)));
        const other = on === undefined ? '0' : world.items.has(on) ? code.place(on) : 'Nowhere';
        const words = typedForm(verb) === 'examine' ? [verb, 'x', 'look at'] : [verb];
        for (const word of words) rows.add(`${this.#verb(word)} ${other} ${symbol}`);
      }
    }
    const table = this.#tables.of(item.id);
    return [`uses ${table}`, ...routines.values(), `Array ${table} table ${[...rows].join('  ')};`];
  }
}
