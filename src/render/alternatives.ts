// Which of the exits that share a name is played, and which a player may be shown.

import { type GameState, holds } from '../engine/state.js';
import { type Exit, MAP_ACTION, roomOfExit, STAY, UNDEFINED_ROOM, type World } from '../model/world.js';
import { exitRule } from '../semantics/exit-rules.js';

/** The exits that share this one's name, in the order in which they are tried. */
export function alternativesOf(world: World, exit: Exit): readonly Exit[] {
  if (exit.alternative === undefined) return [exit];
  const exits = exit.index === MAP_ACTION ? world.actions : world.room(roomOfExit(world, exit.index)).exits;
  return exits.filter(({ name }) => name === exit.name);
}

/** The alternative that typing this exit's name would play, if any would be played. */
export function playedFor(world: World, state: GameState, exit: Exit): Exit | undefined {
  const isPassedOver = ({ to, alternative }: Exit): boolean => to === UNDEFINED_ROOM && alternative !== undefined;
  return alternativesOf(world, exit).find((each) => !isPassedOver(each) && holds(state, exitRule(world, each).guard));
}

/** Whether the player has been told of an exit. Of alternatives, that is the one that applies, or else the last. */
export function isListed(world: World, state: GameState, exit: Exit): boolean {
  if (!exit.detailed) return true;
  const played = playedFor(world, state, exit);
  const told = played ?? alternativesOf(world, exit).at(-1)!;
  if (exit.unlisted || told.unlisted || (told.hidden && !played)) return false;
  // Where the name leads nowhere just now, the way that it may come to lead is still on the map.
  return played && played.to !== STAY ? exit === played : !exit.hidden || exit === played;
}
