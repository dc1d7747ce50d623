// Lines as exits.
import { directionOf } from '../../model/directions.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import type { MapBuilder } from '../shared/builder.js';
import { type Line, type LineEnd, PORTS } from './drawing.js';

interface Way<Origin> {
  readonly from: string;
  readonly to: string;
  readonly start: LineEnd<Origin>;
  readonly finish: LineEnd<Origin>;
  readonly isOneWay: boolean;
}

/** What a label says before the room that it points to: `to Cellar`, `(to the Cellar)`. */
const POINTER = /^\(?\s*(?:(?:to|->|→)\s*)?/i;

function nameOf({ port, turn, label, exitName }: LineEnd<unknown>): string {
  // A port between two compass points goes by the side of the box that it is on.
  const drawn = turn ?? directionOf(port.length === 3 ? port.charAt(0) : port)!;
  // The line may have been moved or relabelled since mapkit wrote it.
  const stillFits = exitName !== undefined && (exitName === label || directionOf(exitName) === drawn);
  return stillFits ? exitName : drawn;
}

/** Finds the one room that a label names. */
function roomFinder<Origin>(builder: MapBuilder<Origin>): (label: string) => string | undefined {
  const byName = new Map<string, string | undefined>();
  for (const [id, { title = id }] of Object.entries(builder.map.rooms)) {
    const name = title.trim().toLowerCase();
    byName.set(name, byName.has(name) ? undefined : id);
  }
  return (label) => {
    const whole = label.trim().toLowerCase();
    const bare = whole.replace(POINTER, '');
    const name = whole.startsWith('(') ? bare.replace(/\)$/, '') : bare;
    return byName.get(whole) ?? byName.get(name) ?? byName.get(name.replace(/^the /, ''));
  };
}

function noteLosses<Origin>(builder: MapBuilder<Origin>, passages: readonly Line<unknown>[]): void {
  const conditional = passages.filter(({ isConditional }) => isConditional).length;
  if (conditional > 0) {
    const lines = countOf(conditional, 'dashed or locked line');
    builder.note(`Took ${lines} to be always open, since Trizbort does not store what opens one.`);
  }
  const remarks = passages.flatMap(({ ends, caption }) => [
    caption,
    ...ends.filter((end) => !directionOf(end.label) && nameOf(end) !== end.label).map(({ label }) => label),
  ]);
  const labels = [...new Set(remarks.filter((label) => label.trim() !== ''))];
  if (labels.length > 0) builder.note(`Left out the labels on lines that are not directions: ${quoteList(labels)}.`);
}

function addWays<Origin>(builder: MapBuilder<Origin>, ways: Way<Origin>[]): void {
  // Of two lines on one side of a box, the one in the middle gets the plain name.
  const isOffCentre = ({ start }: Way<Origin>): number => Number(start.port.length === 3);
  for (const { from, to, start, finish, isOneWay } of ways.sort((a, b) => isOffCentre(a) - isOffCentre(b))) {
    builder.addExit(from, nameOf(start), isOneWay ? { to, oneWay: true } : to, start.at, finish.at);
  }
}

/** Adds the exits, and gives how many the file itself draws. `roomIds` goes by the id of a box. */
export function addPassages<Origin>(
  builder: MapBuilder<Origin>,
  lines: readonly Line<Origin>[],
  roomIds: ReadonlyMap<string, string>,
): number {
  const roomAt = ({ box, port }: LineEnd<Origin>): string | undefined =>
    box !== undefined && PORTS.includes(port) ? roomIds.get(box) : undefined;
  const roomNamed = roomFinder(builder);
  const ways: Way<Origin>[] = [];
  const passages: Line<Origin>[] = [];
  const loose = new Set<string>();
  let drawn = 0;

  const addLoose = (from: string, start: LineEnd<Origin>, finish: LineEnd<Origin>, caption: string): void => {
    // mapkit draws an exit to an undefined room like this, and it must stay a fault.
    const isOurs = start.exitName !== undefined;
    const to = isOurs ? finish.label : [finish.label, caption, start.label].map(roomNamed).find(Boolean);
    if (to === undefined || (to === from && !isOurs)) return void loose.add(from);
    ways.push({ from, to, start, finish, isOneWay: !isOurs });
    if (isOurs) drawn++;
    else builder.note(`Took the loose line from ${quote(from)} to lead to ${quote(to)}, as its label says.`);
  };

  for (const line of lines) {
    const { ends, isOneWay, caption } = line;
    const [start, finish] = ends;
    const [from, to] = ends.map(roomAt);
    if (from !== undefined && to !== undefined) {
      passages.push(line);
      drawn += isOneWay ? 1 : 2;
      ways.push({ from, to, start, finish, isOneWay });
      const isSameExit = from === to && nameOf(start) === nameOf(finish);
      if (!isOneWay && !isSameExit) ways.push({ from: to, to: from, start: finish, finish: start, isOneWay });
    } else if (from !== undefined) addLoose(from, start, finish, caption);
    else if (to !== undefined && isOneWay) loose.add(to);
    else if (to !== undefined) addLoose(to, finish, start, caption);
  }
  addWays(builder, ways);
  if (loose.size > 0) builder.note(`Left out the lines that join no second room, at ${quoteList([...loose])}.`);
  noteLosses(builder, passages);
  return drawn;
}
