// The guesses about a story, in the order that they are made.
import { quote, quoteList } from '../../util/text.js';
import type { Guesses, WithOptions } from '../shared/guess.js';
import { guessSandbox } from '../shared/guesses/sandbox.js';
import { placeVillain } from '../shared/guesses/villain.js';
import { idOf, type MapView, quoteRooms, type RoomView } from '../shared/imported-map.js';
import type { Importer } from '../shared/pipeline.js';
import { guessEndings } from './endings.js';
import type { TweeScene, TweeStory } from './story.js';

export interface StoryFile extends WithOptions {
  readonly story: TweeStory;
  readonly scenes: ReadonlyMap<RoomView, TweeScene>;
  /** The rooms that plain links lead to from the start. */
  readonly reached: ReadonlySet<RoomView>;
  /** Whether the story declares its endings with tags, as mapkit writes them. */
  readonly isDeclared: boolean;
  /** Whether it also declares that it has a goal. */
  readonly isWinExpected: boolean;
  readonly isStartGuessed: boolean;
}

const NO_WIN = 'No way to win was found, so the story is read as a sandbox. Tag a passage "win" to give it one.';

const roomsWhere = ({ scenes }: StoryFile, test: (scene: TweeScene, room: RoomView) => boolean): RoomView[] =>
  [...scenes].filter(([room, scene]) => test(scene, room)).map(([room]) => room);

const computingRooms = (file: StoryFile): RoomView[] =>
  roomsWhere(file, ({ links }) => links.some(({ kind }) => kind === 'computed'));

/** Where links cannot all be followed, a passage that seems cut off may not be. */
function unseenRooms(file: StoryFile): RoomView[] {
  const hasHiddenLinks = (file.isDeclared && file.story.hasCommonLinks) || computingRooms(file).length > 0;
  return hasHiddenLinks ? roomsWhere(file, (_, room) => !file.reached.has(room)) : [];
}

function* noteStart({ start }: MapView, { isStartGuessed }: StoryFile): Guesses {
  if (!isStartGuessed) return;
  const room = start!.room as RoomView;
  yield {
    id: 'story-start',
    at: room.at,
    evidence: 'it is named like a start, or else comes first',
    note: `The story names no start, so play starts in ${quote(room.name)}. Choose another with --start.`,
  };
}

/** A link back leads to wherever the player came from, so it opens no way to anywhere new. */
function* addWaysBack(_: MapView, { scenes, reached }: StoryFile): Guesses {
  const backs = new Map([...scenes].map(([room, { links }]) => [room, links.find(({ kind }) => kind === 'back')]));
  const ways = [...reached].flatMap((from) =>
    [...new Set(from.exits.map(({ to }) => to))].flatMap((to) => {
      const back = typeof to === 'string' || to === from ? undefined : backs.get(to);
      return back ? [{ from, room: to as RoomView, back }] : [];
    }),
  );
  if (ways.length === 0) return;
  yield {
    id: 'ways-back',
    at: ways[0]!.back.at,
    evidence: 'the link goes back, to a passage that it does not name',
    note: 'Took each link that goes back to lead to any passage that links there.',
    apply(edit) {
      for (const { from, room, back } of ways)
        edit(room).exits.push({ label: `${back.label} (${idOf(from)})`, labelAt: back.at, at: back.at, to: from });
    },
  };
}

/** What `parseStory` decided, and what it could not follow. */
function* noteParsing(_: MapView, file: StoryFile): Guesses {
  const { asides, guessed, withLogic, hasCommonLinks } = file.story;
  const names = (passages: typeof asides): string => quoteList(passages.map(({ name }) => name));
  if (withLogic.length > 0) {
    yield {
      id: 'open-links',
      at: withLogic[0]!.at,
      evidence: 'the passage has conditions or chance in it',
      note: `Variables and conditions are not followed (in ${names(withLogic)}): every link is taken to be open, so the real story may be harder to win.`,
    };
  }
  if (guessed.length > 0) {
    yield {
      id: 'quoted-links',
      at: guessed[0]!.at,
      evidence: 'code has the name of the passage in quotes',
      note: `Took the code that names ${names(guessed)} in quotes to lead there.`,
    };
  }
  if (hasCommonLinks) yield 'Left out the links in headers, footers, menus and scripts.';
  if (asides.length > 0) {
    yield {
      id: 'asides',
      at: asides[0]!.at,
      evidence: 'no link in the story itself leads there',
      note: `Left out the passages that are only shown inside others or opened from a menu: ${names(asides)}.`,
    };
  }
  const badHeaders = roomsWhere(file, ({ passage }) => passage.hasBadMetadata);
  if (badHeaders.length > 0)
    yield `Left out what follows the name and tags of ${quoteRooms(badHeaders)}, which is not JSON.`;
  const computing = computingRooms(file);
  if (computing.length > 0) yield `Left out the links whose target is worked out in play, in ${quoteRooms(computing)}.`;
}

function* excuseUnseen(_: MapView, file: StoryFile): Guesses {
  const unseen = unseenRooms(file);
  if (unseen.length === 0) return;
  yield {
    id: 'unseen-passages',
    at: unseen[0]!.at,
    evidence: 'some links could not be followed',
    note: `No plain link leads from the start to ${quoteRooms(unseen)}, but a link that was left out may.`,
    apply(edit) {
      for (const room of unseen) edit(room).mayBeUnreachable = true;
    },
  };
}

/** If only links that were left out can lead to a win, to keep it would be to call the story unwinnable. */
function* guessGoal(map: MapView, file: StoryFile): Guesses {
  const wins = map.rooms.filter(({ ending }) => ending?.type === 'win');
  const isInDoubt = unseenRooms(file).length > 0 && !wins.some((room) => file.reached.has(room));
  if (isInDoubt && wins.length > 0) {
    yield {
      id: 'unseen-wins',
      at: wins[0]!.at,
      evidence: 'only a link that was left out can lead there',
      note: (grounds) => `Left out the win in ${quoteRooms(wins)}: ${grounds}.`,
      apply(edit) {
        for (const room of wins) {
          edit(room).ending = undefined;
          edit(room).stated = { ...room.stated, roomtype: 'normal' };
        }
      },
    };
  }
  if (isInDoubt || !file.isWinExpected) yield* guessSandbox(map, NO_WIN);
}

export const TWEE_IMPORTER: Importer<StoryFile> = {
  guessers: [
    noteStart,
    addWaysBack,
    // The user's villain, or the story's own tags, leave no ending to guess.
    placeVillain,
    (map, file) => (file.options.villain !== undefined || file.isDeclared ? [] : guessEndings(map, file.scenes)),
    noteParsing,
    // After the notes on the links that were left out, which these two speak of.
    excuseUnseen,
    // It needs every ending.
    guessGoal,
  ],
};
