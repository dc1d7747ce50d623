// Adds entries to one object or list and takes entries out of it, leaving its commas and lines in order.
import { COMMA, isQuote, type JsonEntry, OPEN_BRACE, skipBlank } from '../formats/json/scan.js';
import { indentAt, quietLineEnd, spacesAfter, spacesBefore, withItsLines } from './spacing.js';
import type { Splice } from './splice.js';
import { chooseLineBreaking, type Style, writeString, writeValue } from './style.js';

export interface JsonMember extends JsonEntry {
  readonly end: number;
  isRemoved?: boolean;
}

export interface Container {
  readonly open: number;
  readonly close: number;
  readonly members: readonly JsonMember[];
  /** Of the line that it opens on, if its own entry starts that line. */
  readonly indent: string | undefined;
}

export type Addition = readonly [key: string, value: unknown];

/** The fields that are read first by people, and so go first. */
const LEADING_KEYS = new Set(['mapkit']);

const cut = (start: number, end: number): Splice => ({ start, end, text: '' });
const insert = (at: number, text: string): Splice => ({ start: at, end: at, text });

function commaAfter(text: string, { end }: JsonMember): number | undefined {
  const next = skipBlank(text, end);
  return text.charCodeAt(next) === COMMA ? next : undefined;
}

function removal(text: string, member: JsonMember, takesSpaceBefore: boolean): Splice[] {
  const comma = commaAfter(text, member);
  const isCommaNear = comma === spacesAfter(text, member.end);
  const own = { start: member.start, end: isCommaNear ? comma + 1 : member.end };
  const farComma = comma === undefined || isCommaNear ? [] : [cut(comma, comma + 1)];
  const lines = withItsLines(text, own);
  if (lines) return [cut(lines.start, lines.end), ...farComma];
  if (takesSpaceBefore) return [cut(spacesBefore(text, own.start), own.end), ...farComma];
  return [cut(own.start, spacesAfter(text, own.end)), ...farComma];
}

/** Writes entries for a container: each on a line with this indentation, or without one all on one line. */
function writer(text: string, container: Container, style: Style, indent?: string): (addition: Addition) => string {
  const { open, members } = container;
  const last = members.at(-1);
  const quote = last && isQuote(text.charCodeAt(last.start)) ? text[last.start]! : style.quote;
  const local = { ...style, quote };
  const model = members.findLast(({ valueStart, end }) => text[valueStart] === '{' && end > valueStart + 2);
  const spread =
    indent === undefined ? 'none' : chooseLineBreaking(model && text.slice(model.valueStart, model.end), style);
  return ([key, value]) => {
    const name = text.charCodeAt(open) === OPEN_BRACE ? writeString(key, local) + style.colon : '';
    return name + writeValue(value, local, spread, indent ?? '');
  };
}

function fillEmpty(text: string, container: Container, additions: readonly Addition[], style: Style): Splice[] {
  const { open, close, indent } = container;
  const { newline, step, comma } = style;
  const isOpenAlready = indentAt(text, close) !== undefined;
  const outer = isOpenAlready ? indentAt(text, close) : style.hasObjectsOnOneLine ? undefined : indent;
  const entries = additions.map(writer(text, container, style, outer === undefined ? undefined : outer + step));
  const isBare = spacesAfter(text, open + 1) === close;
  const replaced = { start: open + 1, end: isBare ? close : open + 1 };
  if (outer === undefined) {
    const padding = text[open] === '{' ? style.padding : '';
    return [{ ...replaced, text: padding + entries.join(comma) + padding }];
  }
  const lines = entries.map((entry) => newline + outer + step + entry).join(',');
  if (isOpenAlready) return [insert(quietLineEnd(text, open + 1) ?? open + 1, lines)];
  return [{ ...replaced, text: lines + newline + outer }];
}

function prepend(text: string, container: Container, addition: Addition, style: Style): Splice {
  const { start } = container.members.find(({ isRemoved }) => !isRemoved)!;
  const indent = indentAt(text, start);
  const entry = writer(text, container, style, indent)(addition);
  if (indent === undefined) return insert(start, entry + style.comma);
  // Above any comment on the first entry, which belongs to that entry.
  const lineEnd = quietLineEnd(text, container.open + 1) ?? container.open + 1;
  return insert(lineEnd, `${style.newline}${indent}${entry},`);
}

function append(text: string, container: Container, additions: readonly Addition[], style: Style): Splice {
  const last = container.members.at(-1)!;
  const comma = commaAfter(text, last);
  const after = comma === undefined ? last.end : comma + 1;
  const trailing = comma === undefined ? '' : ',';
  const indent = indentAt(text, last.start);
  const entries = additions.map(writer(text, container, style, indent));
  if (indent === undefined) return insert(after, style.comma.slice(1) + entries.join(style.comma) + trailing);
  const lines = entries.map((entry) => style.newline + indent + entry).join(',');
  return insert(quietLineEnd(text, after) ?? after, lines + trailing);
}

export function changeEntries(text: string, container: Container, added: readonly Addition[], style: Style): Splice[] {
  const { members } = container;
  const last = members.at(-1);
  if (!last) return added.length > 0 ? fillEmpty(text, container, added, style) : [];
  const lastKept = members.findLast(({ isRemoved }) => !isRemoved);
  const leading = lastKept ? added.filter(([key]) => LEADING_KEYS.has(key)) : [];
  const following = added.filter((addition) => !leading.includes(addition));
  const splices = members.flatMap((member) =>
    member.isRemoved ? removal(text, member, lastKept !== undefined && member.start > lastKept.start) : [],
  );
  for (const addition of leading) splices.push(prepend(text, container, addition, style));
  if (lastKept) {
    const comma = commaAfter(text, lastKept);
    const needsComma = following.length > 0 || commaAfter(text, last) !== undefined;
    if (needsComma && comma === undefined) splices.push(insert(lastKept.end, ','));
    if (!needsComma && comma !== undefined) splices.push(cut(comma, comma + 1));
  }
  if (following.length > 0) splices.push(append(text, container, following, style));
  return splices;
}
