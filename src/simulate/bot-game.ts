import type { GameEvent } from '../engine/events.js';
import { advance, hasConstantCommands, legalCommands, refusalOf } from '../engine/reducer.js';
import type { GameState } from '../engine/state.js';
import type { Observer } from '../engine/turn.js';
import type { Room, World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import type { Effect } from '../semantics/effect.js';
import { itemRules } from '../semantics/item-rules.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';
import { CommandListing } from './listing.js';
import { hasFixedMenus, type Menu, menuOf, type Topic } from './menu.js';

/** With no more exits and items than this, listing the commands afresh is quicker than keeping track of them. */
const MAX_UNCROWDED = 32;

/** The commands that would be accepted, in the order of `legalCommands`: those of the listing, and then the rest. */
export interface Offer {
  /** Only a crowded room has one. */
  readonly listing: CommandListing | undefined;
  readonly rest: readonly Command[];
}

export const isEmpty = ({ listing, rest }: Offer): boolean =>
  rest.length === 0 && (listing === undefined || listing.fewestTries === Number.POSITIVE_INFINITY);

const menusOf = memoised((world: World) => memoised((room: Room) => menuOf(world, room)));

/** By room: its offer if that never changes, false if it does, and undefined until it is first entered. */
const constantOffersOf = memoised((world: World) => world.roomIds.map((): Offer | false | undefined => undefined));

/** One game in play. A move costs what it changes, and not all that the room and the player hold. */
export class BotGame {
  private readonly changes: Topic[] = [];
  private constantOffers: (Offer | false | undefined)[] | undefined;
  private listings: Map<number, CommandListing> | undefined;
  /** The carried items that have uses. Undefined once they have changed. */
  private usable: string[] | undefined;
  /** The uses of those of them that are not on the menu, for the last crowded room. */
  private brought: { readonly menu: Menu; readonly commands: readonly Command[] } | undefined;

  constructor(
    private readonly world: World,
    private readonly state: GameState,
    private readonly observe?: Observer,
  ) {}

  offer(): Offer {
    const { world, state } = this;
    if (state.status !== 'playing') return this.workOutOffer();
    this.constantOffers ??= constantOffersOf(world);
    const known = this.constantOffers[state.room];
    if (known) return known;
    const offer = this.workOutOffer();
    const isConstant = known === undefined && !offer.listing && hasConstantCommands(world, world.room(state.room));
    this.constantOffers[state.room] = isConstant && offer;
    return offer;
  }

  private workOutOffer(): Offer {
    const { world, state } = this;
    const room = world.room(state.room);
    const isCrowded = room.exits.length + room.items.length > MAX_UNCROWDED && hasFixedMenus(world);
    if (state.status !== 'playing' || !isCrowded) {
      const carried = state.carried.size > MAX_UNCROWDED && !world.canDrop ? this.usableItems() : state.carried;
      return { listing: undefined, rest: legalCommands(world, state, carried) };
    }
    const isAccepted = (command: Command): boolean => refusalOf(world, state, command) === undefined;
    this.listings ??= new Map();
    const menu = menusOf(world)(room);
    const listing = this.listings.get(room.index) ?? new CommandListing(menu, this.changes, isAccepted);
    this.listings.set(room.index, listing);
    listing.update();
    if (this.brought?.menu !== menu) {
      const items = this.usableItems().filter((item) => !menu.items.has(item));
      const uses = items.flatMap((item) => itemRules(world, world.items.get(item)!).uses);
      this.brought = { menu, commands: uses.map(({ command }) => command) };
    }
    return { listing, rest: this.brought.commands.filter(isAccepted) };
  }

  play(command: Command): GameEvent[] {
    const { world, state, changes } = this;
    if (!this.listings && !this.usable) return advance(world, state, command, this.observe);
    const wasReady = state.requiredLeft === 0;
    const events = advance(world, state, command, (effect) => {
      this.observe?.(effect);
      this.note(effect);
    });
    for (const event of events) {
      if (event.type === 'entered' && event.firstTime) changes.push(`room ${world.roomIds[event.room]}`);
    }
    if (!wasReady && state.requiredLeft === 0) changes.push('ready');
    return events;
  }

  /** Logs what an effect is about to change. */
  private note(effect: Effect): void {
    switch (effect.kind) {
      case 'say':
      case 'event':
      case 'lose':
        break;
      case 'assign':
      case 'add':
        this.changes.push(`counter ${effect.id}`);
        break;
      case 'clear':
      case 'set':
        if (this.state.flags.has(effect.flag) === (effect.kind === 'clear')) this.changes.push(`flag ${effect.flag}`);
        break;
      case 'remove':
      case 'give':
      case 'take':
      case 'place':
      case 'drop':
        this.noteMoved(effect.item);
        break;
      default:
        unhandled(effect);
    }
  }

  private noteMoved(item: string): void {
    this.changes.push(`item ${item}`);
    if (!this.hasUses(item)) return;
    this.usable = undefined;
    if (this.brought && !this.brought.menu.items.has(item)) this.brought = undefined;
  }

  private usableItems(): string[] {
    this.usable ??= [...this.state.carried].filter((item) => this.hasUses(item));
    return this.usable;
  }

  private hasUses(item: string): boolean {
    return (this.world.items.get(item)?.uses.length ?? 0) > 0;
  }
}
