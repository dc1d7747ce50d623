// Puts what the rules did into words.

import { directionOf } from '../model/directions.js';
import type { Exit, World } from '../model/world.js';
import type { Command, RefusalReason } from '../semantics/command.js';
import { countOf, quote } from '../util/text.js';
import type { GameEvent } from './events.js';
import { fillIn } from './fill-in.js';
import { type ItemCommand, secondNounOf } from './format-command.js';
import type { Game } from './game.js';
import { type Paragraph, paragraph } from './output.js';
import { currentExit, itemsInSight } from './sight.js';
import type { GameState } from './state.js';
import { describeChanges, describeCounters, describeRoom, placeIn, theTitleOf, titleOf } from './view.js';
import { GIVING_VERBS } from './words.js';

export { NOTHING_SPECIAL } from './view.js';

export const NO_WAY = "You can't go that way.";
export const NOT_READY = "You aren't ready to go there yet.";
export const NOT_NOW = "You can't do that now.";
const NO_EFFECT = 'Nothing happens.';
export const NO_DROPPING = 'There is no need to drop anything: you can carry it all.';
export const NOT_HERE = "You don't see that here.";
export const GAME_OVER = 'The game is over. Type "restart" to play again, or "quit".';
export const PLAY_AGAIN = paragraph('question', 'Play again? (yes or no)');

/** What the player is told at an exit whose condition fails, if its author wrote nothing. */
export function wordsAtShutExit({ name, toId, hidden, unlisted }: Exit): string {
  if (unlisted) return directionOf(name) ? NO_WAY : NO_EFFECT;
  if (toId === undefined) return NOT_NOW;
  return hidden ? NO_WAY : 'That way is shut.';
}

function exitRefusal(world: World, state: GameState, name: string, reason: RefusalReason): string {
  const exit = currentExit(world, state, name);
  if (exit === undefined) return NO_WAY;
  if (reason !== 'undefined-room' || exit.toId === undefined) return wordsAtShutExit(exit);
  return `${NO_WAY} It leads to ${quote(exit.toId)}, which is not in the map.`;
}

/** A second noun that is in sight, but that its own `when` bars, speaks for itself. */
function wordsOfAbsentOther(world: World, state: GameState, other: string): string {
  if (!itemsInSight(world, state).includes(other)) return NOT_HERE;
  const { blocked } = world.items.get(other)!;
  return blocked ? fillIn(world, state, blocked) : `You can't get at ${theTitleOf(world, other, state)} now.`;
}

/** A map does not say who is a person, so the words suit a door as well as a troll. */
export function wordsOfUnwanted(world: World, state: GameState, verb: string, item: string, other: string): string {
  const [gift, receiver] = [item, other].map((id) => theTitleOf(world, id, state));
  return `You ${verb === 'show' ? verb : 'offer'} ${gift} to ${receiver}, but nothing comes of it.`;
}

function itemRefusal(world: World, state: GameState, command: ItemCommand, reason: RefusalReason): string {
  const other = secondNounOf(command)!;
  switch (reason) {
    case 'not-here':
      return state.carried.has(command.item) ? 'You already have that.' : NOT_HERE;
    case 'fixed':
      return command.verb === 'take' ? "You can't take that." : "You can't part with that.";
    case 'undefined-room':
      return 'Nothing happens: it leads to a room that is not in the map.';
    case 'blocked':
      return `You can't ${(command.verb === 'use' && command.word) || command.verb} that now.`;
    case 'hands-full':
      return world.carryLimit === 0 ? "You can't carry anything." : "You can't carry any more. Drop something first.";
    case 'no-dropping':
      return NO_DROPPING;
    case 'not-carried':
      return "You aren't carrying that.";
    case 'other-not-here':
      return wordsOfAbsentOther(world, state, other);
    case 'not-a-holder':
      return `You can't put anything in or on ${theTitleOf(world, other, state)}.`;
    case 'holder-shut':
      return world.items.get(other)!.holds === 'in'
        ? `You can't put anything in ${theTitleOf(world, other, state)} while it is shut.`
        : `You can't put anything ${placeIn(world, other, state)} now.`;
    default: {
      const verb = (command.verb === 'use' && command.on !== undefined && command.word) || '';
      return GIVING_VERBS.includes(verb) ? wordsOfUnwanted(world, state, verb, command.item, other) : NO_EFFECT;
    }
  }
}

export function wordsOfRefusal(world: World, state: GameState, command: Command, reason: RefusalReason): string {
  if (reason === 'game-over') return GAME_OVER;
  if (reason === 'not-ready') return NOT_READY;
  if (command.verb === 'go') return exitRefusal(world, state, command.exit, reason);
  return itemRefusal(world, state, command, reason);
}

/** The last words of a game that is over, and none for one that is not. */
export function describeEnding(world: World, { state, moves }: Game): Paragraph[] {
  const closing = (words: string): string => [words, ...describeCounters(world, state)].join(' ');
  if (state.status === 'won') return [paragraph('won', closing(`You win! You took ${countOf(moves, 'move')}.`))];
  return state.status === 'lost' ? [paragraph('lost', closing('You lose.')), PLAY_AGAIN] : [];
}

function describeArrival(world: World, state: GameState, events: readonly GameEvent[]): Paragraph[] {
  const loss = events.find(({ type }) => type === 'lost');
  const hasOwnWords = loss?.type === 'lost' && (loss.by === 'effect' || Boolean(loss.message));
  // A win room's description tells of the victory, which a player who fell on its threshold has not had.
  const isFalseVictory = world.room(state.room).type === 'win' && hasOwnWords;
  return describeRoom(world, state).filter(({ kind }) => kind === 'room' || !isFalseVictory);
}

/** Tells of a turn's events in the order in which they came, but for its ending. */
export function narrateEvents(
  world: World,
  before: GameState,
  state: GameState,
  events: readonly GameEvent[],
): Paragraph[] {
  const title = (id: string): string => titleOf(world, id, state);
  const paragraphs: Paragraph[] = [];
  const say = (text: string | undefined): void => {
    if (text) paragraphs.push(paragraph('message', text));
  };
  const untold = new Set([...state.carried].filter((id) => !before.carried.has(id)));
  let gifts: string[] = [];
  let kept: string | undefined;
  events.forEach((event, at) => {
    if (event.type === 'said') say(event.message);
    else if (event.type === 'entered') paragraphs.push(...describeArrival(world, state, events));
    else if (event.type === 'dropped') {
      const { item, holder } = event;
      // An event has handed it back, so the drop came to nothing.
      if (state.carried.has(item)) kept = item;
      else if (holder === undefined) say(`Dropped: ${title(item)}.`);
      else say(`You put ${theTitleOf(world, item, state)} ${placeIn(world, holder, state)}.`);
    } else if (event.type === 'took') {
      untold.delete(event.item);
      say(`Taken: ${title(event.item)}.`);
    } else if (event.type === 'given') {
      if (untold.delete(event.item)) gifts.push(title(event.item));
      if (events[at + 1]?.type === 'given' || gifts.length === 0) return;
      say(`You now have: ${gifts.join(', ')}.`);
      gifts = [];
    }
  });
  if (kept !== undefined) say(`You still have ${theTitleOf(world, kept, state)}.`);
  return paragraphs;
}

/** Tells of what has changed in the room that the player stayed in, and of any ending. */
export function narrateOutcome(world: World, before: GameState, game: Game, events: readonly GameEvent[]): Paragraph[] {
  const hasMoved = events.some(({ type }) => type === 'entered');
  const lastWords = events.flatMap((event) =>
    'by' in event && event.message ? [paragraph('message', event.message)] : [],
  );
  return [
    ...(hasMoved ? [] : describeChanges(world, before, game.state)),
    ...lastWords,
    ...describeEnding(world, game),
  ];
}

/** Tells of an accepted command, or of the start of a game, which led from `before` to `game`. */
export function narrate(world: World, before: GameState, game: Game, events: readonly GameEvent[]): Paragraph[] {
  const paragraphs = [
    ...narrateEvents(world, before, game.state, events),
    ...narrateOutcome(world, before, game, events),
  ];
  return paragraphs.length > 0 ? paragraphs : [paragraph('message', 'Done.')];
}
