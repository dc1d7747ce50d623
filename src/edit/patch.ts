import { eachEntry, isOpener, isQuote, skipBlank, valueEnd } from '../formats/json/scan.js';
import { type JsonObject, setOwn } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { type Addition, type Container, changeEntries, type JsonMember } from './entries.js';
import { commentsIn, indentAt, indentOfLine, isLineBreak, newlineOf } from './spacing.js';
import { type Splice, spliceAll } from './splice.js';
import { chooseLineBreaking, detectStyle, type Style, writeString, writeValue } from './style.js';

/** What the patches do at one path, and below it. */
interface Change {
  set?: { readonly value: unknown };
  isRemoved?: boolean;
  newKey?: string;
  below?: Map<string, Change>;
}

function treeOf(patches: readonly Patch[]): Change {
  const root: Change = {};
  for (const patch of patches) {
    let change = root;
    for (const step of patch.path) {
      change.below ??= new Map();
      const next = change.below.get(String(step)) ?? {};
      change.below.set(String(step), next);
      change = next;
    }
    if (patch.op === 'set') change.set = { value: patch.value };
    else if (patch.op === 'remove') change.isRemoved = true;
    else change.newKey = patch.to;
  }
  return root;
}

/** The value that a change makes where there was none; undefined if it makes none. */
function newValueOf({ set, isRemoved, below }: Change): unknown {
  if (isRemoved || set || !below) return isRemoved ? undefined : set?.value;
  const object: JsonObject = {};
  for (const [key, change] of below) {
    const value = newValueOf(change);
    if (value !== undefined) setOwn<unknown>(object, key, value);
  }
  return Object.keys(object).length > 0 ? object : undefined;
}

class Patcher {
  readonly splices: Splice[] = [];
  private readonly style: Style;

  constructor(private readonly text: string) {
    this.style = detectStyle(text);
  }

  container(open: number, below: ReadonlyMap<string, Change>, indent: string | undefined): void {
    const { text } = this;
    const found: JsonMember[] = [];
    // Of a key written twice only the last counts, so only that one is changed.
    const lastWith = new Map<string, number>();
    const afterClose = eachEntry(text, open, (entry) => {
      const end = valueEnd(text, entry.valueStart);
      if (below.has(entry.key)) lastWith.set(entry.key, found.length);
      found.push({ key: entry.key, start: entry.start, keyEnd: entry.keyEnd, valueStart: entry.valueStart, end });
      return end;
    });
    const additions: Addition[] = [];
    let hasRemoval = false;
    for (const [key, change] of below) {
      const member = found[lastWith.get(key) ?? -1];
      if (member && change.isRemoved) hasRemoval = member.isRemoved = true;
      else if (member) this.member(member, change);
      else if (newValueOf(change) !== undefined) additions.push([key, newValueOf(change)]);
    }
    if (hasRemoval || additions.length > 0)
      this.entries({ open, close: afterClose - 1, members: found, indent }, additions);
  }

  private entries(container: Container, additions: readonly Addition[]): void {
    const { open, close, members } = container;
    const isEmptied = members.every(({ isRemoved }) => isRemoved);
    if (isEmptied && commentsIn(this.text, { start: open, end: close }).length === 0) {
      // Nothing in it is worth keeping, so it is written afresh as if it had been empty.
      const empty = this.text[open]! + this.text[close]!;
      const splices = changeEntries(empty, { ...container, open: 0, close: 1, members: [] }, additions, this.style);
      this.splices.push({ start: open, end: close + 1, text: spliceAll(empty, splices) });
    } else for (const splice of changeEntries(this.text, container, additions, this.style)) this.splices.push(splice);
  }

  /** The author's style, with the kind of quote that stands at `at`. */
  private styleAt(at: number): Style {
    return isQuote(this.text.charCodeAt(at)) ? { ...this.style, quote: this.text[at]! } : this.style;
  }

  private member({ start, keyEnd, valueStart, end }: JsonMember, change: Change): void {
    const { text } = this;
    const indent = indentAt(text, start);
    if (change.newKey !== undefined && keyEnd > start) {
      this.splices.push({ start, end: keyEnd, text: writeString(change.newKey, this.styleAt(start)) });
    }
    if (!change.set && change.below && isOpener(text.charCodeAt(valueStart))) {
      this.container(valueStart, change.below, indent);
      return;
    }
    const value = newValueOf(change);
    if (value === undefined) return;
    const spread = indent === undefined ? 'none' : chooseLineBreaking(text.slice(valueStart, end), this.style);
    this.splices.push({
      start: valueStart,
      end,
      text: writeValue(value, this.styleAt(valueStart), spread, indent ?? ''),
    });
  }
}

/** The same splice, with the comments that it would overwrite put before its own text. */
function keepingComments(text: string, splice: Splice, newline: string): Splice {
  const comments = commentsIn(text, splice);
  if (comments.length === 0) return splice;
  const takesWholeLines = isLineBreak(text[splice.start]);
  const needsLines = takesWholeLines || comments.some((comment) => !comment.startsWith('/*'));
  const within = takesWholeLines ? skipBlank(text, splice.start) : splice.start;
  const gap = needsLines ? newline + indentOfLine(text, within) : ' ';
  const kept = comments.join(gap);
  return { ...splice, text: (takesWholeLines ? gap + kept : kept + gap) + splice.text };
}

/**
 * Changes a JSON text that parses, and keeps every comment and every other character. All paths are those of the text
 * before any change. `set` makes the objects that its path lacks; the other patches do nothing to what is not there.
 */
export function applyPatches(text: string, patches: readonly Patch[]): string {
  const { below } = treeOf(patches);
  const patcher = new Patcher(text);
  if (below) patcher.container(skipBlank(text, 0), below, '');
  const newline = newlineOf(text);
  return spliceAll(
    text,
    patcher.splices.map((splice) => keepingComments(text, splice, newline)),
  );
}
