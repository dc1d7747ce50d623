import { isNativeFormat, type MapSource } from '../formats/source.js';
import type { JsonObject } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { indexLines } from '../util/line-index.js';
import { printable } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { applyPatches } from './patch.js';

/** A map's new text, and what was done to it, a sentence each. */
export interface Edit {
  readonly text: string;
  readonly done: readonly string[];
}

export function isNative({ format }: MapSource): boolean {
  return isNativeFormat(format);
}

export function convertFirst({ file, format }: MapSource): UserError {
  const name = printable(file);
  const what = format === 'json' ? 'JSON in a shape that is not its own' : `the ${format} format`;
  return new UserError(
    `mapkit reads ${name} but does not edit ${what}. Change it in your editor, or work on a copy: mapkit convert ${name} -o map.json`,
  );
}

/** Refuses to go on, because of the first finding of the reader that `matters`. */
export function refuseOver(source: MapSource, matters: (finding: MapSource['findings'][number]) => boolean): void {
  const finding = source.findings.find(matters);
  if (!finding) return;
  const { start } = finding.span ?? source.locate([finding])[0]!;
  const { line, column } = indexLines(source.text).positionAt(start);
  throw new UserError(`${printable(source.file)}:${line}:${column}: ${finding.message} ${finding.help}`, 1);
}

/** The document of a map that can be edited in place. Throws a `UserError` for any other. */
export function editableDocument(source: MapSource): JsonObject {
  if (source.document === undefined) refuseOver(source, ({ rule }) => rule !== 'duplicate-key');
  if (!isNative(source)) throw convertFirst(source);
  return source.document as JsonObject;
}

export function editWith(source: MapSource, patches: readonly Patch[], done: readonly string[]): Edit {
  return { text: applyPatches(source.text, patches), done };
}
