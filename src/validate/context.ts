import type { Judgement } from '../analyze/index.js';
import type { MapSource } from '../formats/source.js';
import type { MapDocument } from '../model/generated/map.js';
import type { Level, RuleId } from '../model/rule-ids.js';
import type { World } from '../model/world.js';
import type { Budget } from '../util/budget.js';
import type { Dangler } from './dangling/danglers.js';
import type { BoundedVerdict } from './opaque/verdict.js';

/** What the user asked of a validation. */
export interface Brief {
  readonly budget: Budget;
  /** Whether harmless findings are wanted too. */
  readonly verbose: boolean;
  levelOf(rule: RuleId): Level;
  /** Is handed what the analysis found, for a caller who would otherwise pay for it twice. */
  readonly onJudged?: ((judgement: Judgement) => void) | undefined;
}

/** What every rule may read. The facts are worked out once. */
export interface Context extends Brief {
  readonly source: MapSource;
  /** The document with a stand-in for each part that does not fit the schema. */
  readonly document: MapDocument;
  readonly world: World;
  /** Undefined if the map has no start room. */
  readonly judgement: Judgement | undefined;
  /** For a file with opaque parts. `document`, `world` and `judgement` have them in the player's favour. */
  readonly bounded?: BoundedVerdict | undefined;
  readonly danglers: readonly Dangler[];
  /** The map as it would be if each dangling exit and each use named the room meant, where there are any such. */
  readonly mended?: Context | undefined;
  /** True if an error is already reported under a rule in this one's `causedBy`, or by a reader under this one. */
  readonly hasLikelyCause?: boolean;
}
