// Endings that a file does not mark, and that show only in having no way on, in a name or in their words.
import { directionOf } from '../../../model/directions.js';
import { DECISIVE, sentimentOf } from '../ending-sentiment.js';
import { isEndingName, isRestart, saysEnd, toneOfEnding } from '../ending-words.js';
import { foreignToneOf, isForeignRestart, saysForeignEnd } from '../foreign-endings.js';
import { ENDINGS_SUMMARY, type Guesses } from '../guess.js';
import {
  type ExitView,
  type MapView,
  nameOfTarget,
  type RoomView,
  type TargetView,
  targetsOf,
} from '../imported-map.js';
import { isEnglish } from '../language.js';
import { wordOf } from '../value.js';
import { areAllMarked, choiceTextsOf, tagsOf } from './ending-marks.js';
import { LEAVING } from './non-places.js';
import { defaultStartOf } from './start.js';

const END_OF_A_PLACE =
  /(dead|north|south|east|west|far|hall(way)?|corridor|tunnel)[\s_-]*end(?!ing)|end[\s_-]of(?![\s_-](the.)?(game|story))/gi;
const SCREEN = /^((main)?menu|title|credits|(the)?end|gameover)(screen)?$/;
const UNWRITTEN = /not (yet )?(implemented|written|finished)|under construction|coming soon|\b(todo|wip|tbd)\b/i;

/** Whether the player moves by choices, and not nearly always by directions. */
export function isStory({ rooms }: MapView): boolean {
  const labels = rooms.flatMap(({ exits }) => exits.map(({ label }) => label));
  return labels.filter((label) => directionOf(label) !== undefined).length * 4 < labels.length * 3;
}

export const offersRestart = (label: string): boolean => isRestart(label) || isForeignRestart(label);
const waysOnOf = ({ exits }: RoomView): ExitView[] =>
  exits.filter(({ to }) => typeof to !== 'string' || !LEAVING.test(wordOf(to)));

/** Whether a room has no way on but back to the beginning, or out of the game. */
export function isClosed(room: RoomView, start: TargetView | undefined, [first]: readonly RoomView[]): boolean {
  // A title page may come before the start.
  const isBeginning = (to: TargetView): boolean =>
    to === start || (to === first && first.exits.length === 1 && first.exits[0]!.to === start);
  const exits = waysOnOf(room);
  const isMenu = exits.some(({ to, label }) => offersRestart(label) || /^restart/i.test(nameOfTarget(to)));
  const isQuit = (to: ExitView['to']): boolean =>
    typeof to !== 'string' && to.exits.length === 0 && /^(restart|end|exit|quit)(game)?$/.test(wordOf(to.name));
  return exits.every(
    ({ to, label }) =>
      to === room || (isBeginning(to) && !directionOf(label)) || offersRestart(label) || (isMenu && isQuit(to)),
  );
}

/** Whether all that follows a scene is a screen that any ending may lead to, such as the credits. */
const leadsToScreens = ({ exits }: RoomView): boolean =>
  exits.length > 0 && exits.every(({ to, label }) => SCREEN.test(wordOf(nameOfTarget(to))) && !directionOf(label));

/** What the file as a whole shows of its endings. */
interface Habits {
  readonly inStory: boolean;
  readonly isForeign: boolean;
  /** The scenes that it marks alike, in words of its own. */
  readonly marked: ReadonlySet<RoomView>;
}

/** Of a closed room: above 0 for a win, below 0 for a loss, 0 for an ending of no clear kind, and undefined for no ending. */
function leanOf(room: RoomView, { inStory, isForeign, marked }: Habits): number | undefined {
  const { name, title = '', description = '' } = room;
  const exits = waysOnOf(room);
  const choices = [...new Set([...exits.map(({ label }) => label), ...choiceTextsOf(room)])];
  const restarts = choices.filter(offersRestart);
  const tags = tagsOf(room);
  const names = `${name} ${title} ${tags}`;
  const spaced = names.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const text = [description, ...restarts].join('\n');
  const tone = toneOfEnding(names, text) + (isForeign ? foreignToneOf(spaced, text) : 0);
  if (tone === 0 && (/^(quit|exit)/i.test(name) || UNWRITTEN.test(description))) return undefined;
  const isSaid =
    saysEnd(`${name} ${tags}`.replace(END_OF_A_PLACE, '').trim(), `${title}\n${description}`) ||
    /\b(ending|epilogue)\b/i.test(spaced) ||
    Math.abs(sentimentOf(text)) >= DECISIVE ||
    (isForeign && (saysForeignEnd(spaced, description) || foreignToneOf('', text) !== 0));
  const onlyLeaves =
    inStory &&
    exits.length === 0 &&
    (room.exits.length > 0 || choices.some((label) => /^\W*(the )?end\W*$/i.test(label)));
  if (isSaid || onlyLeaves || marked.has(room)) return tone;
  // A bare "Restart" is as often offered after a death.
  if (restarts.some((label) => /play|story|adventure|new game/i.test(label))) return tone;
  const leadsOn = exits.some(({ to, label }) => to !== room && !offersRestart(label));
  return !leadsOn && Math.abs(tone) >= DECISIVE ? tone : undefined;
}

export function* addPlainEndings(map: MapView): Guesses {
  const isWinMarked =
    map.goals.length > 0 || map.rooms.some(({ ending }) => ending?.type === 'win' && ending.tone === undefined);
  const inStory = isStory(map);
  const start = (map.start ?? defaultStartOf(map)).room;
  const targets = targetsOf(map);
  const goalRooms = new Set(map.goals.map(({ room }) => room));
  const closed = new Set(map.rooms.filter((room) => room !== start && isClosed(room, start, map.rooms)));
  const stops = new Set([...closed].filter(({ exits }) => exits.length === 0));
  const habits: Habits = {
    inStory,
    isForeign: !isEnglish(map.rooms.map(({ description = '' }) => description).join(' ')),
    marked: (inStory && [closed, stops].find((some) => areAllMarked(some, map.rooms))) || new Set(),
  };
  const endings = [...closed].flatMap((room) => {
    const lean = room.ending || goalRooms.has(room) ? undefined : leanOf(room, habits);
    // A story's ending counts even if no choice leads there, unless it is named as the engine's own screen would be.
    const isInPlay = targets.has(room) || ((inStory || (lean ?? 0) < 0) && !isEndingName(room.name));
    return lean === undefined || !isInPlay ? [] : [{ room, lean }];
  });
  for (const room of map.rooms.filter(
    (one) => one !== start && !one.ending && !closed.has(one) && leadsToScreens(one),
  )) {
    const lean = sentimentOf(room.description ?? '');
    if (Math.abs(lean) >= DECISIVE && targets.has(room)) endings.push({ room, lean });
  }
  for (const { room, lean } of endings) {
    // Beside a marked win, an unmarked one would hide a game that cannot be won.
    if (isWinMarked && lean >= 0 && !inStory) continue;
    const isLost = lean < 0 && (endings.length > 1 || isWinMarked || lean < -1);
    yield {
      id: 'plain-endings',
      at: room.at,
      evidence: 'it has no way on',
      note: ENDINGS_SUMMARY,
      apply(edit) {
        for (const { to } of room.exits) if (typeof to !== 'string' && to !== start) edit(to).mayBeUnreachable = true;
        edit(room).ending = {
          type: isLost ? 'lose' : 'win',
          at: room.at,
          isPlain: true,
          tone: !isLost && isWinMarked ? 0 : lean,
        };
      },
    };
  }
}
