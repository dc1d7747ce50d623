import { NO_WAY, NOT_READY } from '../../engine/narrate.js';

/** What an engine must do, by the ids that reports use. */
export const CRITERIA = {
  description: "Each turn prints the room's description as it is written, a newline, and nothing else.",
  prompt: 'The prompt is "> ", printed before each line is read.',
  'follow-exit': 'An exit of this room takes the player to the room that it names.',
  'exact-command': 'A command is an exit only if it is spelt exactly so: no trimming, no case folding, no verbs.',
  'unknown-command': `A line that is not an exit of this room gets "${NO_WAY}", an empty line, and the room again.`,
  'not-ready': 'A win room cannot be entered while a required room is unvisited.',
  'count-once': 'A required room counts once, however often it is entered.',
  'not-ready-words': `A win room tried too early gets "${NOT_READY}", an empty line, and the room again.`,
  ready: 'Only a win room is ever barred, and only until every required room has been visited.',
  ending: 'A win or lose room ends the program, with no further word.',
  'exit-status': 'After an ending the program exits with status 0.',
  'keep-playing': 'The game goes on until a win or lose room is entered.',
  'read-only': 'The program only reads the map file.',
  'time-limit': 'The program answers within the time limit.',
  'output-limit': 'The program does not print without end.',
} as const;

export type Criterion = keyof typeof CRITERIA;

export interface Diagnosis {
  readonly rule: Criterion;
  /** What the program did, in a sentence. */
  readonly message: string;
}
