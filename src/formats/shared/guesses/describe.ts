import { quote, quoteList } from '../../../util/text.js';
import {
  type ImportedGoal,
  type ImportedMap,
  type ImportedRoom,
  isWinnableAtAll,
  nameOfTarget,
} from '../imported-map.js';
import { describeNeed, type Stock } from '../needs.js';

const MAX_VILLAINS_LISTED = 5;

function describeVillain({ name, villain, ending, hazard }: ImportedRoom, stock: Stock): string {
  const where = `The villain${villain?.name ? `, ${quote(villain.name)},` : ''} is taken to be in ${quote(name)}`;
  const effect = !hazard
    ? 'entering loses the game'
    : ending?.type === 'win'
      ? `entering with ${describeNeed(hazard, stock)} wins, and entering otherwise loses`
      : `entering without ${describeNeed(hazard, stock)} loses the game`;
  return `${where}: ${effect}.`;
}

function describeGoal({ room, need }: ImportedGoal, stock: Stock): string {
  const items = need && describeNeed(need, stock);
  if (room === undefined) return `The goal is taken to be holding ${items}.`;
  return `The goal is taken to be reaching ${quote(nameOfTarget(room))}${items ? ` with ${items}` : ''}.`;
}

/** A sentence for each thing that was decided about the start, the villain and the goal. */
export function describeGuesses(sketch: ImportedMap, stock: Stock): string[] {
  const { start, rooms, goals } = sketch;
  const names = (some: ImportedRoom[]): string =>
    quoteList(
      some.map(({ name }) => name),
      'or',
    );
  const dangers = rooms.filter(({ hazard, ending }) => hazard || (ending?.type === 'lose' && !ending.isPlain));
  const defeats = rooms.filter(({ ending }) => ending?.type === 'lose' && ending.isPlain);
  const finishes = rooms.filter(({ hazard, ending }) => !hazard && ending?.type === 'win');
  const onlyNamed = rooms.filter(({ body }) => body === undefined);
  const unlisted = dangers.slice(MAX_VILLAINS_LISTED).concat(defeats);
  return [
    `Play starts in ${quote(nameOfTarget(start!.room))}, ${start!.reason}.`,
    ...dangers.slice(0, MAX_VILLAINS_LISTED).map((room) => describeVillain(room, stock)),
    ...(unlisted.length > 0 ? [`The game is taken to be lost in ${names(unlisted)}.`] : []),
    ...(finishes.length > 0 ? [`The goal is taken to be reaching ${names(finishes)}.`] : []),
    ...goals.map((goal) => describeGoal(goal, stock)),
    ...(isWinnableAtAll(sketch)
      ? []
      : ['No way to win was found, so the map is read as a sandbox; --villain names a last room.']),
    ...(onlyNamed.length > 0
      ? [`Added a room for ${quoteList(onlyNamed.map(({ name }) => name))}, where the game ends.`]
      : []),
  ];
}
