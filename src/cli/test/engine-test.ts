import type { PlayableMap } from '../../validate/validate.js';

/** What `test --engine` is asked to do. */
export interface EngineTest {
  readonly path: string;
  readonly map: PlayableMap;
  /** The command as it was typed, and as words. */
  readonly engine: string;
  readonly words: readonly string[];
  readonly seconds: number;
}
