import { valueAt } from '../../model/document.js';
import type { World } from '../../model/world.js';
import type { ExpectationRule } from '../../semantics/turn-rules.js';
import { abridge, printable } from '../../util/text.js';
import { describeSituation } from './conditions.js';

const LONGEST_WHY = 200;

/** A clause for what an expectation is about. */
export function describeExpected(world: World, { index, kind, where, when }: ExpectationRule): string {
  return describeSituation(world, where, String(valueAt(world.expectations, [index, kind, 'in'])), when);
}

/** `The expectation "The gate is the only way in."`, or `Expectation 2` where the author gave no reason. */
export function nameExpectation({ index, why }: ExpectationRule): string {
  return why ? `The expectation "${printable(abridge(why, LONGEST_WHY))}"` : `Expectation ${index + 1}`;
}
