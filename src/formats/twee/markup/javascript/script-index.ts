// The functions and macros that a story's JavaScript defines, and what a call of each may come to.
import type { AnyNode } from 'acorn';
import { addTo } from '../../../../util/groups.js';
import type { CodeReach, StoryFormat } from '../../tree.js';
import { HOLE } from '../nodes.js';
import { Footprint } from './footprint.js';
import { FootprintScan } from './footprint-scan.js';
import { keyOf, stringOf } from './syntax.js';

interface Surveyed {
  readonly format: StoryFormat;
  readonly names: ReadonlySet<string>;
  readonly scripts: string;
  readonly sources: ReadonlyMap<string, string>;
  readonly isWhole: boolean;
  readonly hasUnreadScript: boolean;
  survey(pattern: RegExp): ReadonlySet<string>;
}

export const WIDGET_NAMES = /<<widget\s+["']?([\w-]+)/g;
const JUMPING_WIDGETS = /<<widget\s+["']?([\w-]+)(?:(?!<<\/?widget)[\s\S]){0,20000}?<<goto\b/g;
export const SIGNED_NAME = /^[$_][A-Za-z_$][\w$]*$/;
const CHAPBOOK_VARIABLES =
  /(?:^|\bfor: *['"])([A-Za-z_$][\w$]{0,99})(?=[\w$.]{0,200} ?(?:\(.{0,300}\))? ?:|[\w$.]{0,200}['"])/gm;
const SCRIPT_GLOBALS = /\b(?:window|globalThis)\.([A-Za-z_$][\w$]{0,99})\s{0,9}=(?!=|\s{0,9}function)/g;
const OBJECT_VARIABLES =
  /(?<![\w$])([\w$]+)(?:\.[A-Za-z_]|\[|'s |(?: to |\s?[=:]\s?)(?:[[{]|new |\((?:a|array|dm|ds|data\w+):))/g;
const VARIABLES = /(?<![\w$])[$_][A-Za-z][\w$]*/g;
const ASSIGNED = /\$[A-Za-z]\w{0,99}(?=[\w.[\]'"$]{0,99}(?: to |\s?(?:[-+*/]?=[^=]|\+\+|--)|\.(?:push|delete)))/g;
const CHANGING_MARKUP = /<<(?!print|=|-|if|else|\/)|\((?:set|put|move):|\]\[|data-setter/;
const LEADING_MARKUP =
  /\[\[|<<(?:goto|include|display)\b|<<(?:link|button)\s+\S+\s+[^>]|data-passage|\((?:link-)?go-?to:/;
/** Calls could be followed for the square of a script's length. */
const MAX_STEPS = 5_000_000;

export class ScriptIndex {
  /** The tags that belong inside a macro of a script. */
  readonly childTags = new Set<string>();
  readonly #functions = new Map<string, Footprint[]>();
  readonly #followed = new Map<string, Footprint>();
  readonly #forcing = new Map<string, boolean>();
  readonly #changed = new Map<string, readonly string[]>();
  readonly #aliases = new Map<string, string>();
  /** Whether some code could not be read, is fetched in play, or makes macros whose names are not written out. */
  #hasGaps: boolean;
  #scopes = 0;
  #steps = 0;

  constructor(private readonly story: Surveyed) {
    this.#hasGaps = story.hasUnreadScript || story.scripts.includes('importScripts');
  }

  /** Whether what is not defined is surely missing. */
  get isComplete(): boolean {
    return this.story.isWhole && !this.#hasGaps;
  }

  get mayLackScripts(): boolean {
    return this.#hasGaps || (!this.story.isWhole && this.story.scripts.trim() === '');
  }

  get templates(): Footprint | undefined {
    return this.#callOf('?');
  }

  /** Whether a Chapbook story sets a variable of this name. */
  isDeclared(name: string): boolean {
    return name !== 'config' && [CHAPBOOK_VARIABLES, SCRIPT_GLOBALS].some((each) => this.story.survey(each).has(name));
  }

  /** A new footprint of a call of it. */
  macroNamed(name: string): Footprint | undefined {
    return this.#callOf(`<<${name}>>`);
  }

  #callOf(name: string): Footprint | undefined {
    if (!this.#functions.has(name)) return undefined;
    const footprint = new Footprint();
    footprint.mentions.add(name);
    footprint.unasked.add(name);
    return footprint;
  }

  #define(name: string, footprint: Footprint): void {
    addTo(this.#functions, name, footprint);
    this.#followed.clear();
    this.#forcing.clear();
  }

  /** With `hasSigns`, `$name` and `_name` are the story's variables. */
  scan(node: AnyNode, hasSigns: boolean): Footprint {
    const { format } = this.story;
    const host = {
      aliases: this.#aliases,
      isVariable: (name: string) =>
        format === 'chapbook' ? this.isDeclared(name) : hasSigns && SIGNED_NAME.test(name),
      define: (name: string, footprint: Footprint) => this.#define(name, footprint),
      defineMacro: (name: string | undefined, footprint: Footprint, definition: AnyNode | undefined) =>
        this.#defineMacro(name, footprint, definition),
    };
    return new FootprintScan(host, String(this.#scopes++)).scan(node);
  }

  /** For code that does not parse. */
  skim(code: string): Footprint {
    const footprint = new Footprint();
    for (const [name] of code.matchAll(VARIABLES)) footprint.writes.add(name);
    for (const [, , text] of code.matchAll(/(["'])([^"'\n]{1,200})\1/g)) footprint.strings.add(text!);
    if (new RegExp(String.raw`\bvariables\b|\bstate\b|[$_]\w{0,99}${HOLE}|^\s*${HOLE}`).test(code))
      footprint.writes.add('*');
    if (/\.(?:play|display|show|goToPassage)\(/.test(code)) footprint.traits.add('jumps-anywhere').add('forces');
    if (/Macro\.add|macros\b/.test(code)) this.#hasGaps = true;
    return footprint;
  }

  #defineMacro(name: string | undefined, footprint: Footprint, definition: AnyNode | undefined): void {
    if (name === undefined) this.#hasGaps = true;
    else this.#define(`<<${name}>>`, this.macroNamed(stringOf(definition) ?? '') ?? footprint);
    if (definition?.type !== 'ObjectExpression') return;
    for (const part of definition.properties) {
      if (keyOf(part) !== 'tags' || !('value' in part) || part.value.type !== 'ArrayExpression') continue;
      for (const tag of part.value.elements) this.childTags.add(stringOf(tag) ?? '');
    }
  }

  /** What the functions of some names come to, with all that they may call. */
  #follow(names: readonly string[]): Footprint {
    const key = names.join(' ');
    const known = this.#followed.get(key);
    if (known) return known;
    const whole = new Footprint();
    const pending = new Set(names);
    for (const name of pending) {
      if (this.#steps > MAX_STEPS) {
        whole.traits.add('evaluates');
        break;
      }
      for (const footprint of this.#functions.get(name) ?? []) {
        this.#steps += whole.absorb(footprint);
        for (const next of footprint.mentions) pending.add(next);
      }
    }
    // Only what tells on the story is kept, since it is copied for each call.
    whole.mentions.clear();
    this.#digest(whole);
    this.#followed.set(key, whole);
    return whole;
  }

  /** Whether a call of it may come to a jump with no wait for the player. */
  #forces(first: string): boolean {
    let isForcing = this.#forcing.get(first);
    if (isForcing !== undefined) return isForcing;
    const pending = new Set([first]);
    for (const name of pending) {
      const footprints = this.#functions.get(name) ?? [];
      isForcing =
        this.#steps > MAX_STEPS ||
        footprints.some(({ traits }) => traits.has('forces')) ||
        (name.startsWith('<<') && this.story.survey(JUMPING_WIDGETS).has(name.slice(2, -2)));
      if (isForcing) break;
      for (const { unasked } of footprints) {
        this.#steps += unasked.size;
        for (const next of unasked) pending.add(next);
      }
    }
    this.#forcing.set(first, isForcing!);
    return isForcing!;
  }

  /** Leaves only the strings that name passages, and the calls of what is not defined. */
  #digest(footprint: Footprint): void {
    for (const text of [...footprint.strings]) {
      if (this.story.names.has(text)) continue;
      footprint.strings.delete(text);
      this.#addMarkup(text, footprint, footprint.strings);
    }
    for (const name of footprint.calls) if (this.#functions.has(name)) footprint.calls.delete(name);
  }

  /** What a passage's own text assigns, for code that shows it inside another. */
  #changedIn(passage: string): readonly string[] {
    const known = this.#changed.get(passage) ?? [...new Set(this.story.sources.get(passage)?.match(ASSIGNED))];
    this.#changed.set(passage, known);
    return known;
  }

  /** The variables and passages that markup in a string may touch. */
  #addMarkup(text: string, whole: Footprint, passages: Set<string>): void {
    const { names, survey } = this.story;
    if (CHANGING_MARKUP.test(text)) for (const [name] of text.matchAll(VARIABLES)) whole.writes.add(name);
    for (const [, macro] of text.matchAll(/<<([\w-]+)/g))
      if (survey(WIDGET_NAMES).has(macro!)) whole.traits.add('evaluates');
    if (!LEADING_MARKUP.test(text)) return;
    const named = text
      .split(/\[\[|\]\]|\]\[|->|<-|["'|]/)
      .map((part) => part.trim())
      .filter((part) => names.has(part));
    for (const name of named) passages.add(name);
    if (named.length > 0 || whole.traits.has('renders'))
      whole.traits.add(named.length > 0 ? 'jumps' : 'jumps-anywhere');
  }

  /** What its code, and the code that it calls, is seen to assign. */
  writesOf({ mentions }: Footprint): string[] {
    return [...this.#follow([...mentions]).writes];
  }

  /** `args` are the strings that a macro is given. They are taken for the names that its code does not write out. */
  reachOf(footprint: Footprint, args?: readonly string[]): CodeReach & { readonly traits: Footprint['traits'] } {
    const { names, survey } = this.story;
    const whole = new Footprint();
    whole.absorb(footprint);
    this.#digest(whole);
    whole.absorb(this.#follow([...footprint.mentions].filter((name) => this.#functions.has(name))));
    const { writes, traits, strings: passages } = whole;
    const aims = args?.filter((text) => names.has(text)) ?? [];
    const namedVariables = args?.flatMap((text) => /^[$_][A-Za-z][\w$]*/.exec(text)?.[0] ?? []) ?? [];
    for (const name of aims) passages.add(name);
    for (const name of namedVariables) writes.add(name);
    if (traits.has('renders')) {
      if (traits.has('looks-up') && aims.length === 0) traits.add('evaluates');
      for (const name of passages) for (const variable of this.#changedIn(name)) writes.add(variable);
    }
    const isGivenVariables = args !== undefined && namedVariables.length + footprint.escapes.size > 0;
    if (isGivenVariables) whole.escapes.delete('*');
    else if (traits.has('sets-by-name')) writes.add('*');
    if (args && (traits.has('interprets') || traits.has('sets-by-name')))
      for (const name of footprint.escapes) writes.add(name);
    if (traits.has('mutates') || whole.calls.size > 0) {
      const objects = survey(OBJECT_VARIABLES);
      for (const name of whole.escapes) if (name === '*' || objects.has(name.replace('setup.', ''))) writes.add(name);
    }
    // Where the story's scripts are at hand, a function that they lack belongs to some library, which has no `setup`.
    const isMissing =
      (this.mayLackScripts && whole.calls.size > 0) ||
      (!this.isComplete && [...whole.calls].some((name) => whole.reads.has(`setup.${name}`)));
    const isUnseen = traits.has('evaluates') || (traits.has('interprets') && !args) || isMissing;
    const isForcing =
      isMissing ||
      footprint.traits.has('forces') ||
      [...footprint.unasked].some((name) => (this.#functions.has(name) || name.startsWith('<<')) && this.#forces(name));
    const mayLead = traits.has('jumps') || traits.has('jumps-anywhere') || (traits.has('renders') && passages.size > 0);
    return {
      writes: isUnseen || writes.has('*') ? 'any' : [...writes],
      reads: [...whole.reads],
      passages: [...passages],
      leads:
        isUnseen || (traits.has('jumps-anywhere') && aims.length === 0) ? 'anywhere' : mayLead ? 'named' : 'nowhere',
      ...(isForcing && { isForcing }),
      traits,
    };
  }
}
