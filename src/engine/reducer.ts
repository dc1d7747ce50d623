// Interprets the rules of `semantics/rule.ts`, whose opening comment gives the order of a turn.

import { type Room, STAY, type World } from '../model/world.js';
import type { Command, RefusalReason } from '../semantics/command.js';
import { ALWAYS } from '../semantics/condition.js';
import { exitsIn, goRule, goRulesOf } from '../semantics/exit-rules.js';
import { holderGuards, itemRules, putRule } from '../semantics/item-rules.js';
import type { Branch, PlayRule } from '../semantics/rule.js';
import { entryRule, turnEvents } from '../semantics/turn-rules.js';
import { memoised } from '../util/memo.js';
import type { GameEvent } from './events.js';
import { fillIn } from './fill-in.js';
import { itemsNearby } from './nearby.js';
import { copyState, type GameState, holds, isIn } from './state.js';
import { type Observer, TurnInProgress } from './turn.js';

type Refused = Extract<GameEvent, { type: 'refused' }>;

export interface Outcome {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

const refuse = (reason: RefusalReason, message?: string): Refused => ({ type: 'refused', reason, message });
const isRefused = (choice: Branch | Refused): choice is Refused => 'reason' in choice;

function firstBranch(state: GameState, { guard, branches }: PlayRule): Branch | undefined {
  if (branches.length === 0 || !holds(state, guard)) return undefined;
  for (const branch of branches) if (isIn(state, branch.where) && holds(state, branch.when)) return branch;
  return undefined;
}

const mayEnter = (world: World, state: GameState, { to }: Branch): boolean =>
  to === STAY || holds(state, entryRule(world, to).guard);

function chooseBranch(world: World, state: GameState, rule: PlayRule): Branch | Refused {
  const branch = firstBranch(state, rule);
  if (!branch) {
    const { reason, message } = rule.refusals.find(({ when }) => holds(state, when))!;
    return refuse(reason, message && fillIn(world, state, message));
  }
  return mayEnter(world, state, branch) ? branch : refuse(entryRule(world, branch.to).refusal);
}

/** The rule that decides a command in the player's room, or why there is none. */
function ruleFor(world: World, state: GameState, command: Command): PlayRule | RefusalReason {
  if (command.verb === 'go') return goRule(world, world.room(state.room), command.exit) ?? 'no-such-exit';
  const item = world.items.get(command.item);
  if (!item) return 'not-here';
  if (command.verb === 'use') return itemRules(world, item).use(command.word, command.on);
  if (command.verb !== 'put') return itemRules(world, item)[command.verb];
  const holder = world.items.get(command.holder);
  return holder ? putRule(world, item, holder) : 'other-not-here';
}

function checkCommand(world: World, state: GameState, command: Command): Branch | Refused {
  const rule = state.status === 'playing' ? ruleFor(world, state, command) : 'game-over';
  return typeof rule === 'string' ? refuse(rule) : chooseBranch(world, state, rule);
}

/** Begins a game. The world must have a start room. */
export function begin(world: World, observe?: Observer): Outcome {
  const state: GameState = {
    room: world.start,
    status: 'playing',
    visited: new Uint8Array(world.roomIds.length),
    requiredLeft: world.requiredRooms.length,
    carried: new Set(world.inventory),
    gone: new Set(),
    placed: new Map(),
    flags: new Set(),
    counters: world.counters.map(({ start }) => start),
  };
  const turn = new TurnInProgress(world, state, observe);
  turn.enter(world.start);
  turn.checkGoal();
  return { state, events: turn.events };
}

/** Plays a command by changing `state` itself: for replays and bots, where a copy a move would cost too much. */
export function advance(world: World, state: GameState, command: Command, observe?: Observer): GameEvent[] {
  const choice = checkCommand(world, state, command);
  if (isRefused(choice)) return [choice];
  const turn = new TurnInProgress(world, state, observe);
  turn.applyAll(choice.effects);
  if (choice.to !== STAY) turn.enter(choice.to);
  if (world.eachTurn.length > 0) turn.applyAll(turnEvents(world));
  if (world.goal) turn.checkGoal();
  return turn.events;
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

/** The exit, alternative or use that the command would play, if it would be accepted. */
export function branchOf(world: World, state: GameState, command: Command): Branch | undefined {
  const choice = checkCommand(world, state, command);
  return isRefused(choice) ? undefined : choice;
}

const goRulesIn = memoised((world: World) => memoised((room: Room) => goRulesOf(world, exitsIn(world, room))));

/** Whether `legalCommands` gives the same in this room whatever the state, while play goes on. */
export function hasConstantCommands(world: World, room: Room): boolean {
  const isFree = ({ when, to }: Branch): boolean =>
    when === ALWAYS && (to === STAY || entryRule(world, to).guard === ALWAYS);
  return (
    world.items.size === 0 &&
    goRulesIn(world)(room).every(({ guard, branches }) => guard === ALWAYS && branches.every(isFree))
  );
}

/**
 * Every command that would be accepted now, under one of the words that do the same.
 * `carried` may leave out the items that can be neither used nor dropped.
 */
export function legalCommands(world: World, state: GameState, carried: Iterable<string> = state.carried): Command[] {
  const commands: Command[] = [];
  if (state.status !== 'playing') return commands;
  const offer = (rule: PlayRule): void => {
    const branch = firstBranch(state, rule);
    if (branch && mayEnter(world, state, branch)) commands.push(rule.command);
  };
  for (const rule of goRulesIn(world)(world.room(state.room))) offer(rule);
  if (world.items.size === 0) return commands;
  const nearby = itemsNearby(world, state);
  const holders = world.canDrop ? nearby.filter((id) => holderGuards(world).has(id)) : [];
  const ids = new Set(nearby);
  for (const id of carried) ids.add(id);
  for (const id of ids) {
    const item = world.items.get(id);
    if (!item) continue;
    const rules = itemRules(world, item);
    const isCarried = state.carried.has(id);
    if (!isCarried) offer(rules.take);
    for (const rule of rules.uses) offer(rule);
    if (!world.canDrop || !isCarried) continue;
    offer(rules.drop);
    for (const holder of holders) offer(putRule(world, item, world.items.get(holder)!));
  }
  return commands;
}
