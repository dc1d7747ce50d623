import type { World } from '../model/world.js';
import { counterNamed } from '../semantics/condition.js';
import { PLACEHOLDER } from '../semantics/written-names.js';
import type { GameState } from './state.js';

/** An author's text, with the value of each declared counter in place of its `{name}`. */
export function fillIn(world: World, { counters }: Pick<GameState, 'counters'>, text: string): string {
  if (counters.length === 0) return text;
  return text.replace(PLACEHOLDER, (written, id: string) => String(counters[counterNamed(world, id)] ?? written));
}
