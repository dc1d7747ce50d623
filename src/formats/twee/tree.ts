// A Twine story as a syntax tree that is the same for every story format.
import type { JsonObject } from '../../model/document.js';
import type { Finding, Span } from '../../model/finding.js';

export type StoryFormat = 'sugarcube' | 'harlowe' | 'chapbook' | 'snowman' | 'other';

export type OpaqueReason = 'chance' | 'input' | 'javascript' | 'macro' | 'expression';

/**
 * `and` and `or` give one of their operands, and `+` also joins strings.
 * In Harlowe, `+` joins arrays and sets, and `-` takes one's members out of another.
 */
export type TwineOperator = 'and' | 'or' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export type TwineExpression = { readonly span: Span } & (
  | {
      readonly kind: 'literal';
      readonly value: string | number | boolean | null | undefined;
      /** What a string does if it is printed, where that is more than to show text. */
      readonly markup?: TwineBody;
    }
  /** Named as written, with its `$` or `_`. SugarCube's `setup.x` is one too, and a widget's arguments are `_args`. */
  | { readonly kind: 'variable'; readonly name: string; readonly isTemporary: boolean }
  /** Positions count from 0 in every format, and from -1 at the end. */
  | { readonly kind: 'property'; readonly of: TwineExpression; readonly key: TwineExpression }
  | { readonly kind: 'array'; readonly items: readonly TwineExpression[]; readonly isSet?: boolean }
  | { readonly kind: 'object'; readonly entries: readonly (readonly [key: string, value: TwineExpression])[] }
  | { readonly kind: 'not'; readonly of: TwineExpression }
  | {
      readonly kind: 'binary';
      readonly operator: TwineOperator;
      readonly left: TwineExpression;
      readonly right: TwineExpression;
      /** JavaScript's `==` and `!=`, to which 0, "" and false are alike, as are 1, "1" and true. */
      readonly isLoose?: boolean;
    }
  | {
      readonly kind: 'conditional';
      readonly test: TwineExpression;
      readonly ifTrue: TwineExpression;
      readonly ifFalse: TwineExpression;
    }
  /** A member of an array, a part of a string or, in Harlowe, a key of an object. */
  | { readonly kind: 'includes'; readonly of: TwineExpression; readonly member: TwineExpression }
  | { readonly kind: 'count'; readonly of: TwineExpression; readonly member: TwineExpression }
  | { readonly kind: 'length'; readonly of: TwineExpression }
  | { readonly kind: 'min' | 'max'; readonly among: readonly TwineExpression[] }
  /** How often a passage has been entered, the present visit included. */
  | { readonly kind: 'visits'; readonly passage: TwineExpression }
  /** The array of the passages entered so far, in order. */
  | { readonly kind: 'history'; readonly hasCurrent: boolean }
  | { readonly kind: 'current' }
  /** The passage before this one. SugarCube's skips earlier visits to this one. */
  | { readonly kind: 'previous'; readonly skipsCurrent: boolean }
  /** The array of the current passage's tags. */
  | { readonly kind: 'tags' }
  | { readonly kind: 'either'; readonly among: readonly TwineExpression[] }
  /** A whole number by chance, both bounds included. */
  | { readonly kind: 'random'; readonly least: TwineExpression; readonly most: TwineExpression }
  /** It changes nothing: what it might change is in an opaque statement before it. */
  | { readonly kind: 'opaque'; readonly reason: OpaqueReason; readonly parts: readonly TwineExpression[] }
);

export interface TwineBranch {
  /** Undefined for `else`. */
  readonly test: TwineExpression | undefined;
  readonly body: TwineBody;
  readonly span: Span;
}

/** What a piece of code that was not followed may do. */
export interface CodeReach {
  /** The variables that it may change, without their properties. */
  readonly writes: readonly string[] | 'any';
  readonly reads: readonly string[];
  /** The passages of the story that it names in strings. */
  readonly passages: readonly string[];
  /** Whether it may move the player or show a link: not at all, only to `passages`, or to any passage. */
  readonly leads: 'nowhere' | 'named' | 'anywhere';
  /** Whether it may take the player away unasked, and not only offer a move. */
  readonly isForcing?: boolean;
}

export type TwineStatement = { readonly span: Span } & (
  | { readonly kind: 'text'; readonly text: string }
  /** Shows a value as markup, so a string that was stored with `markup` runs here. */
  | { readonly kind: 'print'; readonly value: TwineExpression }
  /** The target is worked out when the link is shown. A click runs `body`, which shows nothing, and then moves. */
  | {
      readonly kind: 'link';
      readonly label: TwineExpression;
      readonly target: TwineExpression;
      readonly body: TwineBody;
    }
  /** A click that runs `body`, and stays in the passage unless that jumps. */
  | { readonly kind: 'click'; readonly label: TwineExpression; readonly body: TwineBody; readonly repeats: boolean }
  /** `+=`, `++` and `it` are spelt out, and to unset is to set to undefined. `delete` takes out every copy. */
  | {
      readonly kind: 'assign';
      readonly operation: 'set' | 'push' | 'pushUnique' | 'delete' | 'deleteFirst';
      readonly target: TwineExpression;
      readonly value: TwineExpression;
    }
  | { readonly kind: 'if'; readonly branches: readonly TwineBranch[] }
  /** Harlowe's jump `halts` the passage. SugarCube runs the rest first, and then makes each jump in turn. */
  | { readonly kind: 'jump'; readonly target: TwineExpression; readonly halts: boolean }
  /** Goes back a turn, with the variables as they were then. */
  | { readonly kind: 'undo' }
  | { readonly kind: 'restart' }
  /** Stops the repeating timer that it stands in. */
  | { readonly kind: 'stop' }
  | { readonly kind: 'include'; readonly target: TwineExpression }
  /** Runs one of the story's `widgets`. A link as an argument is an object with `text` and `link`. */
  | {
      readonly kind: 'call';
      readonly widget: string;
      readonly args: readonly TwineExpression[];
      /** What a container widget is given as `_contents`. */
      readonly body: TwineBody;
    }
  /** Runs `body` any number of times. With `each`, it is once for each member of a collection. */
  | {
      readonly kind: 'loop';
      readonly body: TwineBody;
      readonly each?: { readonly variable: TwineExpression; readonly of: TwineExpression };
      /** Set if each turn adds 1 to a variable, and only `test` ends the loop. `body` has both. */
      readonly counter?: { readonly name: string; readonly from: number; readonly test: TwineExpression };
    }
  /** Runs by itself after the passage is shown, unless the player has left by then. None can if it `isPrompt`. */
  | { readonly kind: 'delayed'; readonly body: TwineBody; readonly repeats: boolean; readonly isPrompt?: boolean }
  /** Runs `body` and shows nothing of it, so its links cannot be clicked. */
  | { readonly kind: 'silent'; readonly body: TwineBody }
  /** Shows `body` elsewhere on the page, even from within `silent`. */
  | { readonly kind: 'insert'; readonly body: TwineBody }
  /** Takes these links and clicks of the same passage off the page. */
  | { readonly kind: 'erase'; readonly removed: TwineBody }
  /** Sets `target` to any `initial` when shown. The player may then pick one of `options` or, without any, type. */
  | {
      readonly kind: 'input';
      readonly target: TwineExpression;
      readonly initial: TwineExpression | undefined;
      readonly options: readonly TwineExpression[] | undefined;
    }
  /** `body` may run or not, and more than once. `what` names it in a message: "the macro <<dice>>". */
  | ({
      readonly kind: 'opaque';
      readonly reason: OpaqueReason;
      readonly what: string;
      readonly body: TwineBody;
    } & CodeReach)
);

/** Statements in the order that they run. */
export type TwineBody = readonly TwineStatement[];

export type StatementOf<Kind extends TwineStatement['kind']> = Extract<TwineStatement, { kind: Kind }>;

/**
 * `startup` runs once, before the first passage. `header` and `footer` run before and after every passage, and `menu`
 * beside it. `widgets` only defines them. `data` is a script, a style sheet, a setting or a note, and has no body.
 */
export type PassageRole = 'ordinary' | 'startup' | 'header' | 'footer' | 'menu' | 'widgets' | 'data';

export interface TwinePassage {
  readonly name: string;
  readonly tags: readonly string[];
  readonly position: [x: number, y: number] | undefined;
  readonly role: PassageRole;
  /** Its name, where it is declared. */
  readonly span: Span;
  /** Its markup, as the story format is given it. */
  readonly source: string;
  readonly body: TwineBody;
  /** Set on a storylet, which a link by chance or by rank may offer while this holds. */
  readonly storylet?: TwineExpression;
}

export interface TwineWidget {
  readonly name: string;
  readonly body: TwineBody;
  readonly span: Span;
}

export interface TwineStory {
  readonly title: string | undefined;
  readonly format: StoryFormat;
  /** `StoryData`, or what a page says of the same. */
  readonly data: JsonObject;
  /** The start that the story names, which may be missing. */
  readonly start: { readonly name: string; readonly span: Span } | undefined;
  /** In the order written, with each name once. */
  readonly passages: readonly TwinePassage[];
  /** Those that a later one of the same name replaces. Only their links are checked. */
  readonly replaced: readonly Pick<TwinePassage, 'name' | 'body'>[];
  readonly byName: ReadonlyMap<string, TwinePassage>;
  /** The passages of each role that runs by itself, in the order that they run. */
  readonly special: Readonly<Record<'startup' | 'header' | 'footer' | 'menu', readonly TwinePassage[]>>;
  readonly widgets: ReadonlyMap<string, TwineWidget>;
  /** What the story's JavaScript does once, before the `startup` passages. */
  readonly setUp: TwineBody;
  /** What it may do at any moment, unasked. What its macros and functions do stands where they are called. */
  readonly handlers: readonly StatementOf<'opaque'>[];
  /** Faults of the files and the markup, each with its span. */
  readonly findings: readonly Finding[];
  readonly notes: readonly string[];
}
