// Lines as exits.
import { directionOf } from '../../model/directions.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import { decide } from '../shared/guess.js';
import { type ImportedMap, type ImportedRoom, type ImportedTarget, idOf, quoteRooms } from '../shared/imported-map.js';
import { type Line, type LineEnd, PORTS } from './drawing.js';

interface Way {
  readonly from: ImportedRoom;
  readonly to: ImportedTarget;
  readonly start: LineEnd;
  readonly finish: LineEnd;
  readonly isOneWay: boolean;
}

/** What a label says before the room that it points to: `to Cellar`, `(to the Cellar)`. */
const POINTER = /^\(?\s*(?:(?:to|->|→)\s*)?/i;

function nameOf({ port, turn, label, exitName }: LineEnd): string {
  // A port between two compass points goes by the side of the box that it is on.
  const drawn = turn ?? directionOf(port.length === 3 ? port.charAt(0) : port)!;
  // The line may have been moved or relabelled since mapkit wrote it.
  const stillFits = exitName !== undefined && (exitName === label || directionOf(exitName) === drawn);
  return stillFits ? exitName : drawn;
}

/** Finds the one room that a label names. */
function roomFinder({ rooms }: ImportedMap): (label: string) => ImportedRoom | undefined {
  const byName = new Map<string, ImportedRoom | undefined>();
  for (const room of rooms) {
    const name = room.name.trim().toLowerCase();
    byName.set(name, byName.has(name) ? undefined : room);
  }
  return (label) => {
    const whole = label.trim().toLowerCase();
    const bare = whole.replace(POINTER, '');
    const name = whole.startsWith('(') ? bare.replace(/\)$/, '') : bare;
    return byName.get(whole) ?? byName.get(name) ?? byName.get(name.replace(/^the /, ''));
  };
}

function noteLosses(map: ImportedMap, passages: readonly Line[]): void {
  const conditional = passages.filter(({ isConditional }) => isConditional);
  if (conditional.length > 0) {
    const lines = countOf(conditional.length, 'dashed or locked line');
    decide(map, {
      id: 'open-lines',
      at: conditional[0]!.ends[0].at,
      evidence: 'the line is dashed or has a locked door, and names no key',
      note: `Took ${lines} to be always open, since Trizbort does not store what opens one.`,
    });
  }
  const remarks = passages.flatMap(({ ends, caption }) => [
    caption,
    ...ends.filter((end) => !directionOf(end.label) && nameOf(end) !== end.label).map(({ label }) => label),
  ]);
  const labels = [...new Set(remarks.filter((label) => label.trim() !== ''))];
  if (labels.length > 0) map.notes.push(`Left out the labels on lines that are not directions: ${quoteList(labels)}.`);
}

function addWays(ways: Way[]): void {
  // Of two lines on one side of a box, the one in the middle gets the plain name.
  const isOffCentre = ({ start }: Way): number => Number(start.port.length === 3);
  for (const { from, to, start, finish, isOneWay } of ways.sort((a, b) => isOffCentre(a) - isOffCentre(b))) {
    from.exits.push({ label: nameOf(start), labelAt: start.at, at: finish.at, to, isOneWay });
  }
}

/** Adds the exits, and gives how many the file itself draws. */
export function addPassages(
  map: ImportedMap,
  lines: readonly Line[],
  roomsByBox: ReadonlyMap<string, ImportedRoom>,
): number {
  const roomAt = ({ box, port }: LineEnd): ImportedRoom | undefined =>
    box !== undefined && PORTS.includes(port) ? roomsByBox.get(box) : undefined;
  const roomNamed = roomFinder(map);
  const ways: Way[] = [];
  const passages: Line[] = [];
  const loose = new Set<ImportedRoom>();
  let drawn = 0;

  const addLoose = (from: ImportedRoom, start: LineEnd, finish: LineEnd, caption: string): void => {
    // mapkit draws an exit to an undefined room like this, and it must stay a fault.
    if (start.exitName !== undefined) {
      ways.push({ from, to: map.resolve(finish.label), start, finish, isOneWay: false });
      drawn++;
      return;
    }
    const to = [finish.label, caption, start.label].map(roomNamed).find(Boolean);
    if (to === undefined || to === from) return void loose.add(from);
    decide(map, {
      id: 'loose-line',
      at: start.at,
      evidence: 'a label of the line names that room',
      note: `Took the loose line from ${quote(idOf(from))} to lead to ${quote(idOf(to))}, as its label says.`,
      apply: () => ways.push({ from, to, start, finish, isOneWay: true }),
    });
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
  addWays(ways);
  if (loose.size > 0) map.notes.push(`Left out the lines that join no second room, at ${quoteRooms(loose)}.`);
  noteLosses(map, passages);
  return drawn;
}
