import type { ErrorObject } from 'ajv';
import type { JsonPath } from '../../model/document.js';
import type { Finding, Patch } from '../../model/finding.js';
import type { World } from '../../model/world.js';

/** The parts of a schema node that are read to word an error. */
export interface SchemaNode {
  readonly title?: string;
  readonly description?: string;
  readonly type?: string;
  readonly enum?: readonly string[];
  readonly items?: SchemaNode;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  /** `open` where extra fields are only a warning. */
  readonly $comment?: string;
}

/** One of ajv's errors, placed in the whole document. */
export interface SchemaFault {
  readonly form: World['form'];
  readonly path: JsonPath;
  readonly value: unknown;
  readonly keyword: string;
  readonly params: ErrorObject['params'];
  /** The schema of the value. */
  readonly schema: SchemaNode;
}

/** What to say about a fault, and what stands in for the faulty part so that the rest can be judged. */
export interface SchemaDiagnosis {
  readonly finding: Finding;
  readonly standIn: readonly Patch[];
  /** True if the stand-in may shut something that the author meant to be open. */
  readonly isLossy?: boolean;
  /** True if the author meant some rule of play by it, so that no verdict may rest on the stand-in. */
  readonly castsDoubt?: boolean;
  /** True if the part could have made the game easier or harder, so that no search of play says what was meant. */
  readonly hasNoBestCase?: boolean;
}
