import type { Finding } from '../../model/finding.js';
import { duplicateKeys } from './duplicates.js';
import { explainStop } from './explain.js';
import { type Extensions, ParseStop, parseForgiving } from './parse.js';

export interface JsonText {
  /** Undefined if the text does not parse; the one finding then says why. */
  readonly value: unknown;
  readonly findings: readonly Finding[];
  readonly liberties?: Extensions;
}

/** Parses any JSON that a person may have written, such as a file of settings. */
export function parseJsonText(text: string): JsonText {
  const parsed = parseForgiving(text);
  if (parsed instanceof ParseStop) return { value: undefined, findings: [explainStop(text, parsed)] };
  return { value: parsed.value, findings: duplicateKeys(text, parsed), liberties: parsed.liberties };
}
