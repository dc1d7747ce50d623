import { NO_WAY, NOT_READY } from '../../../engine/narrate.js';

/** The rules of classic play that earn points, with what students see each called. */
export const MARKED_RULES = {
  'start-room': 'Begins in "start", on the map that it is given',
  description: "Prints the room's description on each turn, as it is written",
  'nothing-else': 'Prints nothing that the rules do not ask for',
  prompt: 'Prompts with "> "',
  'follow-exit': 'Follows an exit to the room that it names',
  'any-exit': 'Follows an exit of any name, and one that leads back to its own room',
  'exact-command': 'Takes only the exact name of an exit as a command',
  'unknown-command': 'Stays in the room after a line that is no exit',
  'unknown-command-words': `Answers such a line with "${NO_WAY}" and an empty line`,
  'not-ready': 'Bars a win room while a required room is unvisited',
  'count-once': 'Counts a required room once, however often it is entered',
  'not-ready-words': `Bars it with "${NOT_READY}" and an empty line`,
  ready: 'Bars only a win room, and only until every required room is visited',
  'win-ends': 'Ends in a win room',
  'lose-ends': 'Ends in a lose room',
  'exit-status': 'Exits with status 0 after an ending',
  'keep-playing': 'Plays on until an ending, in a long game and in a dead end',
  'no-file-written': 'Writes no file',
} as const;

export type MarkedRule = keyof typeof MARKED_RULES;

export interface Breach {
  readonly rule: MarkedRule;
  /** What the program did, in a sentence. */
  readonly message: string;
  /** The turn of the script that shows it, if one does. */
  readonly turn?: number | undefined;
  /** It does not count if this rule is broken too, since that would explain it. */
  readonly unless?: MarkedRule | undefined;
  /** Whether the program crashed, hung or left. */
  readonly hasStopped?: boolean | undefined;
}

/** What one play showed. It says nothing of a rule that is in neither. */
export interface RulesShown {
  readonly kept: ReadonlySet<MarkedRule>;
  readonly breaches: readonly Breach[];
}
