import type { Counter, World } from '../../../model/world.js';
import { counterNamed } from '../../../semantics/condition.js';

/** An author's text cut at each `{name}` of a declared counter. It begins and ends with a string, which may be empty. */
export function splitAtCounters(world: World, text: string): (string | Counter)[] {
  const parts: (string | Counter)[] = [];
  let end = 0;
  for (const { 0: written, 1: id, index } of text.matchAll(/\{([^{}]*)\}/g)) {
    const counter = world.counters[counterNamed(world, id!)];
    if (!counter) continue;
    parts.push(text.slice(end, index), counter);
    end = index + written.length;
  }
  return [...parts, text.slice(end)];
}
