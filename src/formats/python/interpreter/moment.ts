/** A stretch of code that may or may not run: the body of a loop, or a branch that was not decided. */
export interface Stretch {
  readonly parent: Stretch | undefined;
  /** Whether more than the inventory decides if it runs. */
  readonly isChancy: boolean;
  isOver: boolean;
}

/** A point in the trace. Data is changed in place only at the moment of its making, which is the game's set-up. */
export interface Moment {
  readonly stretch: Stretch;
  readonly inputsRead: number;
}
