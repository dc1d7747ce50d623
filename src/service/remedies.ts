// The edits that a text editor offers for some findings. Each is of one file, and stands alone.
import { isNative } from '../edit/editable.js';
import { linkRooms } from '../edit/operations.js';
import { applyPatches } from '../edit/patch.js';
import { WrittenRooms } from '../edit/room-table.js';
import { newlineOf } from '../edit/spacing.js';
import { toStrictJson } from '../edit/strict-json.js';
import type { MapSource } from '../formats/source.js';
import { directionOf } from '../model/directions.js';
import { valueAt } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { PlacedFinding } from './check.js';

export interface OfferedEdit {
  /** The index of the finding that it is for. */
  readonly finding: number;
  readonly title: string;
  /** `safe` cannot change the game, and `likely` is a guess at what was meant. */
  readonly kind: 'safe' | 'likely' | 'creation';
  readonly file: string;
  /** All the new text, without a byte-order mark. */
  readonly text: string;
}

type Offer = Omit<OfferedEdit, 'finding'>;

function fixOf(source: MapSource, { rule, fix }: PlacedFinding): Offer | undefined {
  if (!fix || !isNative(source)) return undefined;
  const { title, safe, patches } = fix;
  const isOntoOther = (patch: Patch): boolean =>
    patch.op === 'rename' && valueAt(source.document, [...patch.path.slice(0, -1), patch.to]) !== undefined;
  // The encoding is the editor's to choose, and no edit can change it.
  const isOfEncoding = rule === 'not-portable' && /byte-order mark|encoding/.test(title);
  if (isOfEncoding || patches.some(isOntoOther)) return undefined;
  const text =
    rule === 'not-portable'
      ? toStrictJson(source.text, { keepComments: safe }).text
      : applyPatches(source.text, patches);
  return { title, kind: safe ? 'safe' : 'likely', file: source.file, text };
}

const stepsOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

/** It gets a way back, unless the exit is no direction or is marked as one-way. */
function withRoom(source: MapSource, path: readonly string[], id: string): string {
  const table = new WrittenRooms(source);
  if (table.isFull && path[0] === 'actions') {
    table.checkNewName(id);
    return applyPatches(source.text, [{ op: 'set', path: table.pathOf(id), value: { description: '', exits: {} } }]);
  }
  const [from, , exit] = table.isFull ? path.slice(1) : path;
  const oneWay = !directionOf(exit!) || valueAt(source.document, [...path.slice(0, -1), 'oneWay']) === true;
  return linkRooms(source, from!, exit!, id, { oneWay }).text;
}

function newRoom(source: MapSource, { pointer }: PlacedFinding): Offer | undefined {
  const path = stepsOf(pointer);
  const id = valueAt(source.document, path);
  if (typeof id !== 'string') return undefined;
  try {
    return {
      title: `Create the room ${quote(id)}`,
      kind: 'creation',
      file: source.file,
      text: withRoom(source, path, id),
    };
  } catch (error) {
    // No room can have that name.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** It goes after the passage that links to it. */
function newPassage({ story, files }: MapSource, { span }: PlacedFinding): Offer | undefined {
  const name = story?.brokenLinks.find((link) => link.span.start === span.start)?.target;
  const { file, text, start } = files.fileAt(span.start);
  const header = /(?<=[\r\n])::|$/g;
  header.lastIndex = span.start - start;
  const isTwee = /^::/m.test(text) && !/\.(js|html?)$/i.test(file);
  // A header is one line, and its ends are trimmed.
  if (!name || name !== name.trim() || /[\r\n]/.test(name) || !isTwee) return undefined;
  const at = header.exec(text)!.index;
  const newline = newlineOf(text);
  const before = text.slice(0, at);
  const missingBreaks = [newline, newline.repeat(2)].filter((breaks) => !before.endsWith(breaks)).length;
  const passage = `:: ${name.replace(/[[\]{}\\]/g, '\\$&')}${newline.repeat(at < text.length ? 3 : 1)}`;
  const added = newline.repeat(missingBreaks) + passage;
  return { title: `Create the passage ${quote(name)}`, kind: 'creation', file, text: before + added + text.slice(at) };
}

function creationOf(source: MapSource, finding: PlacedFinding): Offer | undefined {
  if (finding.rule !== 'dangling-exit') return undefined;
  return isNative(source) ? newRoom(source, finding) : newPassage(source, finding);
}

export function remediesFor(source: MapSource, findings: readonly PlacedFinding[]): OfferedEdit[] {
  return findings.flatMap((finding, index) =>
    [fixOf(source, finding), creationOf(source, finding)].flatMap((offer) =>
      offer ? { ...offer, finding: index } : [],
    ),
  );
}
