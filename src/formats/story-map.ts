// What a Twine story's map stands for, so that findings can speak of passages, links and variables.
import type { Span } from '../model/finding.js';
import type { EndingKind, StoryLink } from '../model/page-links.js';
import type { OpaquePart } from './opaque.js';

export interface StoryEnding {
  readonly room: string;
  readonly kind: EndingKind;
  /** Whether reaching it makes the story `winnable`. */
  readonly isGoal: boolean;
  /** For a goal whose words pull both ways. It wins only with this in the player's favour. */
  readonly doubt?: OpaquePart | undefined;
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
  /** A timer that never stops shows a way on. It is followed past where it would stop, so the way may seem to go again. */
  readonly hasTickingLink: boolean;
  /** Only a menu, a header, a footer or a script leads to it. */
  readonly isAside: boolean;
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
  /** A later passage has the same name, so no reader sees this one. */
  readonly isReplaced?: boolean;
  readonly span: Span;
}

/** All that is known of a story of which only the links were read. */
export interface StoryLinks extends Pick<StoryMap, 'names' | 'brokenLinks'> {
  readonly start: string;
}

export interface DeadBranch {
  /** Its test, and then all of it. */
  readonly test: Span;
  readonly span: Span;
  /** The variables that its test reads. */
  readonly reads: readonly string[];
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
  /** In another language, a passage may say that it is an ending in words that are not known. */
  isInEnglish(): boolean;
  /** In a story with nothing to win, the passages that may be endings all the same. */
  readonly possibleEndings: ReadonlySet<string>;
  readonly passages: readonly StoryPassage[];
  readonly links: readonly StoryLink[];
  readonly brokenLinks: readonly BrokenLink[];
  /** The names of all passages, also those that are only included. */
  readonly names: readonly string[];
  /** A room that is no passage, and leads to them all. It stands for a target that could not be worked out. */
  readonly anywhere: string | undefined;
  variables(): readonly StoryVariable[];
  /** The branches whose test no values that its variables are ever given would pass, wherever it is shown. */
  deadBranches(): readonly DeadBranch[];
  /** The name of the passage that a place in the source is written in. */
  passageAt(span: Span): string | undefined;
  /** The passages that code names, or that an idle menu link leads to. No exit need do so. */
  readonly linkedUnseen: ReadonlySet<string>;
  /** The map with other goals. It has the same rooms, exits, flags and counters. */
  documentFor(question: StoryQuestion): unknown;
}
