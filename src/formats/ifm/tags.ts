// The five kinds of tag, each with names of its own.
import type { Finding, Span } from '../../model/finding.js';
import { lazy } from '../../util/memo.js';
import { closestTo, spellingOf } from '../../util/suggest.js';
import { quote } from '../../util/text.js';
import type { IfmMention } from './declarations.js';
import type { IfmToken } from './tokens.js';

export type ReportFault = (fault: Pick<Finding, 'rule' | 'message' | 'help'>, at: Span) => void;

/** Each fault is compared with all of them. */
const MAX_TAGS_COMPARED = 20_000;

export class TagTable<Target> {
  /** What `last` means. */
  last: Target | undefined;
  /** What `it` means. */
  it: IfmMention<Target> | undefined;
  readonly #targets = new Map<string, Target>();
  readonly #mentions: { readonly tag: IfmToken; readonly mention: IfmMention<Target> }[] = [];
  readonly #early: IfmToken[] = [];

  constructor(
    readonly kind: string,
    private readonly report: ReportFault,
  ) {}

  get(tag: string): Target | undefined {
    return this.#targets.get(tag);
  }

  define(tag: IfmToken, target: Target): void {
    if (!this.#targets.has(tag.text)) this.#targets.set(tag.text, target);
    else {
      const message = `An earlier ${this.kind} has the tag ${quote(tag.text)} too.`;
      this.report({ rule: 'duplicate-key', message, help: 'Give this one another tag.' }, tag);
    }
  }

  /** A tag that may be defined later. */
  mention(tag: IfmToken): IfmMention<Target> {
    const mention: IfmMention<Target> = { at: tag, target: undefined };
    this.#mentions.push({ tag, mention });
    return mention;
  }

  /** A tag that must be defined already. */
  lookBack(tag: IfmToken): Target | undefined {
    const target = this.#targets.get(tag.text);
    if (target === undefined) this.#early.push(tag);
    return target;
  }

  /** Once the file is read, gives each mention its target or reports it. */
  resolve(kindsWith: (tag: string) => string[]): void {
    const { kind } = this;
    const known = lazy(() =>
      [...this.#targets.keys()].slice(0, MAX_TAGS_COMPARED).map((tag) => ({ tag, ...spellingOf(tag) })),
    );
    const reportUnknown = (tag: IfmToken): void => {
      const [likely] = closestTo(spellingOf(tag.text), known(), (spelling) => spelling);
      const [other] = kindsWith(tag.text);
      const help = likely
        ? `Change it to ${quote(likely.tag)}, if that was meant.`
        : `Add ${quote(`tag ${tag.text}`)} to the ${kind} that is meant.`;
      const aside = other ? `, though ${other === 'item' ? 'an' : 'a'} ${other} has` : '';
      this.report(
        { rule: 'unknown-reference', message: `No ${kind} has the tag ${quote(tag.text)}${aside}.`, help },
        tag,
      );
    };
    for (const { tag, mention } of this.#mentions) {
      mention.target = this.#targets.get(tag.text);
      if (mention.target === undefined) reportUnknown(tag);
    }
    for (const tag of this.#early) {
      if (!this.#targets.has(tag.text)) reportUnknown(tag);
      else {
        const message = `The ${kind} with the tag ${quote(tag.text)} is declared only later, and here it must come first.`;
        this.report({ rule: 'unknown-reference', message, help: `Move this statement below that ${kind}.` }, tag);
      }
    }
  }
}
