// Rooms, exits and items as SugarCube markup.
// A link does a command's own effects, and says in `$move` what kind of move it is. The next passage does the rest.
import { NOTHING_SPECIAL } from '../../engine/narrate.js';
import { type Item, type Room, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ALWAYS, type Guard } from '../../semantics/condition.js';
import { holderGuards, itemConditions, itemRules } from '../../semantics/item-rules.js';
import { ANYWHERE, all, type Branch, type PlayRule, type VariantRule } from '../../semantics/rule.js';
import { variantRules } from '../../semantics/turn-rules.js';
import { branchCases, liveCases, type RuleCase, refusalCases, sightOf } from '../shared/program/cases.js';
import { type NamedExit, namedExitsIn } from '../shared/program/exits.js';
import { typedForm } from '../shared/program/typing.js';
import { passageName, script, shown } from './escape.js';
import { argument, bracketLink, choose, HERE, line, link, OPERATORS, onlyIf, set } from './macros.js';
import { SPOTS, type TwineScript } from './twinescript.js';

export const STAYING = set('$move', '"stay"');
export const NO_MOVE = set('$move', '"none"');

/** Links to do with an item, and the one room in which they can show, or `ANYWHERE`. */
export interface ItemOffer {
  readonly where: number;
  readonly markup: string;
}

const soleRoomOf = (rooms: readonly number[]): number => (new Set(rooms).size === 1 ? rooms[0]! : ANYWHERE);

export class Markup {
  constructor(
    private readonly world: World,
    private readonly code: TwineScript,
  ) {}

  description(room: Room): string {
    return this.#described(variantRules(this.world, room), room.description, (each) => this.code.prose(each));
  }

  exits(room: Room): string {
    return namedExitsIn(this.world, room)
      .map((exit) => this.#exit(exit))
      .join('');
  }

  /** What is offered wherever the item lies in sight. */
  lying(item: Item): ItemOffer {
    const { world, code } = this;
    const { id, title, fixed, homeHolders } = item;
    const { take } = itemRules(world, item);
    const label = `${fixed ? 'look at' : 'take'} ${title}`;
    // What is in sight is here, and only the item's own `when` can put it out of reach.
    const [, barred, last] = refusalCases(take) as [RuleCase, RuleCase, RuleCase];
    const canBeBarred = !item.hidden && itemConditions(world, item).when !== ALWAYS;
    const limit = world.carryLimit;
    const takings = take.branches.map((branch) => ({
      when: limit === undefined ? ALWAYS : { kind: 'handFree' as const, limit },
      branch,
    }));
    const offer = this.#choose<RuleCase>([...(canBeBarred ? [barred] : []), ...takings, last], (each) =>
      fixed && each === last ? this.#examining(label, item) : this.#case(label, each),
    );
    const isScenery = code.scenery.has(id);
    const canMove = code.canBePlaced(id);
    const places = [
      isScenery ? SPOTS.unmoved : code.spots.of(id),
      ...homeHolders.slice(0, 1).map((holder) => code.place(holder)),
    ];
    const canBeHeld = holderGuards(world).size > 0 && (canMove || homeHolders.length > 0);
    const whereabouts = canBeHeld ? `<<whereabouts ${places.join(' ')}>>` : '';
    const homes = [item, ...homeHolders.map((holder) => world.items.get(holder)!)].flatMap((each) => [
      ...each.homes,
      ...each.alsoIn,
    ]);
    return {
      where: canMove ? ANYWHERE : soleRoomOf(homes),
      markup: onlyIf(code.guards.print(sightOf(world, item)), line(offer + whereabouts)),
    };
  }

  /** What is offered while the item is carried. */
  carried(item: Item): ItemOffer {
    const { world, code } = this;
    const { id, title, description, variants, fixed } = item;
    const isDescribed = Boolean(description) || variants.length > 0;
    const listing = line(`You have: ${isDescribed ? this.#examining(title, item) : code.prose(title)}`);
    const { drop } = itemRules(world, item);
    const dropping = line(this.#playing(`drop ${title}`, drop.branches[0]!));
    const offers = world.canDrop && !fixed ? dropping + this.#putting(item) : '';
    return { where: ANYWHERE, markup: onlyIf(code.guards.print({ kind: 'carried', item: id }), listing + offers) };
  }

  /** A link for each way of using the item that would work, or that the author has a refusal for. */
  uses(item: Item): ItemOffer[] {
    return itemRules(this.world, item).uses.map((rule) => {
      const label = this.#useLabel(item, rule);
      // The rule ends with a refusal for each of its uses, and one that always holds.
      const barred = refusalCases(rule)
        .slice(-rule.branches.length - 1, -1)
        .map((each) => ({ ...each, when: all(rule.guard, each.when) }));
      const isSpoken = (each: RuleCase): boolean => 'words' in each && each.isAuthors === true;
      const cases = [...branchCases(this.world, rule), ...barred.slice(0, barred.findLastIndex(isSpoken) + 1)];
      const markup = this.#choose(cases, (each) =>
        barred.includes(each) && !isSpoken(each) ? '' : line(this.#case(label, each)),
      );
      return { where: soleRoomOf(rule.branches.map(({ where }) => where)), markup };
    });
  }

  #useLabel({ title, verbs }: Item, { command }: PlayRule): string {
    const { word = verbs[0] ?? 'use', on } = command.verb === 'use' ? command : {};
    return `${word} ${title}${on === undefined ? '' : ` on ${this.world.items.get(on)?.title ?? on}`}`;
  }

  /** One widget serves every holder, or the story would grow with the items times the holders. */
  #putting({ id, title }: Item): string {
    const { world, code } = this;
    if (holderGuards(world).size === 0) return '';
    return `<<putting ${argument(code.text(`put ${title}`))}>>${code.moving(id, '_holder', true).join('')}<</putting>>`;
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
    return (
      onlyIf(isTyped, '<<set _isKnown to true>>') +
      onlyIf(test === OPERATORS.never ? isTyped : `${isTyped} or (${test})`, line(offer))
    );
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
    return link(argument(this.code.text(label)), target, statements);
  }
}
