import { convertFirst, isNative } from '../edit/editable.js';
import { applyPatches } from '../edit/patch.js';
import { toStrictJson } from '../edit/strict-json.js';
import { changeToUtf8 } from '../edit/to-utf8.js';
import { declaredEncoding, HEAD_LENGTH } from '../formats/declared-encoding.js';
import { NO_TEXT, needsLabel } from '../formats/encoding.js';
import type { ReadHost } from '../formats/host.js';
import { readJson } from '../formats/json/read.js';
import type { DecodedText, MapSource } from '../formats/source.js';
import { SourceFiles } from '../formats/source-files.js';
import { type JsonPath, pointerOf, valueAt } from '../model/document.js';
import type { Fix, Patch } from '../model/finding.js';
import { printable } from '../util/text.js';
import type { Diagnostic } from './report.js';
import { sortCausesFirst } from './rule.js';
import { ALL_RULES } from './rules/index.js';
import { type ValidateOptions, type Validation, validate } from './validate.js';

export interface FixOptions extends ValidateOptions {
  /** Also make the repairs that are only likely, and may change the game, and remove a classic map's comments. */
  readonly unsafe?: boolean | undefined;
}

export interface Fixed {
  /** What was done, a sentence each. Empty if nothing changed. */
  readonly done: readonly string[];
  readonly content: DecodedText;
  /** Of the map as it is now. */
  readonly validation: Validation;
}

interface Round {
  readonly content: DecodedText;
  readonly done: readonly string[];
}

/** One fix can bring another to light, but never many times over. */
const MAX_ROUNDS = 50;

/** Paths, and whether a path lies at, above or below any of them. */
class Claims {
  private readonly exact = new Set<string>();
  private readonly above = new Set<string>();

  add(path: JsonPath): void {
    this.exact.add(pointerOf(path));
    for (let length = 1; length <= path.length; length++) this.above.add(pointerOf(path.slice(0, length)));
  }

  hasAtOrBelow(path: JsonPath): boolean {
    return this.above.has(pointerOf(path));
  }

  touches(path: JsonPath): boolean {
    return this.hasAtOrBelow(path) || path.some((_, length) => this.exact.has(pointerOf(path.slice(0, length))));
  }
}

const newPathOf = (patch: Patch): JsonPath[] => (patch.op === 'rename' ? [[...patch.path.slice(0, -1), patch.to]] : []);

/** The fixes that can be made together. One that overlaps an earlier one waits for the next round. */
function compatible(fixes: readonly Fix[], { document, findings }: MapSource): Fix[] {
  const repeated = new Claims();
  for (const { rule, path } of findings) if (rule === 'duplicate-key') repeated.add(path);
  const losesText = (patch: Patch): boolean =>
    repeated.hasAtOrBelow(patch.path) || newPathOf(patch).some((path) => valueAt(document, path) !== undefined);
  const claimed = new Claims();
  return fixes.filter(({ patches }) => {
    const paths = patches.flatMap((patch) => [patch.path, ...newPathOf(patch)]);
    if (patches.some(losesText) || paths.some((path) => claimed.touches(path))) return false;
    for (const path of paths) claimed.add(path);
    return true;
  });
}

function fixesOf(diagnostics: readonly Diagnostic[], safe: boolean): Fix[] {
  return diagnostics.flatMap(({ fix }) => (fix?.safe === safe && fix.patches.length > 0 ? [fix] : []));
}

function patchRound(source: MapSource, fixes: readonly Fix[]): Round | undefined {
  const chosen = compatible(fixes, source);
  if (chosen.length === 0) return undefined;
  const text = applyPatches(
    source.text,
    chosen.flatMap(({ patches }) => patches),
  );
  if (text === source.text) return undefined;
  return { content: { ...source, text }, done: chosen.map(({ description }) => description) };
}

/** Saves as UTF-8 a map that could be read only because its encoding was named, whatever its format. */
function encodingRound(source: MapSource): Round | undefined {
  const { text, format, document } = source;
  if (!needsLabel(source) || document === undefined) return undefined;
  // Other programs go by the declaration, and would misread the new bytes.
  if (!/^utf[-_]?8/i.test(declaredEncoding(text.slice(0, HEAD_LENGTH), format) ?? 'utf-8')) return undefined;
  return { content: { ...NO_TEXT, text }, done: [`Changed the encoding ${changeToUtf8(source)}.`] };
}

function portabilityRound(source: MapSource, diagnostics: readonly Diagnostic[], unsafe: boolean): Round | undefined {
  const done = diagnostics.flatMap(({ rule, fix }) =>
    rule === 'not-portable' && fix && (fix.safe || unsafe) ? [fix.description] : [],
  );
  if (done.length === 0) return undefined;
  const { text, removedComments } = toStrictJson(source.text, { keepComments: !unsafe });
  const quoted = removedComments.map((comment) => `Removed the comment: ${printable(comment)}`);
  return { content: { ...NO_TEXT, text }, done: done.concat(quoted) };
}

/** One rule's guesses at a time, causes first, because a right guess often makes later ones needless. */
function guessRound(source: MapSource, diagnostics: readonly Diagnostic[]): Round | undefined {
  for (const { meta } of sortCausesFirst(ALL_RULES)) {
    const ofRule = diagnostics.filter(({ rule }) => rule === meta.id);
    const round = patchRound(source, fixesOf(ofRule, false));
    if (round) return round;
  }
  return undefined;
}

/** Guesses come last, so that they are made on a map that is otherwise in order. */
function nextRound({ source, report: { diagnostics } }: Validation, unsafe: boolean): Round | undefined {
  return (
    encodingRound(source) ??
    portabilityRound(source, diagnostics, unsafe) ??
    patchRound(source, fixesOf(diagnostics, true)) ??
    (unsafe ? guessRound(source, diagnostics) : undefined)
  );
}

async function reread(
  source: MapSource,
  { text, encoding, byteOrderMark }: DecodedText,
  host: ReadHost,
): Promise<MapSource> {
  const content = { text, encoding, byteOrderMark };
  return {
    ...(await readJson(content, { from: source.format }, host)),
    ...content,
    file: source.file,
    files: new SourceFiles([{ file: source.file, text }]),
    banks: source.banks,
  };
}

/** Repairs a map until nothing more can be repaired. Throws a `UserError` if that would mean editing a foreign file. */
export async function fixMap(source: MapSource, options: FixOptions = {}, host: ReadHost = {}): Promise<Fixed> {
  const { unsafe = false } = options;
  let validation = validate(source, options);
  if (!isNative(source)) {
    const saved = encodingRound(source);
    if (saved) return { ...saved, validation: { ...validation, source: { ...source, ...saved.content } } };
    if (validation.report.diagnostics.some(({ fix }) => fix && (fix.safe || unsafe))) throw convertFirst(source);
    return { done: [], content: source, validation };
  }
  let done: string[] = [];
  for (let rounds = 0; rounds < MAX_ROUNDS; rounds++) {
    const round = nextRound(validation, unsafe);
    if (!round) break;
    const fixed = await reread(source, round.content, host);
    if (fixed.document === undefined) throw new Error(`A fix broke the map: ${fixed.findings[0]?.message}`);
    validation = validate(fixed, options);
    done = done.concat(round.done);
  }
  const { text, encoding, byteOrderMark } = validation.source;
  return { done, content: { text, encoding, byteOrderMark }, validation };
}
