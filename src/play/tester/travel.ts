// `/goto`, `/walk` and `/give`.

import { commandsOf, findRoute } from '../../analyze/graph/routes.js';
import type { Coverage } from '../../analyze/play-coverage.js';
import { type Game, type Reply, withProgress } from '../../engine/game.js';
import { type Paragraph, paragraph } from '../../engine/output.js';
import { arrive, gateAt, perform } from '../../engine/perform.js';
import { copyState, type GameState, holds } from '../../engine/state.js';
import { describeChanges, describeRoom, titleOf } from '../../engine/view.js';
import { Ending, exitAt, roomOfExit, type World } from '../../model/world.js';
import { formatRoute } from '../../report/wording.js';
import type { Command } from '../../semantics/command.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { entryRule } from '../../semantics/turn-rules.js';
import { countOf, quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { Session } from '../session.js';
import { itemMeant, roomMeant, type TesterCommand } from './command.js';

interface Traveller {
  readonly session: Session;
  readonly coverage: Coverage;
}

/** Plays a command as a player would who knows the answer to any puzzle in its way. */
export function performKnowingly(world: World, game: Game, command: Command): Reply {
  const gate = command.verb === 'go' ? gateAt(world, game, command.exit) : undefined;
  return perform(world, gate ? withProgress(game, gate.puzzle, { solved: true }) : game, command);
}

/** Puts the player in a room without entering it: no hazard strikes and no game ends, so any room can be inspected. */
export function jumpTo(session: Session, room: number): Paragraph[] {
  const { world, game } = session;
  const state: GameState = { ...copyState(game.state), room, status: 'playing' };
  if (state.visited[room] === 0 && world.isRequired[room] === 1) state.requiredLeft--;
  state.visited[room] = 1;
  const arrival = arrive(world, { ...game, state, pending: undefined });
  session.setGame(arrival.game, { isAssisted: true });
  const { type } = world.room(room);
  const remarks = type === 'normal' ? [] : [paragraph('notice', `A player who walks in here ${type}s the game.`)];
  return [...describeRoom(world, state), ...remarks, ...arrival.passages];
}

function whyClosed(world: World, state: GameState, exit: number, to: number): string | undefined {
  if (world.exitHasLogic[exit] === 1 && !holds(state, exitRule(world, exitAt(world, exit)).guard)) return 'is locked';
  const { hazard } = entryRule(world, to);
  return hazard && !holds(state, hazard.unless) ? 'leads into a hazard' : undefined;
}

function routeTo(world: World, state: GameState, goal: number): number[] {
  const isGoal = (room: number): boolean => room === goal;
  const open = findRoute(world, state.room, isGoal, (exit, to) => !whyClosed(world, state, exit, to));
  if (open) return open.exits;
  const name = quote(world.roomIds[goal]!);
  for (const exit of findRoute(world, state.room, isGoal)?.exits ?? []) {
    const why = whyClosed(world, state, exit, world.exitTargets[exit]!);
    if (why === undefined) continue;
    const where = `${quote(exitAt(world, exit).name)} from ${quote(world.roomIds[roomOfExit(world, exit)]!)}`;
    throw new UserError(`No open way leads to ${name}: ${where} ${why}. "/goto" jumps there.`);
  }
  throw new UserError(`No way leads from here to ${name}. "/goto" jumps there.`);
}

function walk(tester: Traveller, goal: number): Paragraph[] {
  const { session, coverage } = tester;
  const { world, game: start } = session;
  if (start.state.status !== 'playing' || world.endings[start.state.room] !== Ending.none) {
    throw new UserError('No walk leads on from an ending. Type "undo" or "restart", or jump with "/goto".');
  }
  if (goal === start.state.room) throw new UserError('You are there already.');
  const walked: string[] = [];
  let last: Reply = { game: start, passages: [] };
  let stop: readonly Paragraph[] = [];
  for (const command of commandsOf(world, routeTo(world, start.state, goal))) {
    const next = performKnowingly(world, last.game, command);
    if (next.game.moves === last.game.moves) {
      stop = next.passages;
      break;
    }
    coverage.record(world, last.game, next.game, command);
    if (command.verb === 'go') walked.push(command.exit);
    last = next;
  }
  session.setGame(last.game, { isAssisted: true });
  const told =
    walked.length === 0
      ? []
      : [paragraph('notice', `You walk ${countOf(walked.length, 'move')}: ${formatRoute(walked)}.`)];
  return [...told, ...last.passages, ...stop];
}

function give(session: Session, item: string): Paragraph[] {
  const { world, game } = session;
  if (game.state.carried.has(item)) throw new UserError('You already have that.');
  const state = copyState(game.state);
  state.gone.delete(item);
  state.carried.add(item);
  session.setState(state);
  return [paragraph('notice', `You now have: ${titleOf(world, item)}.`), ...describeChanges(world, game.state, state)];
}

export function travelCommands(tester: Traveller): TesterCommand[] {
  const { session } = tester;
  const rooms = (): readonly string[] => session.world.roomIds;
  return [
    {
      name: '/goto',
      usage: '/goto ROOM',
      help: 'jump to a room',
      choices: rooms,
      run: (room) => jumpTo(session, roomMeant(session.world, room)),
    },
    {
      name: '/walk',
      usage: '/walk ROOM',
      help: 'walk to a room by the shortest open way',
      choices: rooms,
      run: (room) => walk(tester, roomMeant(session.world, room)),
    },
    {
      name: '/give',
      usage: '/give ITEM',
      help: 'put an item in your hands',
      choices: () => [...session.world.items.keys()],
      run: (item) => give(session, itemMeant(session.world, item)),
    },
  ];
}
