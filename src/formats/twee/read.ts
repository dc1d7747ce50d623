// Twine stories, from Twee files or a published page.
import type { Place, Span } from '../../model/finding.js';
import { lazy } from '../../util/memo.js';
import { lastAtMost } from '../../util/search.js';
import { quote, quoteList } from '../../util/text.js';
import type { OpaquePart } from '../opaque.js';
import { decodeText } from '../shared/encoded-text.js';
import { isRestart } from '../shared/ending-words.js';
import { isEnglish } from '../shared/language.js';
import { chosenEndings, chosenRoom } from '../shared/overrides.js';
import { UniqueNames } from '../shared/unique-names.js';
import type { Reading, ReadOptions } from '../source.js';
import type { SourceFiles } from '../source-files.js';
import type { StoryMap } from '../story-map.js';
import { readChosen } from './archive.js';
import { findBrokenLinks } from './lower/broken-links.js';
import { findDeadBranches } from './lower/dead-branches.js';
import { documentOf, type StoryLayout } from './lower/document.js';
import { Encoding } from './lower/encoding.js';
import { findEndingSign } from './lower/ending-signs.js';
import type { PageEnding } from './lower/endings.js';
import { causesIn } from './lower/formula.js';
import { reachedFrom } from './lower/link-graph.js';
import { type LoweredStory, lowerStory, type StoryPlan } from './lower/lower-story.js';
import { ANYWHERE } from './lower/offers.js';
import { partBehind } from './lower/parts.js';
import type { Remark } from './lower/remarks.js';
import { type RoomExit, roomOf, type StoryRoom } from './lower/rooms.js';
import type { PageRun } from './lower/run-page.js';
import { StoredStrings, statementsOfStory } from './lower/stored.js';
import { findHarmlessWays } from './lower/strategy.js';
import { variablesOf } from './lower/variables.js';
import { parseTwine, storiesIn } from './parse-story.js';
import { readLinks } from './read-links.js';
import type { TwinePassage, TwineStatement, TwineStory } from './tree.js';

const FETCHED_NAME = /(?:\((?:passage|source):|\bStory\.get\()\s*(["'])(.{1,200}?)\1/gi;
const NO_ENDING =
  'No ending was found, so the story is read as a sandbox. Tag a passage "win" or "end" to give it one.';

/** The passage that the story starts in, and a note if that is a guess. */
function startOf({ start, passages }: TwineStory, options: ReadOptions): [name: string, note?: string] {
  if (options.start !== undefined)
    return [
      chosenRoom(
        'start',
        options.start,
        passages.map(({ name }) => name),
        'story',
      ),
    ];
  if (start) return [start.name];
  const names = passages.filter(({ role }) => role === 'ordinary').map(({ name }) => name);
  const guess = names.find((name) => /^(start|begin(ning)?|intro(duction)?)$/i.test(name)) ?? names[0]!;
  return [guess, `The story names no start, so play starts in ${quote(guess)}. Choose another with --start.`];
}

/** Those that a link may lead to, and the ordinary ones that are not shown inside others. */
function placesOf(
  { passages }: TwineStory,
  statements: readonly TwineStatement[],
  wanted: readonly string[],
): TwinePassage[] {
  const stored = new StoredStrings(statements);
  const [linked, included] = [new Set(wanted), new Set<string>()];
  for (const statement of statements) {
    const isTargeted = statement.kind === 'link' || statement.kind === 'jump' || statement.kind === 'include';
    const strings = (isTargeted ? [statement.target] : statement.kind === 'call' ? statement.args : []).flatMap(
      (each) => stored.in(each),
    );
    const names =
      statement.kind === 'opaque' && statement.leads !== 'nowhere'
        ? statement.passages
        : strings.map(({ value }) => String(value));
    for (const name of names) (statement.kind === 'include' ? included : linked).add(name);
    if (statement.kind === 'opaque') for (const name of statement.passages) included.add(name);
  }
  return passages.filter(({ name, role }) => linked.has(name) || (role === 'ordinary' && !included.has(name)));
}

/** Those that are tagged or chosen to win; failing any, those that say that they do; failing any, all that do not lose. */
function goalsOf(
  runs: readonly PageRun[],
  chosen: readonly string[],
  isSandbox: boolean,
): (ending: PageEnding, room: string) => boolean {
  if (chosen.length > 0) return ({ kind, isTagged }, room) => kind === 'win' && isTagged && chosen.includes(room);
  const all = runs.flatMap(({ endings }) => endings);
  const wins = all.filter(({ kind }) => kind === 'win');
  if (wins.some(({ isTagged }) => isTagged)) return ({ kind, isTagged }) => kind === 'win' && isTagged;
  if (isSandbox || wins.length > 0) return ({ kind }) => !isSandbox && kind === 'win';
  const hasTruerEnd = all.some(({ kind, isGameOver }) => kind === 'end' && !isGameOver);
  return ({ kind, isGameOver }) => kind === 'end' && !(isGameOver && hasTruerEnd);
}

const isTaggedSandbox = ({ story, start }: StoryPlan): boolean =>
  story.byName.get(start)?.tags.includes('sandbox') ?? false;

function layoutOf(plan: StoryPlan, { runs, graph, asides }: LoweredStory, chosenWins: readonly string[]): StoryLayout {
  const { story, start } = plan;
  const ways = runs.flatMap((run) => run.ways);
  const guards = [...ways, ...runs.flatMap(({ endings }) => endings)].map(({ when }) => when);
  const encoding = new Encoding(guards, [
    ...runs.flatMap(({ entry }) => entry),
    ...ways.flatMap(({ updates }) => updates),
  ]);
  const names = new UniqueNames();
  for (const name of new Set([
    ...story.byName.keys(),
    ...ways.flatMap(({ to }) => (typeof to === 'string' ? [to] : [])),
  ]))
    names.claim(name);
  const anywhere = names.claim('(anywhere)');
  const hasState = encoding.slots.some(({ isScratch }) => !isScratch);
  const isGoal = goalsOf(runs, chosenWins, isTaggedSandbox(plan));
  const harmless = findHarmlessWays(
    runs,
    start,
    encoding.slots,
    (ending, room) => !ending.doubt && isGoal(ending, room),
  );
  const context = { encoding, start, anywhere, asides, hasState, harmless, isGoal };
  const rooms = runs.map((run) => roomOf(run, context));

  const byName = new Map(rooms.map((room) => [room.room, room]));
  const isOver = ({ isLoss, endings }: StoryRoom): boolean =>
    isLoss || endings.some(({ isGoal, exit }) => isGoal && exit === undefined);
  const exitsFrom = (name: string): string[] => byName.get(name)?.exits.flatMap(({ link }) => link.to ?? []) ?? [];
  const inPlay = reachedFrom([start], (name) => (byName.has(name) && isOver(byName.get(name)!) ? [] : exitsFrom(name)));
  // Code that fetches a passage may show it, as `(dialog: (passage: "Credits")'s source)` does.
  const quoted =
    inPlay.size < rooms.length
      ? story.passages.flatMap(({ source }) => [...source.matchAll(FETCHED_NAME)].map((found) => found[2]!))
      : [];
  const linked = reachedFrom([start, ...quoted], (name) => [...exitsFrom(name), ...(graph.get(name)?.targets ?? [])]);
  const afterwards = new Set(
    [...(linked.has(anywhere) && !inPlay.has(anywhere) ? byName.keys() : linked)].filter((name) => !inPlay.has(name)),
  );
  return {
    title: story.title && decodeText(story.title),
    start,
    rooms,
    encoding,
    anywhere: ways.some(({ to }) => to === ANYWHERE) ? anywhere : undefined,
    afterwards,
  };
}

function locatorOf({ start }: TwineStory, { rooms, start: first }: StoryLayout): Reading['locate'] {
  const byName = lazy(
    () =>
      new Map(
        rooms.map((room) => [room.room, { room, links: new Map(room.exits.map(({ link }) => [link.exit, link])) }]),
      ),
  );
  const spanOf = ({ path: [top, name, field, exit] }: Place): Span => {
    const found = byName().get(top === 'rooms' && name !== undefined ? String(name) : first);
    if (top === 'start' && start) return start.span;
    return (field === 'exits' ? found?.links.get(String(exit)) : undefined)?.span ?? (found?.room ?? rooms[0]!).span;
  };
  return (places) => places.map(spanOf);
}

function passageFinderOf({ passages }: TwineStory): StoryMap['passageAt'] {
  const inOrder = passages.toSorted((a, b) => a.span.start - b.span.start);
  const starts = inOrder.map(({ span }) => span.start);
  return ({ start }) => inOrder[lastAtMost(starts, start)]?.name;
}

function notesOn({ rooms, start }: StoryLayout, isGuessed: boolean, mayEnd: boolean): string[] {
  const goals = [
    ...new Set(
      rooms
        .flatMap(({ endings }) => endings)
        .filter(({ isGoal }) => isGoal)
        .map(({ room }) => room),
    ),
  ];
  if (goals.length === 0) {
    if (mayEnd) return [];
    const restarts = ({ link }: RoomExit): boolean => !link.isOwn || (link.to === start && isRestart(link.label));
    const likely = rooms.flatMap(({ room, exits, endings }) =>
      room !== start && endings.length === 0 && exits.some(({ link }) => link.isOwn) && exits.every(restarts)
        ? room
        : [],
    );
    return [likely.length > 0 ? `${NO_ENDING} Only a restart follows ${quoteList(likely)}.` : NO_ENDING];
  }
  return isGuessed
    ? [`Took reaching ${quoteList(goals, 'or')} to finish the story. A tag "win" or "lose" settles it.`]
    : [];
}

function readStory(story: TwineStory, options: ReadOptions): Reading {
  const [start, startNote] = startOf(story, options);
  const names = story.passages.map(({ name }) => name);
  const wins = [
    ...(options.win ?? []),
    ...(options.villain === undefined ? [] : [chosenRoom('villain', options.villain, names, 'story')]),
  ];
  const chosen = new Map(
    [...chosenEndings({ ...options, win: wins })].map(([name, tone]): [string, Remark] => [
      chosenRoom(tone, name, names, 'story'),
      { tone, says: 'tag' },
    ]),
  );
  const statements = statementsOfStory(story);
  const plan = { story, statements, start, chosen, places: placesOf(story, statements, [start, ...chosen.keys()]) };
  if (plan.places.length === 0) plan.places = story.passages.filter(({ role }) => role === 'ordinary');
  if (options.linksOnly) return readLinks(plan);
  const lowered = lowerStory(plan);
  const layout = layoutOf(plan, lowered, wins);
  const { rooms, encoding, anywhere } = layout;

  const exits = rooms.flatMap((room) => room.exits);
  const isInEnglish = lazy(() =>
    isEnglish(statements.flatMap((each) => (each.kind === 'text' ? each.text : [])).join(' ')),
  );
  const isSettled = isTaggedSandbox(plan) || rooms.some(({ endings }) => endings.some(({ isGoal }) => isGoal));
  const sign = isSettled ? undefined : findEndingSign(lowered, rooms, start, isInEnglish());
  const parts: OpaquePart[] = [
    ...(sign ? [sign.part] : []),
    ...rooms.flatMap(({ endings }) => endings.flatMap(({ doubt }) => doubt ?? [])),
    ...new Set([...new Set(exits.flatMap(({ when }) => causesIn(when)))].map(partBehind)),
  ].sort((a, b) => a.span.start - b.span.start);
  const storyMap: StoryMap = {
    passages: rooms,
    links: exits.map(({ link }) => link),
    brokenLinks: findBrokenLinks(
      story,
      lowered.runs.map(({ page }) => page),
    ),
    names,
    anywhere,
    isInEnglish,
    possibleEndings: sign?.rooms ?? new Set(),
    variables: lazy(() => variablesOf(statements, encoding)),
    deadBranches: lazy(() => findDeadBranches(plan)),
    passageAt: passageFinderOf(story),
    linkedUnseen: new Set([
      ...layout.afterwards,
      ...[...statements.filter((each) => each.kind === 'opaque'), ...story.handlers].flatMap(
        ({ passages }) => passages,
      ),
    ]),
    documentFor: (question) => documentOf(layout, question),
  };
  const isTagged = lowered.runs.some(({ endings }) => endings.some(({ kind, isTagged }) => kind === 'win' && isTagged));
  return {
    format: 'twee',
    document: documentOf(layout, {}),
    story: storyMap,
    ...(parts.length > 0 && { opaque: { parts, documentAgainst: (against) => documentOf(layout, { against }) } }),
    findings: story.findings,
    notes: [...story.notes, ...(startNote ? [startNote] : []), ...notesOn(layout, !isTagged, sign !== undefined)],
    written: {
      rooms: rooms.length,
      exits: new Set(
        exits.flatMap(({ link }) => (link.to === undefined ? [] : `${link.span.start} ${link.isOwn && link.room}`)),
      ).size,
    },
    locate: locatorOf(story, layout),
  };
}

export function readTwee(_text: string, options: ReadOptions, files: SourceFiles): Reading {
  const stories = storiesIn(files);
  if ('document' in stories) return stories;
  return readChosen(stories, options, (written) => {
    const story = parseTwine(written, files);
    return 'document' in story ? story : readStory(story, options);
  });
}
