// What a Twine story's map stands for, so that findings can speak of passages, links and variables.
import type { Span } from '../model/finding.js';
import type { OpaquePart } from './opaque.js';

/** `end` is an ending that neither wins nor loses. */
export type EndingKind = 'win' | 'lose' | 'end';

export interface StoryEnding {
  readonly room: string;
  readonly kind: EndingKind;
  /** Whether reaching it makes the story `winnable`. */
  readonly isGoal: boolean;
  readonly span: Span;
  /** For one that is shown only under a condition: the exit that stands for it, which is open while it is shown. */
  readonly exit?: string | undefined;
}

export interface StoryPassage {
  /** The passage's name, which is its room's id. */
  readonly room: string;
  readonly span: Span;
  readonly endings: readonly StoryEnding[];
  /** It has no link of its own and is no ending. */
  readonly isStop: boolean;
  /** It has a link that undoes the last move or restarts, which is no exit. */
  readonly goesBack: boolean;
  /** Only a menu, a header, a footer or a script leads to it. */
  readonly isAside: boolean;
}

/**
 * The player clicks a `link` to leave, and a `click` to stay. An `input` picks or types its label, and a `wait` lets a
 * timer run. A `jump` is made by the story, `code` stands for what unread code may do, and an `ending` for being shown.
 */
export type StoryLinkKind = 'link' | 'click' | 'input' | 'wait' | 'jump' | 'code' | 'ending';

/** One exit. A link has one in each passage that shows it, for each place that it can lead to. */
export interface StoryLink {
  readonly room: string;
  readonly exit: string;
  readonly kind: StoryLinkKind;
  readonly label: string;
  readonly to: string | undefined;
  readonly span: Span;
  /** False for one of a menu, a header, a footer or a script. */
  readonly isOwn: boolean;
  /** No values that its variables are ever given would show it. */
  readonly isNever: boolean;
  /** The variables that decide whether it is shown. */
  readonly reads: readonly string[];
}

export interface StoryVariable {
  /** As written, without properties. */
  readonly name: string;
  readonly reads: readonly Span[];
  readonly writes: readonly Span[];
  /** Whether code that was not followed may set it. */
  readonly isSetByCode: boolean;
  /** What stands for it in the map. There is none if no link, jump or ending depends on it. */
  readonly flags: readonly string[];
  readonly counters: readonly string[];
}

/** A passage's name that a link, a jump or an include spells out, and that no passage has. */
export interface BrokenLink {
  readonly kind: 'link' | 'jump' | 'include';
  /** The passage that it is written in. */
  readonly passage: string;
  readonly target: string;
  readonly span: Span;
}

export interface StoryQuestion {
  /** The endings that win, in place of the story's goals. */
  readonly endings?: ReadonlySet<StoryEnding> | undefined;
  /** Rooms that win as soon as they are entered. */
  readonly rooms?: ReadonlySet<string> | undefined;
  /** Shuts the links that are not a passage's own. */
  readonly withoutMenus?: boolean | undefined;
  readonly against?: ReadonlySet<OpaquePart> | undefined;
}

export interface StoryMap {
  readonly passages: readonly StoryPassage[];
  readonly links: readonly StoryLink[];
  readonly brokenLinks: readonly BrokenLink[];
  /** The names of all passages, also those that are only included. */
  readonly names: readonly string[];
  /** A room that is no passage, and leads to them all. It stands for a target that could not be worked out. */
  readonly anywhere: string | undefined;
  variables(): readonly StoryVariable[];
  /** The branches whose test no values that its variables are ever given would pass, wherever it is shown. */
  deadBranches(): readonly Span[];
  /** The map with other goals. It has the same rooms, exits, flags and counters. */
  documentFor(question: StoryQuestion): unknown;
}
