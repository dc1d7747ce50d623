// A bracket too few or too many stops a parser far from the slip. The indentation, or the fields, show where it is.
import type { JsonPath } from '../../model/document.js';
import { COLON, COMMA, isCloser, isOpener, isQuote, isSpace, OPEN_BRACE, stringAt, tokenEnd } from './scan.js';

export interface Opening {
  readonly at: number;
  readonly path: JsonPath;
}

export interface Brackets {
  /** Those still open at the end, outermost first. */
  readonly open: readonly Opening[];
  /** The first that looks as if it should have been closed sooner, and before what. */
  readonly leftOpen: (Opening & { readonly before: number }) | undefined;
  /** The first closer that looks as if it comes too soon, and what it closes. */
  readonly closedEarly: (Opening & { readonly by: number }) | undefined;
  readonly hasRoomsField: boolean;
}

interface Frame extends Opening {
  /** Of the line that it opens on. */
  readonly indent: number;
  step: string | number;
  keyAt: number;
  /** Of its first entry that starts a line. */
  entryIndent?: number;
  isRoom?: boolean;
  lastClosed?: Opening & { readonly by: number; readonly isMidLine: boolean };
}

const ROOM_FIELD = /^(exits|roomtype|mustvisit)$/;

class Tracker {
  readonly open: Frame[] = [];
  leftOpen: Brackets['leftOpen'];
  leftOpenByFields: Brackets['leftOpen'];
  closedEarly: Brackets['closedEarly'];
  closedEarlyByFields: Brackets['closedEarly'];
  hasRoomsField = false;
  private firstOnLine = 0;

  /** Judges a token that starts a line by how far it is indented. */
  lineStart(at: number, code: number, indent: number): void {
    const frame = this.open.at(-1);
    this.firstOnLine = at;
    if (!frame) return;
    const isNested = this.open.length > 1;
    if (isCloser(code)) {
      if (isNested && indent < frame.indent) this.leftOpen ??= { ...frame, before: at };
      const isAmongEntries = indent > frame.indent && indent >= (frame.entryIndent ?? Number.POSITIVE_INFINITY);
      // In `}}` on one line and `}` on the next, the one too many is on the first.
      if (isAmongEntries) this.closedEarly ??= frame.lastClosed?.isMidLine ? frame.lastClosed : { ...frame, by: at };
    } else if (isQuote(code) || (isOpener(code) && typeof frame.step === 'number')) {
      if (isNested && indent > 0 && indent <= frame.indent) this.leftOpen ??= { ...frame, before: at };
      frame.entryIndent ??= indent;
      if (indent > frame.entryIndent) this.closedEarly ??= frame.lastClosed;
    }
  }

  key(name: string, at: number): void {
    const frame = this.open.at(-1);
    const parent = this.open.at(-2);
    if (!frame) return;
    frame.step = name;
    frame.keyAt = at;
    if (!parent && (name === 'rooms' || name === 'mapkit')) this.hasRoomsField = true;
    if (!ROOM_FIELD.test(name)) return;
    if (!parent || parent.step === 'rooms') this.closedEarlyByFields ??= frame.lastClosed;
    if (parent?.isRoom) {
      // Either the exits have taken in the fields after them, or a room has taken in the next room.
      const isInExits = parent.step === 'exits';
      this.leftOpenByFields ??= isInExits ? { ...frame, before: at } : { ...parent, before: parent.keyAt };
    }
    frame.isRoom = true;
  }

  mark(at: number, code: number, indent: number): void {
    const frame = this.open.at(-1);
    if (isOpener(code)) {
      const path = frame ? [...frame.path, frame.step] : [];
      this.open.push({ at, path, indent, step: code === OPEN_BRACE ? '' : 0, keyAt: at });
    } else if (frame && isCloser(code)) {
      this.open.pop();
      const parent = this.open.at(-1);
      const isMidLine = at > this.firstOnLine && frame.at < this.firstOnLine;
      if (parent) parent.lastClosed = { at: frame.at, path: frame.path, by: at, isMidLine };
    } else if (code === COMMA && typeof frame?.step === 'number') frame.step++;
  }
}

/** The fields show surely which room it is in; the indentation, which may be careless, shows where in that room. */
function likelier<T extends Opening>(byFields: T | undefined, byIndent: T | undefined): T | undefined {
  return byFields && !(byIndent && byFields.path.every((step, depth) => step === byIndent.path[depth]))
    ? byFields
    : byIndent;
}

/** Follows the brackets of a text that parses up to `stop`, including how the token there is indented. */
export function followBrackets(text: string, stop: number): Brackets {
  const tracker = new Tracker();
  let lineStart: number | undefined = 0;
  let indent = 0;
  let lastString = 0;
  for (let at = 0; at <= stop && at < text.length; at = tokenEnd(text, at)) {
    const code = text.charCodeAt(at);
    if (code === 0x0a || code === 0x0d) lineStart = at + 1;
    if (isSpace(code)) continue;
    if (lineStart !== undefined) {
      indent = text.slice(lineStart, at).replaceAll('\t', '    ').length;
      tracker.lineStart(at, code, indent);
      lineStart = undefined;
    }
    if (at === stop) break;
    if (isQuote(code)) lastString = at;
    else if (code === COLON) tracker.key(stringAt(text, lastString, tokenEnd(text, lastString)), lastString);
    else tracker.mark(at, code, indent);
  }
  return {
    open: tracker.open,
    leftOpen: likelier(tracker.leftOpenByFields, tracker.leftOpen),
    closedEarly: likelier(tracker.closedEarlyByFields, tracker.closedEarly),
    hasRoomsField: tracker.hasRoomsField,
  };
}
