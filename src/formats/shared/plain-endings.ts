// Endings that a file does not mark, and that show only in having no way on, in a name or in their words.
import { directionOf } from '../../model/directions.js';
import { suggest } from '../../util/suggest.js';
import { quoteList } from '../../util/text.js';
import { DECISIVE, sentimentOf } from './ending-sentiment.js';
import { isEndingName, isRestart, saysEnd, toneOfEnding } from './ending-words.js';
import { defineEnding, type ImportedMap, type ImportedRoom, isWinnableAtAll, targetsOf } from './imported-map.js';

/** Whether the player moves by choices, and not nearly always by directions. */
export function isStory({ rooms }: ImportedMap): boolean {
  const labels = rooms.flatMap(({ exits }) => exits.map(({ label }) => label));
  return labels.filter((label) => directionOf(label) !== undefined).length * 4 < labels.length * 3;
}

/** An engine may stop at a name such as `game_over`, which then needs no entry, or go there with no exit. */
function settleNamedEndings(sketch: ImportedMap): void {
  const targets = targetsOf(sketch);
  const unknown = [...targets].filter((target) => typeof target === 'string');
  const unreached = sketch.rooms.filter((room) => !targets.has(room) && room !== sketch.start?.room);
  const unreachedNames = unreached.map(({ name }) => name);
  // Where other endings are written out, a missing `victory` is only missing.
  const writesEndings = sketch.rooms.some((room) => room.exits.length === 0 && targets.has(room));
  const isStop = (name: string): boolean => (writesEndings ? /^end$/i.test(name) : isEndingName(name));
  const named = unknown.filter((name) => isStop(name) && suggest(name, unreachedNames) === undefined);
  for (const name of named) defineEnding(sketch, name, sketch.rooms[0]!.at);

  const isCalledUp = ({ name, ending, exits }: ImportedRoom): boolean =>
    isEndingName(name) && ending?.type !== 'win' && exits.every(({ label }) => isRestart(label));
  const calledUp = new Set(named.length === unknown.length ? unreached.filter(isCalledUp) : []);
  if (calledUp.size === 0 || calledUp.size === sketch.rooms.length) return;
  sketch.rooms = sketch.rooms.filter((room) => !calledUp.has(room));
  const names = quoteList([...calledUp].map(({ name }) => name));
  sketch.notes.push(`Left out ${names}: no exit leads there, so the game's own code is taken to.`);
}

/** Above 0 for a win, below 0 for a loss, 0 for an ending of no clear kind, and undefined for no ending. */
function leanOf(room: ImportedRoom, start: ImportedRoom | string, inStory: boolean): number | undefined {
  const { name, title = '', description = '', exits } = room;
  if (!exits.every(({ to, label }) => to === room || (to === start && !directionOf(label)) || isRestart(label))) {
    return undefined;
  }
  const tone = toneOfEnding(`${name} ${title}`, description);
  if (/^(quit|exit)/i.test(name) && tone === 0) return undefined;
  if (saysEnd(name, `${title}\n${description}`) || Math.abs(sentimentOf(description)) >= DECISIVE) return tone;
  const leadsOn = exits.some(({ to, label }) => to !== room && !isRestart(label));
  return !leadsOn && (Math.abs(tone) >= DECISIVE || (inStory && description !== '')) ? tone : undefined;
}

export function addPlainEndings(sketch: ImportedMap, guessedStart: ImportedRoom): void {
  const isWinMarked = isWinnableAtAll(sketch);
  const inStory = isStory(sketch);
  const start = sketch.start?.room ?? guessedStart;
  settleNamedEndings(sketch);
  const targets = targetsOf(sketch);
  const goalRooms = new Set(sketch.goals.map(({ room }) => room));
  const endings = sketch.rooms.flatMap((room) => {
    const isOpen = !room.ending && room !== start && targets.has(room) && !goalRooms.has(room);
    const lean = isOpen ? leanOf(room, start, inStory) : undefined;
    return lean === undefined ? [] : [{ room, lean }];
  });
  for (const { room, lean } of endings) {
    // Beside a marked win, an unmarked one would hide a game that cannot be won.
    if (isWinMarked && lean >= 0 && room.body) continue;
    const isLost = lean < 0 && (endings.length > 1 || isWinMarked || lean <= -DECISIVE);
    room.ending = { type: isLost ? 'lose' : 'win', at: room.at, isPlain: true };
  }
}
