// What an IFM file declares, with its amendments applied.
import type { Direction } from '../../model/directions.js';
import type { Span } from '../../model/finding.js';

/** A mention by tag, `last`, `it` or `them`. */
export interface IfmMention<Target> {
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
  readonly items: IfmMention<IfmItem>[];
  /** It is every item except those. */
  isAll: boolean;
}

export interface Prerequisites {
  readonly need: IfmMention<IfmItem>[];
  readonly after: IfmMention<IfmTask>[];
  readonly before: IfmMention<IfmTask>[];
}

/** What a passage, or a room from every side, asks of the player. */
export interface IfmBarrier extends Prerequisites {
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

export interface IfmRoom extends Declaration, IfmBarrier {
  readonly stubs: Set<Direction>;
  /** The link that `dir` makes, from the room by which this one is placed. */
  link?: IfmPassage;
}

export interface IfmPassage extends IfmBarrier {
  readonly kind: 'link' | 'join';
  at: Span;
  from: IfmMention<IfmRoom>;
  readonly to: IfmMention<IfmRoom>;
  steps: IfmStep[];
  go?: Direction;
  readonly commandsThere: string[];
  readonly commandsBack: string[];
  readonly marks: Set<'oneway' | 'hidden' | 'nopath' | 'nolink'>;
}

export interface IfmItem extends Declaration, Prerequisites {
  /** Undefined if it is carried from the start. */
  room: IfmMention<IfmRoom> | undefined;
  isHidden?: boolean;
}

export interface IfmTask extends Declaration {
  /** Undefined if it can be done anywhere. */
  room: IfmMention<IfmRoom> | undefined;
  readonly need: IfmMention<IfmItem>[];
  readonly after: IfmMention<IfmTask>[];
  readonly get: IfmMention<IfmItem>[];
  readonly give: IfmMention<IfmItem>[];
  readonly lose: IfmMention<IfmItem>[];
  readonly drop: ItemChoice;
  readonly until: IfmMention<IfmTask>[];
  readonly do: IfmMention<IfmTask>[];
  readonly commands: string[];
  dropRoom?: IfmMention<IfmRoom>;
  goto?: IfmMention<IfmRoom>;
  follow?: IfmMention<IfmTask>;
  isIgnored?: boolean;
}

export interface IfmFile {
  title?: string;
  /** The last room marked `start`. */
  start?: IfmMention<IfmRoom>;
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
export function targetsOf<Target>(mentions: readonly IfmMention<Target>[]): Target[] {
  return [...new Set(mentions.map(({ target }) => target))].filter((target) => target !== undefined);
}
