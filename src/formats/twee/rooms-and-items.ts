// Rooms, exits and items as SugarCube markup.
// A link does a command's own effects, and says in `$move` what kind of move it is. The next passage does the rest.
import { NOTHING_SPECIAL } from '../../engine/narrate.js';
import { type Item, type Room, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import type { Guard } from '../../semantics/condition.js';
import { holderGuards, itemConditions, itemRules } from '../../semantics/item-rules.js';
import { all, type Branch, type PlayRule, type VariantRule } from '../../semantics/rule.js';
import { entryRule, turnEvents, variantRules } from '../../semantics/turn-rules.js';
import { usesFeature } from '../features.js';
import { branchCases, liveCases, type RuleCase, refusalCases, sightOf } from '../shared/program/cases.js';
import { type NamedExit, namedExitsIn } from '../shared/program/exits.js';
import { splitAtCounters } from '../shared/program/texts.js';
import { typedForm } from '../shared/program/typing.js';
import { passageName, script, shown } from './escape.js';
import { bracketLink, choose, HERE, line, link, onlyIf } from './macros.js';
import { LOST, type TwineScript } from './twinescript.js';

const STAYING = '$move to "stay";';
const AFTERWARDS = choose([['$said', '\n<<print $said>>']]);
export const NO_MOVE = '$move to "none";';

export class Markup {
  /** Whether an effect can lose the game. One that does so on the way to a room leaves that room unseen. */
  readonly canLose: boolean;
  readonly #hasTurnEvents: boolean;

  constructor(
    private readonly world: World,
    private readonly code: TwineScript,
  ) {
    this.canLose = usesFeature(world, 'losing');
    this.#hasTurnEvents = turnEvents(world).length > 0;
  }

  /** A passage tests only for what can happen in its room, so that a plain room is plain text and links. */
  room(room: Room): string {
    const { world, code, canLose } = this;
    const { hazard, events, ending } = entryRule(world, room.index);
    const text = this.#described(variantRules(world, room), room.description, (each) => code.prose(each));
    // A win room's description tells of the victory, which a player who falls there has not had.
    const told = ending === 'won' && (hazard || canLose) ? onlyIf(`$outcome isnot ${LOST}`, text) : text;
    const afterwards = events.length > 0 || this.#hasTurnEvents ? AFTERWARDS : '';
    const exits = namedExitsIn(world, room).map((exit) => this.#exit(exit));
    const links = exits.length > 0 ? `\n${exits.join('')}` : '';
    const onward = ending || hazard || canLose || world.goal ? onlyIf('not $outcome', links) : links;
    const whole = `!${code.prose(room.title).replaceAll('\n', ' ')}\n${told}\n${afterwards}${onward}`;
    return canLose ? onlyIf('not _isCutShort', whole) : whole.trimEnd();
  }

  /** What is offered wherever the item lies in sight. */
  lying(item: Item): string {
    const { world, code } = this;
    const { id, title, fixed, homeHolders } = item;
    const { take } = itemRules(world, item);
    const label = `${fixed ? 'look at' : 'take'} ${title}`;
    // What is in sight is here, so the first refusal never holds.
    const refusals = refusalCases(take).slice(1);
    const offer = fixed
      ? this.#choose(refusals, (each) =>
          each === refusals.at(-1) ? this.#examining(label, item) : this.#case(label, each),
        )
      : this.#choose([...branchCases(world, take), ...refusals], (each) => this.#case(label, each));
    const places = [code.spots.of(id), ...homeHolders.map((holder) => code.place(holder))];
    const whereabouts = holderGuards(world).size > 0 ? `<<print setup.whereabouts(${places.join(', ')})>>` : '';
    return onlyIf(code.guards.print(sightOf(world, item)), line(offer + whereabouts));
  }

  /** What is offered while the item is carried. */
  carried(item: Item): string {
    const { world, code } = this;
    const { id, title, description, variants, fixed } = item;
    const isDescribed = Boolean(description) || variants.length > 0;
    const listing = line(`You have: ${isDescribed ? this.#examining(title, item) : code.prose(title)}`);
    const { drop } = itemRules(world, item);
    const dropping = line(this.#playing(`drop ${title}`, drop.branches[0]!));
    const offers = world.canDrop && !fixed ? dropping + this.#putting(item) : '';
    return onlyIf(code.guards.print({ kind: 'carried', item: id }), listing + offers);
  }

  /** A link for each way of using the item that would work, or that the author has a refusal for. */
  uses(item: Item): string {
    const offers = itemRules(this.world, item).uses.map((rule) => {
      const label = this.#useLabel(item, rule);
      // The rule ends with a refusal for each of its uses, and one that always holds.
      const barred = refusalCases(rule)
        .slice(-rule.branches.length - 1, -1)
        .map((each) => ({ ...each, when: all(rule.guard, each.when) }));
      const isSpoken = (each: RuleCase): boolean => 'words' in each && each.isAuthors === true;
      const cases = [...branchCases(this.world, rule), ...barred.slice(0, barred.findLastIndex(isSpoken) + 1)];
      return this.#choose(cases, (each) =>
        barred.includes(each) && !isSpoken(each) ? '' : line(this.#case(label, each)),
      );
    });
    return offers.join('');
  }

  #useLabel({ title, verbs }: Item, { command }: PlayRule): string {
    const { word = verbs[0] ?? 'use', on } = command.verb === 'use' ? command : {};
    return `${word} ${title}${on === undefined ? '' : ` on ${this.world.items.get(on)?.title ?? on}`}`;
  }

  /** One loop serves every holder, or the story would grow with the items times the holders. */
  #putting({ id, title }: Item): string {
    if (holderGuards(this.world).size === 0) return '';
    const label = `<<set _label to ${this.code.text(`put ${title}`)} + " " + _words>>`;
    const putting = link('_label', HERE, [`${this.code.spots.of(id)} to _holder;`, STAYING]);
    const offer = onlyIf('setup.isOpen(_holder)', `${label}<<capture _holder>>${putting}<</capture>><br>`);
    return `<<for _holder, _words range setup.holders()>>${offer}<</for>>`;
  }

  #choose<Case extends { readonly when: Guard }>(cases: readonly Case[], markupOf: (each: Case) => string): string {
    const live = liveCases(cases, (guard) => this.code.guards.print(guard));
    const last = live.find(([test]) => test === undefined);
    const tested = live.filter(([test]) => test !== undefined);
    return choose(
      tested.map(([test, each]) => [test, markupOf(each)]),
      last && markupOf(last[1]),
    );
  }

  #described(variants: readonly VariantRule[], description: string, markupOf: (text: string) => string): string {
    return this.#choose([...variants, { when: all(), description }], (each) => markupOf(each.description));
  }

  #examining(label: string, item: Item): string {
    const { variants } = itemConditions(this.world, item);
    return this.#described(variants, item.description ?? NOTHING_SPECIAL, (text) => this.#telling(label, text));
  }

  #exit({ name, exits, rule, isListed }: NamedExit): string {
    const last = exits.at(-1)!;
    const cases = [...branchCases(this.world, rule), ...refusalCases(rule, last)];
    const isBroken = last.alternative === undefined && last.to === UNDEFINED_ROOM;
    const offer = this.#choose(cases, (each) => {
      // The link to an undefined room is written all the same, so that the fault is not lost.
      if (isBroken && each === cases[0]) return link(shown(name), script(passageName(last.toId!)), []);
      return 'branch' in each ? this.#going(name, each.branch) : link(shown(name), HERE, this.#saying(each.words));
    });
    const test = this.code.guards.print(isListed);
    if (!exits.some(({ unlisted }) => unlisted)) return onlyIf(test, line(offer));
    const isTyped = `_typed is ${script(typedForm(name))}`;
    return onlyIf(isTyped, '<<set _isKnown to true>>') + onlyIf(`${isTyped} or (${test})`, line(offer));
  }

  #going(name: string, branch: Branch): string {
    const [target, statements] = this.#outcome(branch);
    const isPlain = branch.to !== STAY && statements.length === 0;
    const plain = isPlain && bracketLink(name, passageName(this.world.roomIds[branch.to]!));
    return plain || link(shown(name), target, statements);
  }

  #outcome({ effects, to }: Branch): [target: string, statements: string[]] {
    const statements = this.code.statements(effects);
    return to === STAY ? [HERE, [...statements, STAYING]] : [this.code.place(to), statements];
  }

  #case(label: string, each: RuleCase): string {
    return 'branch' in each ? this.#playing(label, each.branch) : this.#telling(label, each.words);
  }

  #playing(label: string, branch: Branch): string {
    return this.#labelled(label, ...this.#outcome(branch));
  }

  /** A link that only makes the story say something. */
  #telling(label: string, words: string): string {
    return this.#labelled(label, HERE, this.#saying(words));
  }

  #saying(message: string): string[] {
    return [...this.code.statements([{ kind: 'say', message }]), NO_MOVE];
  }

  /** A title in the label may show a counter. */
  #labelled(label: string, target: string, statements: readonly string[]): string {
    const text = this.code.text(label);
    if (splitAtCounters(this.world, label).length === 1) return link(text, target, statements);
    return `<<set _label to ${text}>>${link('_label', target, statements)}`;
  }
}
