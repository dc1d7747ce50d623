// Carries out what an accepted command does.
import type { ItemPlace, World } from '../model/world.js';
import type { Effect, EventEffect } from '../semantics/effect.js';
import { entryRule, goalRule } from '../semantics/turn-rules.js';
import { unhandled } from '../util/unhandled.js';
import type { GameEvent } from './events.js';
import { fillIn } from './fill-in.js';
import { type GameState, holds, isIn } from './state.js';

/** Told of each effect just before it applies, and of each event whose condition holds. */
export type Observer = (effect: Effect) => void;

/** One turn's changes to a state. Each step does nothing once the game has ended. */
export class TurnInProgress {
  readonly events: GameEvent[] = [];

  constructor(
    private readonly world: World,
    private readonly state: GameState,
    private readonly observe?: Observer,
  ) {}

  applyAll(effects: readonly Effect[]): void {
    for (const effect of effects) {
      if (this.state.status !== 'playing') return;
      if (effect.kind === 'event' && !this.isDue(effect)) continue;
      this.observe?.(effect);
      this.apply(effect);
    }
  }

  enter(room: number): void {
    const { world, state } = this;
    if (state.status !== 'playing') return;
    const firstTime = state.visited[room] === 0;
    state.room = room;
    state.visited[room] = 1;
    if (firstTime && world.isRequired[room] === 1) state.requiredLeft--;
    this.events.push({ type: 'entered', room, firstTime });
    const { hazard, events, ending } = entryRule(world, room);
    if (hazard && !holds(state, hazard.unless))
      this.end({ type: 'lost', by: 'hazard', message: this.fill(hazard.message) });
    this.applyAll(events);
    if (ending && state.status === 'playing') this.end({ type: ending, by: 'room' });
  }

  checkGoal(): void {
    const { state } = this;
    const goal = goalRule(this.world);
    if (goal && state.status === 'playing' && isIn(state, goal.where) && holds(state, goal.guard)) {
      this.end({ type: 'won', by: 'goal', message: this.fill(goal.message) });
    }
  }

  private isDue({ rooms, when }: EventEffect): boolean {
    return (rooms?.includes(this.state.room) ?? true) && holds(this.state, when);
  }

  private apply(effect: Effect): void {
    const { state, events } = this;
    switch (effect.kind) {
      case 'say':
        events.push({ type: 'said', message: fillIn(this.world, state, effect.message) });
        break;
      case 'clear':
        state.flags.delete(effect.flag);
        break;
      case 'set':
        state.flags.add(effect.flag);
        break;
      case 'assign':
      case 'add': {
        const counter = this.world.counters[effect.counter];
        if (!counter) break;
        const value = effect.amount + (effect.kind === 'add' ? state.counters[effect.counter]! : 0);
        state.counters[effect.counter] = Math.min(counter.max, Math.max(counter.min, value));
        break;
      }
      case 'remove':
        state.carried.delete(effect.item);
        state.placed.delete(effect.item);
        state.gone.add(effect.item);
        break;
      case 'place':
        this.lay(effect.item, effect.place);
        break;
      case 'drop':
        this.lay(effect.item, effect.holder ?? state.room);
        events.push({ type: 'dropped', item: effect.item, holder: effect.holder });
        break;
      case 'give':
      case 'take':
        state.gone.delete(effect.item);
        state.placed.delete(effect.item);
        state.carried.add(effect.item);
        events.push({ type: effect.kind === 'take' ? 'took' : 'given', item: effect.item });
        break;
      case 'event':
        this.applyAll(effect.effects);
        break;
      case 'lose':
        this.end({ type: 'lost', by: 'effect' });
        break;
      default:
        unhandled(effect);
    }
  }

  private lay(item: string, place: ItemPlace): void {
    this.state.carried.delete(item);
    this.state.gone.delete(item);
    this.state.placed.set(item, place);
  }

  private fill(message: string | undefined): string | undefined {
    return message && fillIn(this.world, this.state, message);
  }

  private end(ending: Extract<GameEvent, { by: string }>): void {
    this.state.status = ending.type;
    this.events.push(ending);
  }
}
