// The named parts of a passage, and the macros that clear them.
import type { Span } from '../../../model/finding.js';
import { addTo } from '../../../util/groups.js';
import type { TwineBody, TwineStatement } from '../tree.js';
import { statementsIn } from '../walk.js';
import type { MarkupContext } from './context.js';

const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export class Regions {
  readonly #spans = new Map<string, Span[]>();
  readonly #erasures: { names: readonly string[]; removed: TwineStatement[]; span: Span; kept: Span }[] = [];

  add(name: string, span: Span): void {
    addTo(this.#spans, name, span);
  }

  /** What it removes is filled in by `settle`. The links within `kept` take the place of the others. */
  erase(names: readonly string[], span: Span, kept = span): TwineStatement {
    const removed: TwineStatement[] = [];
    this.#erasures.push({ names, removed, span, kept });
    return { kind: 'erase', removed, span };
  }

  settle(body: TwineBody, context: MarkupContext): void {
    if (this.#erasures.length === 0) return;
    const statements = statementsIn(body);
    const timers = statements.flatMap((each) => (each.kind === 'delayed' && !each.repeats ? [each] : []));
    const timerOf = new Map(
      timers.flatMap((timer, at) => statementsIn(timer.body).map(({ span }) => [span.start, at])),
    );
    const links = statements.filter(({ kind }) => kind === 'link' || kind === 'click');
    for (const { names, removed, span, kept } of this.#erasures) {
      const regions = names.flatMap((name) => this.#spans.get(name) ?? []);
      context.spend((regions.length + 1) * (links.length + 1), span);
      // Timers are followed in any order, but one cannot clear what a later one has yet to show.
      const isLater = (link: Span): boolean => (timerOf.get(link.start) ?? -1) > (timerOf.get(span.start) ?? Infinity);
      for (const link of links)
        if (!holds(kept, link.span) && !isLater(link.span) && regions.some((region) => holds(region, link.span)))
          removed.push(link);
    }
  }
}
