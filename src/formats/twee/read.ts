// Twee 3, the text form of Twine stories.
import type { JsonObject } from '../../model/document.js';
import { formatNumber, quote } from '../../util/text.js';
import { MAX_PASSAGES, MAX_TWEE_LINKS, pastCount, pastLimit } from '../limits.js';
import { decodeText } from '../shared/encoded-text.js';
import {
  type ImportedExit,
  type ImportedMap,
  type ImportedRoom,
  idOf,
  mapOf,
  reachableFrom,
} from '../shared/imported-map.js';
import { noMap } from '../shared/no-map.js';
import { chosenRoom } from '../shared/overrides.js';
import { asSpans, importMap } from '../shared/pipeline.js';
import { UniqueNames } from '../shared/unique-names.js';
import type { Reading, ReadOptions } from '../source.js';
import { unreadable } from '../unreadable.js';
import { taggedEnding } from './endings.js';
import { TWEE_IMPORTER } from './guessers.js';
import { decodeEntities, proseOf } from './markup.js';
import { isSpecial, jsonObjectIn, passagesIn, type TweePassage } from './passages.js';
import { isDeclared, parseStory, type TweeScene } from './story.js';

/** From a passage's name to a room's. */
type Naming = (name: string) => string;

/** The passage that the story starts in, which decides what the other passages are, and whether that is a guess. */
function startOf(
  ordinary: readonly TweePassage[],
  data: JsonObject,
  nameOf: Naming,
  options: ReadOptions,
): [name: string, isGuessed?: boolean] {
  const names = ordinary.map(({ name }) => name);
  if (options.start !== undefined) {
    const ids = names.map(nameOf);
    return [names[ids.indexOf(chosenRoom('start', options.start, ids))]!];
  }
  if (typeof data.start === 'string' && data.start !== '') return [data.start];
  if (names.includes('Start')) return ['Start'];
  const guess = names.find((name) => /^(start|begin(ning)?|intro(duction)?)$/i.test(name)) ?? names[0]!;
  return [guess, true];
}

function roomOf(scene: TweeScene, name: string, id: string): ImportedRoom {
  const { tags, position, at } = scene.passage;
  const { heading, text } = proseOf(scene.body);
  const type = taggedEnding(scene);
  const isRepeat = id !== name;
  const title = heading !== undefined && heading !== id ? heading : isRepeat ? name : undefined;
  const stated: ImportedRoom['stated'] = {
    ...(type && { roomtype: type }),
    ...(tags.includes('mustvisit') && { mustvisit: true }),
    ...(position && { position }),
    // A repeat has a finding of its own.
    ...(isRepeat && { allow: ['unreachable-room'] }),
  };
  return { name, id, at, title, description: text, stated, ending: type && { type, at }, exits: [], items: [] };
}

function exitsOf({ links }: TweeScene, map: ImportedMap, nameOf: Naming): ImportedExit[] {
  const added = new Set<string>();
  return links.flatMap(({ kind, label, target, at }) => {
    // The branches of a condition often repeat a link.
    const link = JSON.stringify([label, target]);
    if (kind === 'back' || kind === 'computed' || added.has(link)) return [];
    added.add(link);
    return { label, labelAt: at, at, to: map.resolve(nameOf(target)) };
  });
}

function importScenes(
  places: readonly TweeScene[],
  nameOf: Naming,
): { map: ImportedMap; scenes: Map<ImportedRoom, TweeScene> } {
  const names = places.flatMap(({ passage, links }) => [passage.name, ...links.map(({ target }) => target)]);
  const ids = new UniqueNames(new Set(names));
  const scenes = new Map(
    places.map((scene) => {
      const name = nameOf(scene.passage.name);
      return [roomOf(scene, name, ids.claim(name)), scene];
    }),
  );
  const map = mapOf([...scenes.keys()]);
  for (const [room, scene] of scenes) {
    room.exits = exitsOf(scene, map, nameOf);
    if (room.id === room.name) continue;
    map.faults.push({
      rule: 'duplicate-key',
      path: ['rooms', idOf(room)],
      message: `Passage ${quote(room.name)} is written twice, and a link can lead to only one of the two.`,
      help: 'Rename one, or merge them.',
      at: room.at,
    });
  }
  return { map, scenes };
}

function readStory(
  text: string,
  passages: readonly TweePassage[],
  ordinary: readonly TweePassage[],
  options: ReadOptions,
): Reading {
  const named = (wanted: string): TweePassage | undefined => passages.find(({ name }) => name === wanted);
  const dataPassage = named('StoryData');
  const parsedData = dataPassage && jsonObjectIn(dataPassage.body);
  const data = parsedData ?? {};
  const declared = isDeclared(data);
  const nameOf: Naming = declared ? decodeText : (name) => name;
  const [first, isStartGuessed = false] = startOf(ordinary, data, nameOf, options);
  const story = parseStory(passages, data, first);
  if (!story) {
    const message = `The passages show more than ${formatNumber(MAX_TWEE_LINKS)} links in all, which is the limit.`;
    return unreadable('twee', pastLimit(message, 'Split the story into parts.'));
  }

  const { map, scenes } = importScenes(story.places, nameOf);
  const start = map.resolve(nameOf(first));
  map.title = nameOf(decodeEntities(named('StoryTitle')?.body.trim() ?? ''));
  map.start = { room: start, at: (dataPassage ?? named(first)!).at, reason: 'where the story begins' };
  if (dataPassage && !parsedData) map.notes.push('Left out "StoryData", which is not a JSON object.');
  return importMap(map, { format: 'twee', text, spansOf: asSpans }, TWEE_IMPORTER, {
    options,
    story,
    scenes,
    reached: typeof start === 'string' ? new Set<never>() : reachableFrom(start),
    isDeclared: declared,
    isWinExpected: declared && !named(first)?.tags.includes('sandbox'),
    isStartGuessed,
  });
}

export function readTwee(text: string, options: ReadOptions): Reading {
  const excess =
    pastCount(text, /(?<![^\r\n])::/, MAX_PASSAGES, 'passages') ?? pastCount(text, /\[\[/, MAX_TWEE_LINKS, 'links');
  if (excess) return unreadable('twee', excess);
  const passages = passagesIn(text);
  const ordinary = passages.filter((passage) => !isSpecial(passage));
  if (ordinary.length > 0) return readStory(text, passages, ordinary, options);
  const message =
    passages.length === 0
      ? 'The file holds no Twee passage: no line starts with "::".'
      : "The file holds only a story's settings and code, and no passage to visit.";
  const help = 'Start each passage with a line such as ":: Hall", and join a story that is in several files into one.';
  return noMap('twee', { rule: 'schema', message, help }, { isNotAMap: true });
}
