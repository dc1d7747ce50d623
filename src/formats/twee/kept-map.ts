// A story that mapkit wrote plays by JavaScript, which is opaque. So it also keeps the map that it was written from,
// with a checksum of its passages, and is read as that map for as long as they are unchanged.
import { isObject, type JsonObject, jsonValueOf, valueAt } from '../../model/document.js';
import type { Place, Span, Verdict } from '../../model/finding.js';
import { Numeral } from '../../model/numeral.js';
import type { World } from '../../model/world.js';
import { sha256Hex } from '../../util/sha256.js';
import { printableJson, quote, unicodeEscape } from '../../util/text.js';
import type { OpaquePart } from '../opaque.js';
import type { Reading, ReadOptions } from '../source.js';
import { KEPT_MAP, passageName } from './escape.js';
import type { TwinePassage, TwineStory } from './tree.js';
import { referencesIn } from './walk.js';

const VERSION = 1;
/** Twine rewrites these, and none bears on play. */
const UNSEALED = new Set(['StoryTitle', 'StoryDisplayTitle', 'StoryData', KEPT_MAP]);

/** A checksum of passages, in whatever order and with whatever line endings they are saved. */
export class Seal {
  readonly #sums: string[] = [];

  add({ name, tags, source }: Pick<TwinePassage, 'name' | 'tags' | 'source'>): void {
    const text = source.replace(/\r\n?/g, '\n').trim();
    // Twine adds an empty script and style sheet.
    if (!UNSEALED.has(name) && (text !== '' || !/^(script|stylesheet)$/.test(tags.join())))
      this.#sums.push(sha256Hex(JSON.stringify([name, tags.toSorted(), text])));
  }

  close(map: unknown): string {
    return sha256Hex(this.#sums.sort().join('') + JSON.stringify(map));
  }
}

const without = (table: JsonObject, ...keys: string[]): JsonObject =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
const mapValues = (table: unknown, change: (value: unknown) => unknown): unknown =>
  isObject(table) ? Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)])) : table;

const exitAsPlayed = (exit: unknown): unknown =>
  Array.isArray(exit) ? exit.map(exitAsPlayed) : isObject(exit) ? without(exit, 'puzzle') : exit;
const roomAsPlayed = (room: unknown): unknown =>
  isObject(room) ? { ...room, exits: mapValues(room.exits, exitAsPlayed) } : room;

/** The text of the passage that keeps the map, without what the story does not play by. */
export function keptMapOf(written: JsonObject, world: World, seal: Seal): string {
  const full = world.form === 'classic' ? { mapkit: 1, rooms: without(written, '$schema') } : written;
  const played = {
    ...without(full, '$schema', 'puzzles', 'campaign', 'prompt', 'expect'),
    rooms: mapValues(full.rooms, roomAsPlayed),
    actions: mapValues((full as JsonObject).actions, exitAsPlayed),
  };
  const map: unknown = JSON.parse(
    JSON.stringify(played, (_, value) => (value instanceof Numeral ? Number(value) : value)),
  );
  const text = printableJson({ version: VERSION, checksum: seal.close(map), map });
  // Twine would draw a link for brackets in a string.
  return text.replace(/"(?:[^"\\]|\\.)*"/g, (string) => string.replace(/[[\]<>]/g, unicodeEscape));
}

function spanOf({ byName, start }: TwineStory, map: JsonObject, { path }: Place): Span {
  const [top, id, field, name] = path.map(String);
  const passage = top === 'rooms' && id !== undefined ? byName.get(passageName(id)) : undefined;
  if (!passage) return (top === 'start' ? start : undefined)?.span ?? byName.get(KEPT_MAP)!.span;
  const exit = field === 'exits' && name !== undefined ? valueAt(map, [top!, id!, field, name]) : undefined;
  const to = isObject(exit) ? exit.to : exit;
  const link =
    typeof to === 'string' ? referencesIn(passage.body).find((each) => each.name === passageName(to)) : undefined;
  return (link ?? passage).span;
}

/** Undefined unless the story is as mapkit wrote it, and the user asks for no other start or ending. */
export function readKeptMap(story: TwineStory, { start, villain, win, lose }: ReadOptions): Reading | undefined {
  const kept = jsonValueOf(story.byName.get(KEPT_MAP)?.source ?? '');
  if (!isObject(kept) || kept.version !== VERSION || !isObject(kept.map)) return undefined;
  const { map } = kept;
  if (start !== undefined || villain !== undefined || win?.length || lose?.length) return undefined;
  if (story.start?.name !== passageName(String(map.start ?? 'start'))) return undefined;
  const seal = new Seal();
  for (const passage of story.passages) seal.add(passage);
  if (seal.close(map) !== kept.checksum) return undefined;
  return {
    format: 'twee',
    document: map,
    findings: story.findings,
    notes: [`The story is as mapkit wrote it, so it is read as the map that it keeps in ${quote(KEPT_MAP)}.`],
    locate: (places) => places.map((place) => spanOf(story, map, place)),
  };
}

/** Once such a story is edited, the goal and the deaths that its JavaScript sees to are beyond any reading of its links. */
export function unreadEndingsOf({ byName }: TwineStory): OpaquePart[] {
  const passage = byName.get(KEPT_MAP);
  if (!passage) return [];
  const unsettles: Verdict[] = [
    ...(/"goal":\s*\{/.test(passage.source) ? (['sandbox', 'unwinnable'] as const) : []),
    ...(/"hazard":\s*\{|"lose":\s*true/.test(passage.source) ? (['winnable'] as const) : []),
  ];
  const { span } = byName.get('StoryInit') ?? passage;
  return unsettles.length > 0
    ? [{ what: 'the JavaScript that ends the game', hope: 'lets the player win', span, unsettles }]
    : [];
}
