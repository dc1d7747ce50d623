import * as dialogue from '../engine/dialogue.js';
import { recordTurn, type TurnRecord } from '../engine/turn-record.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { type AdventureMap, contentsOf } from './adventure-map.js';

/** One moment of a game, with the fields of a line of `mapkit play --jsonl`. It never changes. */
export type Turn = TurnRecord;

const games = new WeakMap<Turn, { readonly world: World; readonly reply: dialogue.Reply }>();

function turnOf(world: World, reply: dialogue.Reply): Turn {
  const turn = recordTurn(world, reply.game, reply.paragraphs);
  games.set(turn, { world, reply });
  return turn;
}

/** The first turn of a game. Throws a `UserError` if the map's verdict is `invalid`. */
export function startGame(map: AdventureMap, options: dialogue.GameOptions = {}): Turn {
  const world = contentsOf(map).world();
  if (world === undefined || world.start === UNDEFINED_ROOM) {
    throw new UserError(`${quote(map.file)} cannot be played; validate() says why.`, 1);
  }
  return turnOf(world, dialogue.startGame(world, options));
}

/** The turn that follows a typed line. Any earlier turn can be stepped from again. */
export function step(turn: Turn, line: string): Turn {
  const found = games.get(turn);
  if (!found) throw new TypeError('Expected a turn from "startGame(…)" or "step(…)", not a copy of one.');
  const { world, reply } = found;
  return turnOf(world, dialogue.respond(world, reply.game, line, reply.recall));
}
