import type { Room } from '../../model/world.js';

/** What differs between a story with the basic rules and one with the full rules. */
export interface StoryParts {
  /** The lines of each special passage, by its name. One with none is left out. */
  readonly special: Readonly<Record<string, readonly string[]>>;
  room(room: Room): string;
}
