// What is to be typed, and what should come of it. It is all plain data, so it can be worked out on another thread.

import type { Verdict } from '../../../model/finding.js';

export interface GuidedStep {
  readonly kind: 'move' | 'take' | 'use' | 'other';
  /** The exit, the item that is taken, or else the whole command. */
  readonly name: string;
  /** The command as the program spells it, where its source tells. */
  readonly line?: string | undefined;
  /** To the questions that the command raises. */
  readonly answers?: readonly string[] | undefined;
  /** Rooms, by id. */
  readonly from: string;
  readonly to: string;
  /** An item that the player gets by it. Some games hand them out on a move. */
  readonly gains?: string | undefined;
  /** The game may end here. */
  readonly isLast?: boolean | undefined;
  /** It may go another way each time. */
  readonly isChancy?: boolean | undefined;
  /** The way may be shut by something that the map does not hold. */
  readonly mayBeShut?: boolean | undefined;
}

/** Steps from the start of play. */
export type GuidedRoute = readonly GuidedStep[];

export interface EndingRoute {
  readonly route: GuidedRoute;
  /** What the map or the source says is printed. */
  readonly words: readonly string[];
  /** The map stands by it, so that another ending is a fault. */
  readonly isCertain: boolean;
  /** The map has no walkthrough, and this is the best try: to take all that there is, and then to go for the win. */
  readonly isBestTry?: boolean;
}

export interface Routes {
  /** The answers to the questions that come before play, where the source tells them. */
  readonly opening?: readonly string[] | undefined;
  /** By room, what the source says there and nowhere else. */
  readonly arrivalWords?: ReadonlyMap<string, readonly string[]>;
  /** A few long routes that between them take every exit. */
  readonly tours: readonly GuidedRoute[];
  /** For each exit, a short route that ends with it. */
  readonly exits: readonly GuidedRoute[];
  /** The map has more exits than are tried. */
  readonly isCut: boolean;
  readonly win: EndingRoute | undefined;
  readonly loss: EndingRoute | undefined;
  readonly firstTake: GuidedRoute | undefined;
  readonly firstUse: GuidedRoute | undefined;
  /** The commands that the source ends the game on. */
  readonly quits: readonly string[];
}

export interface RoomWords {
  readonly id: string;
  readonly title: string;
  readonly descriptions: readonly string[];
}

export interface GuidedPlan {
  readonly start: string;
  /** The rooms that the routes pass, and their neighbours. */
  readonly rooms: readonly RoomWords[];
  /** The names of the start's exits, shut ones too. */
  readonly startExits: readonly string[];
  /** By id, the other names of each item. */
  readonly itemNames: ReadonlyMap<string, readonly string[]>;
  readonly verdict: Verdict;
  /** From the map alone. */
  readonly byMap: Routes;
  /** From a Python game's plays on paper, which know its own commands and questions. */
  readonly onPaper: Routes | undefined;
}

export const exitKeyOf = ({ from, name, to }: GuidedStep): string => JSON.stringify([from, name, to]);

export const isUse = (line: string): boolean => /^use /i.test(line);
