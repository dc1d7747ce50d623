// Interprets the rules of `semantics/play-rules.ts`, whose opening comment gives the order of a turn.

import { type Room, STAY, type World } from '../model/world.js';
import type { Command, RefusalReason } from '../semantics/command.js';
import type { Effect } from '../semantics/effect.js';
import {
  ANYWHERE,
  type Branch,
  entryRule,
  exitRule,
  goalRule,
  itemRules,
  type PlayRule,
} from '../semantics/play-rules.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';
import type { GameEvent } from './events.js';
import { copyState, type GameState, holds } from './state.js';

type Refused = Extract<GameEvent, { type: 'refused' }>;

export interface Outcome {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

const refuse = (reason: RefusalReason, message?: string): Refused => ({ type: 'refused', reason, message });
const isRefused = (choice: Branch | Refused): choice is Refused => 'reason' in choice;
const isIn = ({ room }: GameState, where: number): boolean => where === ANYWHERE || where === room;

function chooseBranch(world: World, state: GameState, { guard, branches, refusals }: PlayRule): Branch | Refused {
  const branch = holds(state, guard) && branches.find(({ where, when }) => isIn(state, where) && holds(state, when));
  if (!branch) {
    const { reason, message } = refusals.find(({ when }) => holds(state, when))!;
    return refuse(reason, message);
  }
  const entry = branch.to === STAY ? undefined : entryRule(world, branch.to);
  return entry && !holds(state, entry.guard) ? refuse(entry.refusal) : branch;
}

const MAX_SCANNED_EXITS = 32;
const exitsByName = memoised(({ exits }: Room) => new Map(exits.map((exit) => [exit.name, exit])));

function checkCommand(world: World, state: GameState, command: Command): Branch | Refused {
  if (state.status !== 'playing') return refuse('game-over');
  if (command.verb !== 'go') {
    const item = world.items.get(command.item);
    return item ? chooseBranch(world, state, itemRules(world, item)[command.verb]) : refuse('not-here');
  }
  const room = world.room(state.room);
  const exit =
    room.exits.length > MAX_SCANNED_EXITS
      ? exitsByName(room).get(command.exit)
      : room.exits.find(({ name }) => name === command.exit);
  return exit ? chooseBranch(world, state, exitRule(world, exit)) : refuse('no-such-exit');
}

function apply(state: GameState, effect: Effect, events: GameEvent[]): void {
  switch (effect.kind) {
    case 'say':
      events.push({ type: 'said', message: effect.message });
      break;
    case 'clear':
      state.flags.delete(effect.flag);
      break;
    case 'set':
      state.flags.add(effect.flag);
      break;
    case 'remove':
      state.carried.delete(effect.item);
      state.gone.add(effect.item);
      break;
    case 'give':
      state.gone.delete(effect.item);
      state.carried.add(effect.item);
      break;
    case 'take':
      state.carried.add(effect.item);
      events.push({ type: 'took', item: effect.item });
      break;
    default:
      unhandled(effect);
  }
}

function end(state: GameState, ending: Extract<GameEvent, { by: string }>, events: GameEvent[]): void {
  state.status = ending.type;
  events.push(ending);
}

function enter(world: World, state: GameState, room: number, events: GameEvent[]): void {
  const firstTime = state.visited[room] === 0;
  state.room = room;
  state.visited[room] = 1;
  if (firstTime && world.isRequired[room] === 1) state.requiredLeft--;
  events.push({ type: 'entered', room, firstTime });
  const { hazard, ending } = entryRule(world, room);
  if (hazard && !holds(state, hazard.unless))
    end(state, { type: 'lost', by: 'hazard', message: hazard.message }, events);
  else if (ending) end(state, { type: ending, by: 'room' }, events);
}

function checkGoal(world: World, state: GameState, events: GameEvent[]): void {
  const goal = goalRule(world);
  if (goal && state.status === 'playing' && isIn(state, goal.where) && holds(state, goal.guard)) {
    end(state, { type: 'won', by: 'goal', message: goal.message }, events);
  }
}

/** Begins a game. The world must have a start room. */
export function begin(world: World): Outcome {
  const state: GameState = {
    room: world.start,
    status: 'playing',
    visited: new Uint8Array(world.roomIds.length),
    requiredLeft: world.requiredRooms.length,
    carried: new Set(world.inventory),
    gone: new Set(),
    flags: new Set(),
  };
  const events: GameEvent[] = [];
  enter(world, state, world.start, events);
  checkGoal(world, state, events);
  return { state, events };
}

/** Plays a command by changing `state` itself: for replays and bots, where a copy a move would cost too much. */
export function advance(world: World, state: GameState, command: Command): GameEvent[] {
  const choice = checkCommand(world, state, command);
  if (isRefused(choice)) return [choice];
  const events: GameEvent[] = [];
  for (const effect of choice.effects) apply(state, effect, events);
  if (choice.to !== STAY) enter(world, state, choice.to, events);
  checkGoal(world, state, events);
  return events;
}

/** Plays a command, and leaves `state` as it was. */
export function step(world: World, state: GameState, command: Command): Outcome {
  const next = copyState(state);
  return { state: next, events: advance(world, next, command) };
}

/** Why the command would be refused, if it would. */
export function refusalOf(world: World, state: GameState, command: Command): Refused | undefined {
  const choice = checkCommand(world, state, command);
  return isRefused(choice) ? choice : undefined;
}

/** The effects that the command would have: none, if it would be refused. */
export function effectsOf(world: World, state: GameState, command: Command): readonly Effect[] {
  const choice = checkCommand(world, state, command);
  return isRefused(choice) ? [] : choice.effects;
}

/** Every command that would be accepted now. `carried` may leave out the items that have no uses. */
export function legalCommands(world: World, state: GameState, carried: Iterable<string> = state.carried): Command[] {
  const commands: Command[] = [];
  if (state.status !== 'playing') return commands;
  const offer = (rule: PlayRule): void => {
    if (!isRefused(chooseBranch(world, state, rule))) commands.push(rule.command);
  };
  const room = world.room(state.room);
  for (const exit of room.exits) offer(exitRule(world, exit));
  if (world.items.size === 0) return commands;
  for (const id of new Set([...room.items, ...carried])) {
    const item = world.items.get(id);
    if (!item) continue;
    const { take, use } = itemRules(world, item);
    offer(take);
    offer(use);
  }
  return commands;
}
