// `/goto` and `/walk`.

import type { Coverage } from '../../analyze/play-coverage.js';
import { jump, performKnowingly } from '../../engine/assist.js';
import { formatCommand } from '../../engine/format-command.js';
import type { Reply } from '../../engine/game.js';
import { type Paragraph, paragraph } from '../../engine/output.js';
import { step } from '../../engine/reducer.js';
import { Ending } from '../../model/world.js';
import type { Session } from '../../session/session.js';
import { countOf, quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { roomMeant, type TesterCommand } from './command.js';
import { type MarkedRoute, sumUp } from './marked-route.js';
import { isFatal, routeTo } from './walk-route.js';

interface Traveller {
  readonly session: Session;
  readonly coverage: Coverage;
  readonly route: MarkedRoute;
}

export function jumpTo(session: Session, room: number): readonly Paragraph[] {
  const { game, paragraphs } = jump(session.world, session.game, room);
  session.setGame(game, { isAssisted: true });
  return paragraphs;
}

function walk(tester: Traveller, goal: number): Paragraph[] {
  const { session, coverage, route } = tester;
  const { world, game: start } = session;
  if (start.state.status !== 'playing' || world.endings[start.state.room] !== Ending.none) {
    throw new UserError('No walk leads on from an ending. Type "undo" or "restart", or jump with "/goto".');
  }
  if (goal === start.state.room) throw new UserError('You are there already.');
  const walked: string[] = [];
  const rooms = [start.state.room];
  // What events say on the way may be all that tells of a change, such as that the lamp has gone out.
  const hasEvents = world.eachTurn.length + world.eventRooms.length > 0;
  const heard: Paragraph[] = [];
  let last: Reply = { game: start, paragraphs: [] };
  let stop: readonly Paragraph[] = [];
  for (const command of routeTo(world, start.state, goal)) {
    const name = formatCommand(world, last.game.state.room, command);
    if (world.form === 'full' && isFatal(step(world, last.game.state, command).events)) {
      stop = [paragraph('warning', `You stop here, since ${quote(name)} would lose the game.`)];
      break;
    }
    const next = performKnowingly(world, last.game, command);
    if (next.game.moves === last.game.moves) {
      stop = next.paragraphs;
      break;
    }
    coverage.record(world, last.game, next.game, command);
    walked.push(name);
    rooms.push(next.game.state.room);
    if (hasEvents) heard.push(...last.paragraphs.filter(({ kind }) => kind === 'message'));
    last = next;
  }
  session.setGame(last.game, { isAssisted: true });
  if (walked.length > 0) route.mark(last.game.state, rooms);
  const told =
    walked.length === 0 ? [] : [paragraph('notice', `You walk ${countOf(walked.length, 'move')}: ${sumUp(walked)}.`)];
  return [...told, ...heard, ...last.paragraphs, ...stop];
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
  ];
}
