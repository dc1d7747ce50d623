// Puts what the rules did into words.

import type { Exit, World } from '../model/world.js';
import type { Command, RefusalReason } from '../semantics/command.js';
import { countOf, quote } from '../util/text.js';
import type { GameEvent } from './events.js';
import type { Game } from './game.js';
import { type Paragraph, paragraph } from './output.js';
import type { GameState } from './state.js';
import { describeChanges, describeRoom, titleOf } from './view.js';

export const NO_WAY = "You can't go that way.";
export const NOT_READY = "You aren't ready to go there yet.";
export const NOT_NOW = "You can't do that now.";
export const NOTHING_SPECIAL = 'You see nothing special about it.';
export const NOT_HERE = "You don't see that here.";
export const GAME_OVER = 'The game is over. Type "restart" to play again, or "quit".';
export const PLAY_AGAIN = paragraph('question', 'Play again? (yes or no)');

/** What the player is told at an exit whose condition fails, if its author wrote nothing. */
export function wordsAtShutExit({ toId, hidden }: Exit): string {
  if (toId === undefined) return NOT_NOW;
  return hidden ? NO_WAY : 'That way is shut.';
}

function exitRefusal(world: World, state: GameState, name: string, reason: RefusalReason): string {
  const exit = world.room(state.room).exits.find((each) => each.name === name);
  if (exit === undefined) return NO_WAY;
  if (reason !== 'undefined-room' || exit.toId === undefined) return wordsAtShutExit(exit);
  return `${NO_WAY} It leads to ${quote(exit.toId)}, which is not in the map.`;
}

export function wordsOfRefusal(world: World, state: GameState, command: Command, reason: RefusalReason): string {
  if (reason === 'game-over') return GAME_OVER;
  if (reason === 'not-ready') return NOT_READY;
  if (command.verb === 'go') return exitRefusal(world, state, command.exit, reason);
  if (reason === 'not-here') return state.carried.has(command.item) ? 'You already have that.' : NOT_HERE;
  if (reason === 'fixed') return "You can't take that.";
  if (reason === 'undefined-room') return 'Nothing happens: it leads to a room that is not in the map.';
  return reason === 'blocked' ? `You can't ${command.verb} that now.` : 'Nothing happens.';
}

/** The last words of a game that is over, and none for one that is not. */
export function describeEnding({ state, moves }: Game): Paragraph[] {
  if (state.status === 'won') return [paragraph('won', `You win! You took ${countOf(moves, 'move')}.`)];
  return state.status === 'lost' ? [paragraph('lost', 'You lose.'), PLAY_AGAIN] : [];
}

function wordsOfEvent(world: World, state: GameState, event: GameEvent): Paragraph[] {
  if (event.type === 'dropped') return [paragraph('message', `Dropped: ${titleOf(world, event.item)}.`)];
  if (event.type === 'took') return [paragraph('message', `Taken: ${titleOf(world, event.item)}.`)];
  if (event.type !== 'entered') return event.message ? [paragraph('message', event.message)] : [];
  const { type, hazard } = world.room(event.room);
  // A win room's description tells of the victory, which a player who fell to its hazard has not had.
  const isFalseVictory = type === 'win' && state.status === 'lost' && Boolean(hazard?.message);
  return describeRoom(world, state).filter(({ kind }) => kind === 'room' || !isFalseVictory);
}

function describeGifts(world: World, before: GameState, now: GameState, events: readonly GameEvent[]): Paragraph[] {
  if (events.some(({ type }) => type === 'took')) return [];
  const titles = [...now.carried].filter((id) => !before.carried.has(id)).map((id) => titleOf(world, id));
  return titles.length === 0 ? [] : [paragraph('message', `You now have: ${titles.join(', ')}.`)];
}

/** Tells of an accepted command, or of the start of a game, which led from `before` to `game`. */
export function narrate(world: World, before: GameState, game: Game, events: readonly GameEvent[]): Paragraph[] {
  const { state } = game;
  const wordsOf = (...types: GameEvent['type'][]): Paragraph[] =>
    events.filter(({ type }) => types.includes(type)).flatMap((event) => wordsOfEvent(world, state, event));
  const hasMoved = events.some(({ type }) => type === 'entered');
  const passages = [
    ...wordsOf('took', 'said'),
    ...describeGifts(world, before, state, events),
    ...(hasMoved ? wordsOf('entered') : describeChanges(world, before, state)),
    ...wordsOf('won', 'lost'),
    ...describeEnding(game),
  ];
  return passages.length > 0 ? passages : [paragraph('message', 'Done.')];
}
