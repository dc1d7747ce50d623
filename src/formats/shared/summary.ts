// What was decided about the start, the villain and the goal, told from the finished map.
import { quote, quoteList } from '../../util/text.js';
import { type ImportedGoal, isWinnableAtAll, type MapView, nameOfTarget, type RoomView } from './imported-map.js';
import { describeNeed, type Stock } from './needs.js';

const MAX_VILLAINS_LISTED = 5;

function describeVillain({ name, villain, ending, hazard }: RoomView, stock: Stock): string {
  const where = `The villain${villain?.name ? `, ${quote(villain.name)},` : ''} is taken to be in ${quote(name)}`;
  const effect = !hazard
    ? 'entering loses the game'
    : ending?.type === 'win'
      ? `entering with ${describeNeed(hazard, stock)} wins, and entering otherwise loses`
      : `entering without ${describeNeed(hazard, stock)} loses the game`;
  return `${where}: ${effect}.`;
}

function describeGoal({ room, need, when }: ImportedGoal, stock: Stock): string {
  const items = need && describeNeed(need, stock);
  if (room === undefined && !items) return 'The goal is taken to be passing the test of winning, in any room.';
  const aim = room === undefined ? `holding ${items}` : `reaching ${quote(nameOfTarget(room))}`;
  return `The goal is taken to be ${aim}${room !== undefined && items ? ` with ${items}` : ''}${when ? ', and passing the test of winning' : ''}.`;
}

const isDanger = ({ hazard, ending }: RoomView): boolean => !!hazard || (ending?.type === 'lose' && !ending.isPlain);

/** The rooms whose villains the summary names. */
export function villainRoomsIn({ rooms }: MapView): RoomView[] {
  return rooms.filter(isDanger).slice(0, MAX_VILLAINS_LISTED);
}

export type Summary = Readonly<Record<'start' | 'endings', string[]>>;

export function summarise(map: MapView, stock: Stock): Summary {
  const { start, rooms, goals } = map;
  const names = (some: RoomView[]): string =>
    quoteList(
      some.map(({ name }) => name),
      'or',
    );
  const dangers = rooms.filter(isDanger);
  const defeats = rooms.filter(({ ending }) => ending?.type === 'lose' && ending.isPlain && (ending.tone ?? -1) < 0);
  const finishes = rooms.filter(({ hazard, ending }) => !hazard && ending?.type === 'win');
  const onlyNamed = rooms.filter(({ body }) => body === undefined);
  const unlisted = dangers.slice(MAX_VILLAINS_LISTED).concat(defeats);
  const endings = [
    ...villainRoomsIn(map).map((room) => describeVillain(room, stock)),
    ...(unlisted.length > 0 ? [`The game is taken to be lost in ${names(unlisted)}.`] : []),
    ...(finishes.length > 0 ? [`The goal is taken to be reaching ${names(finishes)}.`] : []),
    ...goals.map((goal) => describeGoal(goal, stock)),
    ...(isWinnableAtAll(map)
      ? []
      : map.unsettling?.some(({ unsettles }) => unsettles?.includes('sandbox'))
        ? ['No way to win was understood; --win names a room that wins.']
        : ['No way to win was found, so the map is read as a sandbox; --win names a room that wins.']),
    ...(onlyNamed.length > 0
      ? [`Added a room for ${quoteList(onlyNamed.map(({ name }) => name))}, where the game ends.`]
      : []),
  ];
  return { start: [`Play starts in ${quote(nameOfTarget(start!.room))}, ${start!.reason}.`], endings };
}
