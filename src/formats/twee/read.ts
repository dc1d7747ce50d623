// Twee 3, the text form of Twine stories.
import type { JsonObject } from '../../model/document.js';
import { formatNumber, quote, quoteList } from '../../util/text.js';
import { MAX_PASSAGES, MAX_TWEE_LINKS, pastCount, pastLimit } from '../limits.js';
import { MapBuilder } from '../shared/builder.js';
import { placeVillain } from '../shared/chosen-villain.js';
import { decodeText } from '../shared/encoded-text.js';
import { noMap } from '../shared/no-map.js';
import { chosenRoom } from '../shared/overrides.js';
import { roomsFrom, targetsOf } from '../shared/routes.js';
import type { Reading, ReadOptions } from '../source.js';
import { unreadable } from '../unreadable.js';
import { guessEndings, taggedEnding } from './endings.js';
import { decodeEntities, proseOf } from './markup.js';
import { isSpecial, jsonObjectIn, passagesIn, type TweePassage } from './passages.js';
import { isDeclared, parseStory, type TweeScene, type TweeStory } from './story.js';

/** By room id. */
type Scenes = ReadonlyMap<string, TweeScene>;
/** From a passage's name to a room's. */
type Naming = (name: string) => string;

const idsWhere = (scenes: Scenes, test: (scene: TweeScene) => boolean): string[] =>
  [...scenes].filter(([, scene]) => test(scene)).map(([id]) => id);

/** The passage that the story starts in, and the note to give if that is a guess. */
function startOf(
  ordinary: readonly TweePassage[],
  data: JsonObject,
  nameOf: Naming,
  options: ReadOptions,
): [string, string?] {
  const names = ordinary.map(({ name }) => name);
  if (options.start !== undefined) {
    const ids = names.map(nameOf);
    return [names[ids.indexOf(chosenRoom('start', options.start, ids))]!];
  }
  if (typeof data.start === 'string' && data.start !== '') return [data.start];
  if (names.includes('Start')) return ['Start'];
  const guess = names.find((name) => /^(start|begin(ning)?|intro(duction)?)$/i.test(name)) ?? names[0]!;
  return [guess, `The story names no start, so play starts in ${quote(guess)}. Choose another with --start.`];
}

function addRoom(builder: MapBuilder, scene: TweeScene, name: string): string {
  const { tags, position, at } = scene.passage;
  const id = builder.addRoom(name, at);
  const { heading, text } = proseOf(scene.body);
  const ending = taggedEnding(scene);
  if (heading !== undefined && heading !== id) builder.setInRoom(id, 'title', heading);
  if (text) builder.setInRoom(id, 'description', text);
  if (ending) builder.setInRoom(id, 'roomtype', ending);
  if (tags.includes('mustvisit')) builder.setInRoom(id, 'mustvisit', true);
  if (position) builder.setInRoom(id, 'position', position);
  if (id === name) return id;
  builder.setInRoom(id, 'allow', ['unreachable-room']);
  const message = `Passage ${quote(name)} is written twice, and a link can lead to only one of the two.`;
  builder.report({ rule: 'duplicate-key', path: ['rooms', id], message, help: 'Rename one, or merge them.' }, at);
  return id;
}

function addLinks(builder: MapBuilder, scenes: Scenes, nameOf: Naming): void {
  for (const [id, { links }] of scenes) {
    const added = new Set<string>();
    for (const { kind, label, target, at } of links) {
      // The branches of a condition often repeat a link.
      const link = JSON.stringify([label, target]);
      if (kind === 'back' || kind === 'computed' || added.has(link)) continue;
      added.add(link);
      builder.addExit(id, label, nameOf(target), at);
    }
  }
}

/** A link back leads to wherever the player came from, so it opens no way to anywhere new. */
function addWaysBack(builder: MapBuilder, scenes: Scenes, reached: ReadonlySet<string>): void {
  const { rooms } = builder.map;
  const backs = new Map([...scenes].map(([id, { links }]) => [id, links.find(({ kind }) => kind === 'back')]));
  const arrivals = [...reached].flatMap((from) =>
    [...new Set(targetsOf(rooms, from))].map((to) => [from, to] as const),
  );
  for (const [from, to] of arrivals) {
    const back = backs.get(to);
    if (!back || from === to) continue;
    builder.addExit(to, `${back.label} (${from})`, from, back.at);
    builder.note('Took each link that goes back to lead to any passage that links there.');
  }
}

function noteLosses(
  builder: MapBuilder,
  { asides, guessed, withLogic, hasCommonLinks }: TweeStory,
  scenes: Scenes,
): void {
  const badHeaders = idsWhere(scenes, ({ passage }) => passage.hasBadMetadata);
  if (withLogic.length > 0) {
    builder.note(
      `Variables and conditions are not followed (in ${quoteList(withLogic)}): every link is taken to be open, so the real story may be harder to win.`,
    );
  }
  if (guessed.length > 0) builder.note(`Took the code that names ${quoteList(guessed)} in quotes to lead there.`);
  if (hasCommonLinks) builder.note('Left out the links in headers, footers, menus and scripts.');
  if (asides.length > 0)
    builder.note(
      `Left out the passages that are only shown inside others or opened from a menu: ${quoteList(asides)}.`,
    );
  if (badHeaders.length > 0)
    builder.note(`Left out what follows the name and tags of ${quoteList(badHeaders)}, which is not JSON.`);
}

/** Where links cannot all be followed, a passage that seems cut off may not be. Gives whether a win is in such doubt. */
function excuseUnseen(builder: MapBuilder, scenes: Scenes, reached: ReadonlySet<string>, isHidden: boolean): boolean {
  const computing = idsWhere(scenes, ({ links }) => links.some(({ kind }) => kind === 'computed'));
  if (computing.length > 0)
    builder.note(`Left out the links whose target is worked out in play, in ${quoteList(computing)}.`);
  const unseen = isHidden || computing.length > 0 ? [...scenes.keys()].filter((id) => !reached.has(id)) : [];
  if (unseen.length === 0) return false;
  for (const id of unseen) builder.setInRoom(id, 'allow', ['unreachable-room']);
  builder.note(`No plain link leads from the start to ${quoteList(unseen)}, but a link that was left out may.`);
  return ![...reached].some((id) => builder.room(id)!.roomtype === 'win');
}

function settleGoal(builder: MapBuilder, scenes: Scenes, isInDoubt: boolean, isWinExpected: boolean): void {
  const wins = [...scenes.keys()].filter((id) => builder.room(id)!.roomtype === 'win');
  if (isInDoubt) for (const id of wins) builder.setInRoom(id, 'roomtype', 'normal');
  if (!isInDoubt && (wins.length > 0 || isWinExpected)) return;
  builder.set('sandbox', true);
  builder.note('No way to win was found, so the story is read as a sandbox. Tag a passage "win" to give it one.');
}

function readStory(passages: readonly TweePassage[], ordinary: readonly TweePassage[], options: ReadOptions): Reading {
  const named = (wanted: string): TweePassage | undefined => passages.find(({ name }) => name === wanted);
  const dataPassage = named('StoryData');
  const parsedData = dataPassage && jsonObjectIn(dataPassage.body);
  const data = parsedData ?? {};
  const declared = isDeclared(data);
  const nameOf: Naming = declared ? decodeText : (name) => name;
  const [first, guess] = startOf(ordinary, data, nameOf, options);
  const story = parseStory(passages, data, first);
  if (!story) {
    const message = `The passages show more than ${formatNumber(MAX_TWEE_LINKS)} links in all, which is the limit.`;
    return unreadable('twee', pastLimit(message, 'Split the story into parts.'));
  }

  const names = story.places.flatMap(({ passage, links }) => [passage.name, ...links.map(({ target }) => target)]);
  const builder = new MapBuilder({ format: 'twee', spansOf: (spans) => spans, names });
  const title = nameOf(decodeEntities(named('StoryTitle')?.body.trim() ?? ''));
  const start = nameOf(first);
  if (title) builder.set('title', title);
  builder.set('start', start, (dataPassage ?? named(first))?.at);
  if (dataPassage && !parsedData) builder.note('Left out "StoryData", which is not a JSON object.');
  if (guess) builder.note(guess);

  const scenes = new Map(story.places.map((scene) => [addRoom(builder, scene, nameOf(scene.passage.name)), scene]));
  addLinks(builder, scenes, nameOf);
  const reached = scenes.has(start) ? roomsFrom(builder.map.rooms, start) : new Set<string>();
  addWaysBack(builder, scenes, reached);
  if (options.villain !== undefined) placeVillain(builder, options.villain);
  else if (!declared) guessEndings(builder, scenes, start);
  noteLosses(builder, story, scenes);
  const isInDoubt = excuseUnseen(builder, scenes, reached, declared && story.hasCommonLinks);
  settleGoal(builder, scenes, isInDoubt, declared && !named(first)?.tags.includes('sandbox'));
  return builder.finish();
}

export function readTwee(text: string, options: ReadOptions): Reading {
  const excess =
    pastCount(text, /(?<![^\r\n])::/, MAX_PASSAGES, 'passages') ?? pastCount(text, /\[\[/, MAX_TWEE_LINKS, 'links');
  if (excess) return unreadable('twee', excess);
  const passages = passagesIn(text);
  const ordinary = passages.filter((passage) => !isSpecial(passage));
  if (ordinary.length > 0) return readStory(passages, ordinary, options);
  const message =
    passages.length === 0
      ? 'The file holds no Twee passage: no line starts with "::".'
      : "The file holds only a story's settings and code, and no passage to visit.";
  const help = 'Start each passage with a line such as ":: Hall", and join a story that is in several files into one.';
  return noMap('twee', { rule: 'schema', message, help }, { isNotAMap: true });
}
