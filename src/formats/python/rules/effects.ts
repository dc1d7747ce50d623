// What a step changes that some test reads.
import type { Span } from '../../../model/finding.js';
import { groupBy } from '../../../util/groups.js';
import type { ImportedEvent } from '../../shared/imported-map.js';
import type { PaperStep } from '../play/graph.js';
import type { EndingContext } from './endings.js';
import { counterOf, flagOf } from './fit.js';
import type { Circumstances } from './situations.js';

export interface StepEffect {
  readonly id: string;
  readonly kind: 'set' | 'clear' | 'add' | 'remove' | 'give';
  readonly name: string;
  readonly amount?: number;
  /** Whether it would change anything. */
  shows(before: Circumstances): boolean;
}

const effect = (kind: StepEffect['kind'], name: string, shows: StepEffect['shows'], amount = 0): StepEffect => ({
  id: `${kind} ${amount} ${name}`,
  kind,
  name,
  amount,
  shows,
});

export const gift = (name: string): StepEffect => effect('give', name, () => true);

export function effectsOf(step: PaperStep, { situations, fitter }: EndingContext): StepEffect[] {
  const [before, after] = [situations.of(step.from), situations.after(step)];
  const changes = [...fitter.used].flatMap(([cell, texts]): StepEffect[] => {
    const [from, to] = [before.traits.get(cell), after.traits.get(cell)];
    if (from === to) return [];
    const amount = fitter.numberIn(after, cell) - fitter.numberIn(before, cell);
    if (texts.size === 0) return Number.isInteger(amount) ? [effect('add', counterOf(cell), () => true, amount)] : [];
    return [...texts].flatMap((text) => {
      const isSet = ({ traits }: Circumstances): boolean => traits.get(cell) === text;
      if (text === to) return effect('set', flagOf(cell, text), (one) => !isSet(one));
      return text === from ? effect('clear', flagOf(cell, text), isSet) : [];
    });
  });
  const lost = step.to && !step.isDrop ? step.lost : [];
  return [...changes, ...lost.map(({ name }) => effect('remove', name, ({ items }) => items.includes(name)))];
}

export function eventOf(effects: readonly StepEffect[], at: Span): ImportedEvent {
  const named = (kind: StepEffect['kind']): string[] =>
    effects.filter((one) => one.kind === kind).map(({ name }) => name);
  const add = new Map(effects.filter(({ kind }) => kind === 'add').map(({ name, amount = 0 }) => [name, amount]));
  return { at, set: named('set'), clear: named('clear'), remove: named('remove'), give: named('give'), add };
}

/** The events of an exit, from all the steps that took it. What always happens together is one event. */
export function eventsOf(steps: readonly PaperStep[], at: Span, context: EndingContext): ImportedEvent[] {
  const { situations } = context;
  const seen = steps.flatMap((step, index) => effectsOf(step, context).map((one) => ({ one, index })));
  const together = groupBy(groupBy(seen, ({ one }) => [one.id]).values(), (all) => [
    all.map(({ index }) => index).join(),
  ]);
  const events = [...together.values()].map((group) => {
    const effects = group.map((all) => all[0]!.one);
    const yes = new Set(group[0]!.map(({ index }) => situations.of(steps[index]!.from)));
    const no = steps
      .map(({ from }) => situations.of(from))
      .filter((one) => !yes.has(one) && effects.some(({ shows }) => shows(one)));
    return { ...eventOf(effects, at), when: context.guard([...yes], no, at) };
  });
  // One that tests something goes before any that may change it.
  return events.sort((a, b) => Number(!a.when) - Number(!b.when));
}
