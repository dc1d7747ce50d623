// What an IFM file declares, with its amendments applied.
import type { Direction } from '../../model/directions.js';
import type { Span } from '../../model/finding.js';

/** A mention by tag, `last`, `it` or `them`. */
export interface Mention<Target> {
  readonly at: Span;
  /** Undefined until the whole file is read, and for good if no such tag is defined. */
  target: Target | undefined;
}

export interface IfmStep {
  readonly direction: Direction;
  readonly count: number;
}

/** The items of `leave` or `drop`. */
export interface ItemChoice {
  readonly items: Mention<IfmItem>[];
  /** It is every item except those. */
  isAll: boolean;
}

export interface Prerequisites {
  readonly need: Mention<IfmItem>[];
  readonly after: Mention<IfmTask>[];
  readonly before: Mention<IfmTask>[];
}

/** What a passage, or a room from every side, asks of the player. */
export interface Barrier extends Prerequisites {
  readonly leave: ItemChoice;
}

export interface Declaration {
  readonly name: string;
  readonly at: Span;
  readonly notes: string[];
  tag?: string;
  score?: number;
  finish?: Span;
}

export interface IfmRoom extends Declaration, Barrier {
  readonly stubs: Set<Direction>;
  /** The link that `dir` makes, from the room by which this one is placed. */
  link?: IfmPassage;
}

export interface IfmPassage extends Barrier {
  readonly kind: 'link' | 'join';
  at: Span;
  from: Mention<IfmRoom>;
  readonly to: Mention<IfmRoom>;
  steps: IfmStep[];
  go?: Direction;
  readonly commandsThere: string[];
  readonly commandsBack: string[];
  readonly marks: Set<'oneway' | 'hidden' | 'nopath' | 'nolink'>;
}

export interface IfmItem extends Declaration, Prerequisites {
  /** Undefined if it is carried from the start. */
  room: Mention<IfmRoom> | undefined;
  isHidden?: boolean;
}

export interface IfmTask extends Declaration {
  /** Undefined if it can be done anywhere. */
  room: Mention<IfmRoom> | undefined;
  readonly need: Mention<IfmItem>[];
  readonly after: Mention<IfmTask>[];
  readonly get: Mention<IfmItem>[];
  readonly give: Mention<IfmItem>[];
  readonly lose: Mention<IfmItem>[];
  readonly drop: ItemChoice;
  readonly until: Mention<IfmTask>[];
  readonly do: Mention<IfmTask>[];
  readonly commands: string[];
  dropRoom?: Mention<IfmRoom>;
  goto?: Mention<IfmRoom>;
  follow?: Mention<IfmTask>;
  isIgnored?: boolean;
}

export interface IfmFile {
  title?: string;
  /** The last room marked `start`. */
  start?: Mention<IfmRoom>;
  readonly rooms: IfmRoom[];
  readonly items: IfmItem[];
  readonly tasks: IfmTask[];
  readonly passages: IfmPassage[];
  /** The keywords met that only steer IFM's own drawing or walkthrough. */
  readonly hints: Set<string>;
  /** Attributes of a link, on a room that has none. */
  readonly idle: { readonly word: string; readonly at: Span }[];
}

/** Those that are defined, each once. */
export function targetsOf<Target>(mentions: readonly Mention<Target>[]): Target[] {
  return [...new Set(mentions.map(({ target }) => target))].filter((target) => target !== undefined);
}
