// The way that `/walk` takes.

import { commandsOf, findRoute } from '../../analyze/graph/routes.js';
import { isUnconditional } from '../../analyze/unconditional/verdict.js';
import type { GameEvent } from '../../engine/events.js';
import { branchOf, step } from '../../engine/reducer.js';
import { type GameState, holds } from '../../engine/state.js';
import { withImpassablePuzzlesShut } from '../../model/redirect.js';
import { exitAt, roomOfExit, STAY, type World } from '../../model/world.js';
import { playedFor } from '../../render/alternatives.js';
import { isDeadly } from '../../render/needs.js';
import type { Command } from '../../semantics/command.js';
import { exitsIn, goRulesOf } from '../../semantics/exit-rules.js';
import { namesIn } from '../../semantics/mentions.js';
import { entryRule } from '../../semantics/turn-rules.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';

/** Without this a clock, which makes every step a new state, would use up the search near the player. */
const MAX_STATES_PER_ROOM = 32;
const MAX_STEPS = 30_000;
/** Each step copies a byte for each room. */
const MAX_BYTES_COPIED = 2 ** 27;

interface Trail {
  readonly state: GameState;
  readonly last?: { readonly command: Command; readonly from: Trail };
}

function commandsAlong(trail: Trail): Command[] {
  const commands: Command[] = [];
  for (let { last } = trail; last; last = last.from.last) commands.push(last.command);
  return commands.reverse();
}

/** Whether a move kills the player, other than by entering a lose room, which is there for them to walk to. */
export const isFatal = (events: readonly GameEvent[]): boolean =>
  events.some((event) => event.type === 'lost' && event.by !== 'room');

/** A breadth-first search that plays each exit, so that it meets whatever events change on the way. */
function searchByPlaying(world: World, first: GameState, goal: number): Command[] | undefined {
  const watched = [...namesIn(world, 'visited')].map(world.indexOf);
  const keyOf = ({ room, visited, requiredLeft, counters, flags, carried, gone, placed }: GameState): string => {
    const sets = [flags, carried, gone, placed].map((some) => [...some].sort());
    return JSON.stringify([room, watched.map((each) => visited[each]), requiredLeft, counters, sets]);
  };
  const seen = new Set([keyOf(first)]);
  const statesIn = new Uint8Array(world.roomIds.length);
  let stepsLeft = Math.min(MAX_STEPS, MAX_BYTES_COPIED / statesIn.length);
  const queue: Trail[] = [{ state: first }];
  for (const from of queue) {
    for (const { command } of goRulesOf(world, exitsIn(world, world.room(from.state.room)))) {
      const to = branchOf(world, from.state, command)?.to ?? STAY;
      if (to === STAY || statesIn[to] === MAX_STATES_PER_ROOM) continue;
      if (--stepsLeft < 0) return undefined;
      const { state, events } = step(world, from.state, command);
      const trail = { state, last: { command, from } };
      if (state.room === goal && !isFatal(events)) return commandsAlong(trail);
      const key = keyOf(state);
      if (state.status !== 'playing' || seen.has(key)) continue;
      seen.add(key);
      statesIn[to]!++;
      queue.push(trail);
    }
  }
  return undefined;
}

function whyClosed(world: World, state: GameState, index: number, to: number): string | undefined {
  if (world.exitHasLogic[index] === 1) {
    const played = playedFor(world, state, exitAt(world, index));
    if (played && isDeadly(world, played)) return 'loses the game';
    if (played?.index !== index) return 'is locked';
  }
  const { hazard } = entryRule(world, to);
  return hazard && !holds(state, hazard.unless) ? 'leads into a hazard' : undefined;
}

/** The shortest route whose exits are open now. It may yet be cut short by what happens on the way. */
function routeAsThingsStand(world: World, state: GameState, goal: number): Command[] {
  const isGoal = (room: number): boolean => room === goal;
  const open = findRoute(world, state.room, isGoal, (exit, to) => !whyClosed(world, state, exit, to));
  if (open) return commandsOf(world, open.exits);
  const name = quote(world.roomIds[goal]!);
  for (const exit of findRoute(world, state.room, isGoal)?.exits ?? []) {
    const why = whyClosed(world, state, exit, world.exitTargets[exit]!);
    if (why === undefined) continue;
    const where = `${quote(exitAt(world, exit).name)} from ${quote(world.roomIds[roomOfExit(world, exit)]!)}`;
    throw new UserError(`No open way leads to ${name}: ${where} ${why}. "/goto" jumps there.`);
  }
  throw new UserError(`No way leads from here to ${name}. "/goto" jumps there.`);
}

/** Exits alone, and only those that lead to a room. Throws a `UserError` that says what is in the way. */
export function routeTo(world: World, state: GameState, goal: number): Command[] {
  const played = isUnconditional(world) ? undefined : searchByPlaying(withImpassablePuzzlesShut(world), state, goal);
  return played ?? routeAsThingsStand(world, state, goal);
}
