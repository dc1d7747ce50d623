/** What differs between a game with the basic rules and one with the full rules. */
export interface GameParts {
  readonly declarations: string;
  readonly flags: readonly string[];
  /** The objects and routines that come from the map. */
  readonly map: readonly string[];
  readonly state: string;
  readonly rules: string;
  /** What each thing takes of the story's first 64 KB, in bytes, and a little high. */
  readonly lowBytes: { readonly room: number; readonly item: number; readonly noun: number; readonly other: number };
  readonly notes: readonly string[];
}
