// What a passage of Harlowe has on the page, for the macros that refer to a part of it by its name or its words.
import type { Span } from '../../../../model/finding.js';
import type { TwineBody, TwineStatement } from '../../tree.js';
import type { MarkupContext } from '../context.js';
import { assign, binary, HARMLESS, literal, onlyIf, opaque, unknown, variable } from '../nodes.js';
import { Regions } from '../regions.js';

/** A list of statements that is being made. It `isCertain` if it runs whenever the passage is shown. */
export interface HookOutput {
  readonly out: TwineStatement[];
  readonly isCertain: boolean;
}

/** `?name` for a hook, or else some words. */
type Sought = string;

interface Shown {
  readonly place: HookOutput;
  readonly hook: string | undefined;
  readonly words: string;
  readonly start: number;
}

const MAX_MOVED_CLICKS = 50;
const WHOLE_PAGE = /^\?(?:page|passage|sidebar)$/;

export class HarlowePage {
  readonly regions = new Regions();
  readonly #shown: Shown[] = [];
  readonly #clicks: {
    sought: Sought;
    place: HookOutput;
    index: number;
    start: number;
    make: (label: string) => TwineStatement;
  }[] = [];
  readonly #hidden: { name: string; place: HookOutput; index: number; body: TwineBody; span: Span }[] = [];
  readonly #called = new Set<string>();

  constructor(private readonly context: MarkupContext) {}

  addWords(words: string, place: HookOutput, span: Span): void {
    this.#shown.push({ place, hook: undefined, words, start: span.start });
  }

  addHook(name: string, words: string, place: HookOutput, span: Span): void {
    this.#shown.push({ place, hook: `?${name}`, words, start: span.start });
    this.regions.add(`?${name}`, span);
  }

  /** It can be clicked only where its hook or its words are shown, which is known once the passage is parsed. */
  addClick(sought: Sought, place: HookOutput, span: Span, make: (label: string) => TwineStatement): void {
    this.#clicks.push({ sought, place, index: reserve(place, span), start: span.start, make });
  }

  addHidden(name: string, body: TwineBody, place: HookOutput, span: Span): void {
    this.#hidden.push({ name: `?${name}`, place, index: reserve(place, span), body, span });
  }

  /** A call that shows the hidden hooks of a name or, for `rerun`, runs the shown ones again. */
  call(verb: 'show' | 'rerun', name: string, span: Span): TwineStatement {
    const widget = this.widgetOf(verb, name);
    this.#called.add(widget);
    this.context.addToWidget(widget, [], span);
    return { kind: 'insert', body: [{ kind: 'call', widget, args: [], body: [], span }], span };
  }

  widgetOf(verb: 'show' | 'rerun', name: string): string {
    return `${verb} ${name} in ${this.context.passage}`;
  }

  settle(body: TwineBody, span: Span): void {
    const hiddenBodies = this.#hidden.map((hook) => hook.body);
    this.#settleClicks(span);
    for (const { name, place, index, body: inner, span: at } of this.#hidden) {
      const widget = this.widgetOf('show', name);
      // Another passage on the same page may show it.
      if (!this.#called.has(widget)) place.out[index] = opaque('macro', 'the hidden hook', HARMLESS, at, inner);
      else {
        const isWaiting = variable(this.context.makeUpName('_hidden'), at);
        place.out[index] = assign(isWaiting, literal(true, at), at);
        const shown = [assign(isWaiting, literal(false, at), at), ...inner];
        this.context.addToWidget(widget, [onlyIf(binary('==', isWaiting, literal(true, at), at), shown, at)], at);
      }
    }
    for (const name of ['?page', '?passage']) this.regions.add(name, span);
    this.regions.settle([...body, ...hiddenBodies.flat()], this.context);
  }

  #settleClicks(span: Span): void {
    this.context.spend(this.#clicks.length * this.#shown.length, span);
    let moves = 0;
    for (const { sought, place, index, start, make } of this.#clicks) {
      const isHook = sought.startsWith('?');
      const found = this.#shown.filter(({ hook, words }) =>
        isHook ? hook === sought : !hook && words.includes(sought),
      );
      const click = make((isHook && found[0]?.words) || sought);
      const isBeside = found.some(({ place: other }) => other.isCertain || other.out === place.out);
      if (isBeside || WHOLE_PAGE.test(sought)) place.out[index] = click;
      // Words that come later may be the click's own, and each move may deepen the tree.
      else if (place.isCertain && found.length === 1 && found[0]!.start < start && moves++ < MAX_MOVED_CLICKS)
        found[0]!.place.out.push(click);
      else place.out[index] = onlyIf(unknown(click.span), [click], click.span);
    }
  }
}

function reserve({ out }: HookOutput, span: Span): number {
  return out.push({ kind: 'text', text: '', span }) - 1;
}
