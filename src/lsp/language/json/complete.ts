// Completion in JSON: finds what is being typed, and writes each choice so that it fits there.
import { CLASSIC_STARTER, FULL_STARTER } from '../../../edit/starter.js';
import { detectStyle, type Style, writeString, writeValue } from '../../../edit/style.js';
import type { JsonObject } from '../../../model/document.js';
import type { CompletionOffer } from '../language.js';
import { type JsonChoice, keyChoices, namesOfKind, valueChoices } from './choices.js';
import { insideOf, isScalar, type JsonToken, placeCursor, tokenize } from './tokens.js';
import { buildTree, isBalanced, type JsonTree, pathOf } from './tree.js';
import { formOf, WrittenMap } from './written-map.js';

/** The token that is being typed, and what stands round it. */
interface Slot {
  readonly token: JsonToken;
  readonly previous: JsonToken;
  readonly next: JsonToken | undefined;
  readonly isBeforeKey: boolean;
  readonly style: Style;
}

const STARTERS = [
  ['full map', FULL_STARTER, 'A small mapkit game, with items and locks, to start from.'],
  ['classic map', CLASSIC_STARTER, 'A small mapkit game of rooms and exits to start from.'],
] as const;
/** Inside the first empty string, list or object that is a value. */
const FIRST_BLANK = /(?<=: ?)(?:""|''|\[\]|\{\})/;

const beginsValue = (token: JsonToken | undefined): boolean =>
  token !== undefined && (isScalar(token) || token.kind === '{' || token.kind === '[');

/** Quotes that are there already are left out of the edit, since some editors replace only up to the cursor. */
function fitted(
  { label, kind, description }: JsonChoice,
  written: string,
  cursor: number | undefined,
  slot: Slot,
): CompletionOffer {
  const { token, previous, style } = slot;
  const keepsOpening = token.kind !== 'word' && written.startsWith(style.quote);
  const keepsClosing = keepsOpening && token.kind === 'string' && written.endsWith(style.quote);
  const [before, after] = [Number(keepsOpening), Number(keepsClosing)];
  const quoted = writeString(label, style);
  const lacksComma = previous.kind === '}' || previous.kind === ']' || (isScalar(previous) && previous.kind !== 'open');
  const addsComma = lacksComma && previous.end === token.start;
  const text = (addsComma ? ',' : '') + written.slice(before, written.length - after);
  const inText = cursor === undefined ? undefined : cursor - before + Number(addsComma);
  return {
    label,
    kind,
    description,
    splice: { start: token.start + before, end: token.end - after, text },
    cursor: inText,
    filter: token.kind === 'word' ? label : quoted.slice(before, -1),
    alsoInsert: lacksComma && !addsComma ? { start: previous.end, end: previous.end, text: ',' } : undefined,
  };
}

function asKey(choice: JsonChoice, slot: Slot): CompletionOffer {
  const { token, next, style } = slot;
  const key = writeString(choice.label, style);
  if (next?.kind === ':') return fitted(choice, key, undefined, slot);
  if (beginsValue(next) && !next!.beginsLine && next!.start > token.end && !slot.isBeforeKey)
    return fitted(choice, key + style.colon.trimEnd(), undefined, slot);
  const value = style.colon + writeValue(choice.value, style, 'none', '');
  const blank = FIRST_BLANK.exec(value);
  const written = key + value + (beginsValue(next) ? ',' : '');
  return fitted(choice, written, blank ? key.length + blank.index + 1 : undefined, slot);
}

function asValue(choice: JsonChoice, slot: Slot): CompletionOffer {
  const written = writeValue(choice.value, slot.style, 'none', '');
  const comma = beginsValue(slot.next) ? ',' : '';
  return fitted(choice, written + comma, written === '{}' ? 1 : undefined, slot);
}

/** A counter's name, after a brace in a text that the player reads. */
function placeholders(map: WrittenMap, { token, style }: Slot, cursor: number): CompletionOffer[] {
  const inside = insideOf(token);
  const typed = map.text.slice(inside.start, cursor);
  const brace = typed.lastIndexOf('{');
  if (token.kind === 'word' || brace === -1 || typed.includes('}', brace)) return [];
  const rest = /^(?:[^{}]*\}|[\p{L}\p{N}_-]*)/u.exec(map.text.slice(cursor, inside.end))![0];
  return namesOfKind(map, 'counter').map(({ label, kind }) => {
    const name = writeString(label, style).slice(1, -1);
    const isClosed = rest.endsWith('}');
    const end = cursor + rest.length - Number(isClosed);
    return {
      label,
      kind,
      filter: name,
      splice: { start: inside.start + brace + 1, end, text: isClosed ? name : `${name}}` },
    };
  });
}

/** An object with nothing in it yet may become either form of map. */
function formsFor(document: JsonObject): ('full' | 'classic')[] {
  const form = formOf(document);
  if (form) return [form];
  const { $schema = 'map.schema.json', ...fields } = document;
  return Object.keys(fields).length === 0 && /\bmap\.schema\.json$/.test(String($schema)) ? ['full', 'classic'] : [];
}

function firstKeys(text: string, tree: JsonTree): JsonChoice[] {
  return [true, false]
    .flatMap((isFull) => keyChoices(new WrittenMap(text, tree, isFull), []))
    .filter(({ label, kind }) => label === 'mapkit' || kind === 'room');
}

export function completeJson(text: string, cursor: number): CompletionOffer[] {
  const tokens = tokenize(text, cursor);
  const at = placeCursor(text, tokens, cursor);
  if (at === undefined) return [];
  const token = tokens[at]!;
  if (tokens.length === 1 && token.kind === 'word') {
    const { start, end } = token;
    return STARTERS.map(([label, map, description]) => ({
      label,
      kind: 'map',
      description,
      splice: { start, end, text: map },
    }));
  }
  const tree = buildTree(text, tokens, token);
  const node = tree?.typed;
  if (!tree || !node) return [];
  // Past the end of the document.
  if (!tokens[at + 1] && node.parent === tree.root && isBalanced(tokens)) return [];
  const [form, otherForm] = formsFor(tree.root.value as JsonObject);
  if (!form) return [];

  const usual = detectStyle(text);
  const style = token.kind === 'word' ? usual : { ...usual, quote: text[token.start]! };
  const slot = {
    token,
    previous: tokens[at - 1]!,
    next: tokens[at + 1],
    isBeforeKey: tokens[at + 2]?.kind === ':',
    style,
  };
  const map = new WrittenMap(text, tree, form === 'full');
  const path = pathOf(node);
  if (node.key === token)
    return (otherForm ? firstKeys(text, tree) : keyChoices(map, path.slice(0, -1))).map((choice) =>
      asKey(choice, slot),
    );
  if (node.key && slot.previous === node.key) return [];
  if (map.kindAt(path, 'placeholder')) return placeholders(map, slot, cursor);
  return valueChoices(map, path).map((choice) => asValue(choice, slot));
}
