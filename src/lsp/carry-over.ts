// While a slow proof runs, the last one's findings stay where the text has left them, so that they do not flicker.
import type { Diagnostic, Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { withoutMark } from '../formats/encoding.js';
import type { SourceFile } from '../formats/source-files.js';
import { type FileDiagnostic, tidyName } from './diagnostics.js';
import { type Files, fileOf } from './files.js';
import { rangeIn } from './positions.js';
import { splicesBetween } from './text-edits.js';

/** Undefined for a range whose own text has changed. */
type Follow = (range: Range) => Range | undefined;

function followerOf(old: string, document: TextDocument): Follow {
  const { text } = withoutMark(document.getText());
  const mark = document.getText().slice(0, document.getText().length - text.length);
  const before = TextDocument.create(document.uri, '', 0, mark + old);
  const splices = splicesBetween(old, text);
  return (range) => {
    const [start, end] = [before.offsetAt(range.start) - mark.length, before.offsetAt(range.end) - mark.length];
    if (splices.some((splice) => splice.start < end && splice.end > start)) return undefined;
    const shift = splices
      .filter((splice) => splice.end <= start)
      .reduce((sum, splice) => sum + splice.text.length - (splice.end - splice.start), 0);
    return rangeIn(document, { start: start + shift, end: end + shift });
  };
}

const keyOf = (file: string, { code, range }: Diagnostic): string => JSON.stringify([file, code, range]);

/** Those of `proved` that `previewed` lacks. `sources` are the texts that they were found in. */
export function carriedOver(
  proved: readonly FileDiagnostic[],
  sources: readonly SourceFile[],
  previewed: readonly FileDiagnostic[],
  files: Files,
): FileDiagnostic[] {
  if (proved.length === 0) return [];
  const followers = new Map<string, Follow>();
  for (const { file, text } of sources) {
    const document = files.documentOf(tidyName(file));
    followers.set(tidyName(file), document ? followerOf(text, document) : (range) => range);
  }
  const found = new Set(previewed.map(({ file, diagnostic }) => keyOf(file, diagnostic)));
  // They go without their `finding`, so that no fix is worked out from an old text.
  return proved.flatMap(({ file, diagnostic }) => {
    const range = followers.get(file)?.(diagnostic.range);
    if (!range || found.has(keyOf(file, { ...diagnostic, range }))) return [];
    const steps = diagnostic.relatedInformation?.flatMap(({ message, location: { uri, range: place } }) => {
      const moved = followers.get(fileOf(uri))?.(place);
      return moved ? { message, location: { uri, range: moved } } : [];
    });
    return { file, diagnostic: { ...diagnostic, range, ...(steps && { relatedInformation: steps }) } };
  });
}
