// The rules of play. Puzzles are not here: the dialogue plays one before it hands the exit on.

import { type Effects, Ending, type Exit, type Room, STAY, UNDEFINED_ROOM, type World } from '../model/world.js';
import { memoised } from '../util/memo.js';
import type { Command, GameEvent, Refusal } from './command.js';
import { copyState, type GameState, holds, liesHere } from './state.js';

type Refused = Extract<GameEvent, { type: 'refused' }>;

/** What an accepted command is about to do. */
interface Accepted {
  readonly type?: undefined;
  readonly take?: string;
  readonly effects?: Effects;
  readonly to: number;
}

export interface Outcome {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

const refuse = (reason: Refusal, message?: string): Refused => ({ type: 'refused', reason, message });

function weighMove(world: World, state: GameState, effects: Effects, to: number): Accepted | Refused {
  if (to === UNDEFINED_ROOM) return refuse('undefined-room');
  if (to !== STAY && state.requiredLeft > 0 && world.endings[to] === Ending.win) return refuse('not-ready');
  return { effects, to };
}

function checkExit(world: World, state: GameState, exit: Exit | undefined): Accepted | Refused {
  if (exit === undefined) return refuse('no-such-exit');
  if (!holds(world, state, exit.when)) return refuse('blocked', exit.blocked);
  return weighMove(world, state, exit.effects, exit.to);
}

function weighItem(world: World, state: GameState, verb: 'take' | 'use', id: string): Accepted | Refused {
  const item = world.items.get(id);
  if (item === undefined) return refuse('not-here');
  if (verb === 'take' || !state.carried.has(id)) {
    if (!liesHere(world, state, id)) return refuse('not-here');
    if (!holds(world, state, item.when)) return refuse('blocked', item.blocked);
  }
  if (verb === 'take') return item.fixed ? refuse('fixed') : { take: id, to: STAY };
  const use = item.uses.find((entry) => (entry.in ?? state.room) === state.room && holds(world, state, entry.when));
  return use ? weighMove(world, state, use.effects, use.moveTo ?? STAY) : refuse('no-effect');
}

const MAX_SCANNED_EXITS = 32;
const exitsByName = memoised(({ exits }: Room) => new Map(exits.map((exit) => [exit.name, exit])));

function exitNamed(room: Room, name: string): Exit | undefined {
  const { exits } = room;
  return exits.length > MAX_SCANNED_EXITS ? exitsByName(room).get(name) : exits.find((exit) => exit.name === name);
}

function checkCommand(world: World, state: GameState, command: Command): Accepted | Refused {
  if (state.status !== 'playing') return refuse('game-over');
  if (command.verb !== 'go') return weighItem(world, state, command.verb, command.item);
  return checkExit(world, state, exitNamed(world.room(state.room), command.exit));
}

function applyEffects(state: GameState, effects: Effects, events: GameEvent[]): void {
  if (effects.message !== undefined) events.push({ type: 'said', message: effects.message });
  for (const flag of effects.clear) state.flags.delete(flag);
  for (const flag of effects.set) state.flags.add(flag);
  for (const item of effects.remove) {
    state.carried.delete(item);
    state.gone.add(item);
  }
  for (const item of effects.give) {
    state.gone.delete(item);
    state.carried.add(item);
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
  const { hazard, type } = world.room(room);
  if (hazard && !holds(world, state, hazard.unless)) {
    end(state, { type: 'lost', by: 'hazard', message: hazard.message }, events);
  } else if (type !== 'normal') {
    end(state, { type: type === 'win' ? 'won' : 'lost', by: 'room' }, events);
  }
}

function checkGoal(world: World, state: GameState, events: GameEvent[]): void {
  const { goal } = world;
  if (goal === undefined || state.status !== 'playing' || state.requiredLeft > 0) return;
  if (goal.in !== undefined && goal.in !== world.roomIds[state.room]) return;
  if (holds(world, state, goal.when)) end(state, { type: 'won', by: 'goal', message: goal.message }, events);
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
  const plan = checkCommand(world, state, command);
  if (plan.type === 'refused') return [plan];
  const events: GameEvent[] = [];
  if (plan.take !== undefined) {
    state.carried.add(plan.take);
    events.push({ type: 'took', item: plan.take });
  }
  if (plan.effects) applyEffects(state, plan.effects, events);
  if (plan.to !== STAY) enter(world, state, plan.to, events);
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
  const plan = checkCommand(world, state, command);
  return plan.type === 'refused' ? plan : undefined;
}

/** The effects that the command would have, if it has any and would be accepted. */
export function effectsOf(world: World, state: GameState, command: Command): Effects | undefined {
  const plan = checkCommand(world, state, command);
  return plan.type === 'refused' ? undefined : plan.effects;
}

/** Every command that would be accepted now. `carried` may leave out the items that have no uses. */
export function legalCommands(world: World, state: GameState, carried: Iterable<string> = state.carried): Command[] {
  const commands: Command[] = [];
  if (state.status !== 'playing') return commands;
  const room = world.room(state.room);
  for (const exit of room.exits) {
    if (checkExit(world, state, exit).type !== 'refused') commands.push({ verb: 'go', exit: exit.name });
  }
  if (world.items.size === 0) return commands;
  for (const item of new Set([...room.items, ...carried])) {
    for (const verb of ['take', 'use'] as const) {
      if (weighItem(world, state, verb, item).type !== 'refused') commands.push({ verb, item });
    }
  }
  return commands;
}
