// The tests' judge: it lists every state of a small map. It is written from the format's definition and
// imports nothing from src/, so that a mistake there cannot hide here.
import { readGame } from './brute-force/read.js';
import { isIn, movesFrom, outset, replay } from './brute-force/rules.js';
import {
  connectedRooms,
  explore,
  fatalCommands,
  nodesLeadingTo,
  nodesReachedWithoutDrop,
} from './brute-force/search.js';
import { createWitness } from './brute-force/witness.js';

const watchingEveryRoom = (game) => ({ ...game, watched: new Set(game.rooms.keys()) });
const isWon = ({ state }) => state.status === 'won';

/**
 * The first state of a map, and the accepted commands from any state as `[name, next state]`, under every word of a
 * use's `verb`. Every room visited is remembered.
 */
export function referenceGame(document) {
  const game = watchingEveryRoom(readGame(document));
  return {
    first: outset(game),
    movesFrom: (state) => movesFrom(game, state).map(({ name, next }) => [name, next]),
    isIn: (state, situation) => isIn(game, state, situation),
  };
}

function stateAfter(game, commands) {
  const state = replay(game, outset(game), commands);
  if (!state) throw new Error(`One of these commands is refused: ${commands.join(', ')}`);
  return state;
}

/**
 * Everything about a small classic or full map, from its start or from where the commands in `after` leave it. Lists
 * are sorted, and paths are JSON pointers. With more than `maxStates` states it says only `{ verdict: 'too-big' }`.
 */
export function bruteForce(document, { after = [], maxStates = Infinity } = {}) {
  const game = readGame(document);
  if (!game.rooms.has(game.start)) return { verdict: 'invalid' };
  const witness = createWitness();
  const watchedGame = { ...game, witness };
  const graph = explore(watchedGame, stateAfter(after.length === 0 ? watchedGame : game, after), maxStates);
  if (!graph) return { verdict: 'too-big' };

  const nodes = [...graph.values()];
  const wins = nodes.filter(isWon);
  const winnable = nodesLeadingTo(wins);
  const withoutDrop = [...nodesReachedWithoutDrop(nodes[0])];
  const roomIds = [...game.rooms.keys()].sort();
  const isWinRoom = (id) => game.rooms.get(id).roomtype === 'win';
  const isSandbox = game.sandbox && !game.goal && !roomIds.some(isWinRoom);
  const connected = connectedRooms(game);
  const entered = new Set(nodes.map(({ state }) => state.room));
  const headedFor = new Set(nodes.flatMap(({ moves }) => moves.map(({ to }) => to)));
  const carried = new Set(nodes.flatMap(({ state }) => state.carried));
  const isCoveredByVerdict = (id) => wins.length === 0 && isWinRoom(id);
  const lockedOut = roomIds.filter((id) => connected.has(id) && !entered.has(id) && !isCoveredByVerdict(id));
  const happens = (situation) => nodes.some(({ state }) => isIn(game, state, situation));
  const isBroken = ({ never, possible }) => (never ? happens(never) : !happens(possible));
  const whyNever = witness.whyNever(game.parts);
  return {
    verdict: isSandbox ? 'sandbox' : wins.length > 0 ? 'winnable' : 'unwinnable',
    states: nodes.length,
    /** Null where nothing wins. */
    shortest: wins[0]?.depth ?? null,
    /** It can be won, but only with a `drop` or `put`. */
    needsDrop: wins.length > 0 && !withoutDrop.some(isWon),
    unreachable: roomIds.filter((id) => !connected.has(id)),
    /** Connected rooms that no play enters. */
    lockedOut,
    /** Those of `lockedOut` that an accepted command leads to, though a `lose` effect always comes first. */
    lostOnTheWayTo: lockedOut.filter((id) => headedFor.has(id)),
    /** Every item that is not carried in any state, fixed ones too. */
    unobtainable: [...game.items.keys()].filter((item) => !carried.has(item)).sort(),
    /** Each "room: command" that soft-locks a play with no `drop` or `put`. Winning may need them. */
    fatal: fatalCommands(withoutDrop, winnable, { withDrops: false }),
    /** The same for every play, so no true finding lies outside it. */
    fatalWithDrops: fatalCommands(nodes, winnable, { withDrops: true }),
    /** The indexes of the expectations that fail. */
    broken: game.expect.flatMap((entry, index) => (isBroken(entry) ? [index] : [])),
    canLose: nodes.some(({ state }) => state.status === 'lost'),
    /** What ends some play: `rooms` and `hazards` hold room ids, and `effects` the paths of what has `lose`. */
    losses: witness.losses(),
    /** The paths of the exits, alternatives, uses, variants and events that never apply, as witness.ts defines it. */
    neverApplies: Object.keys(whyNever).sort(),
    /** The paths of those that do apply. */
    applied: witness.applied(),
    /** For each of those paths: `false`, `shadowed` or `untested`. */
    whyNever,
    /** Where some commands lead, following on from `after`; undefined if one is refused. A won game `canWin`. */
    play(commands) {
      const remembering = watchingEveryRoom(game);
      const state = replay(remembering, stateAfter(remembering, after), commands);
      if (!state) return;
      const key = JSON.stringify({ ...state, visited: state.visited.filter((id) => game.watched.has(id)) });
      return { state, canWin: winnable.has(graph.get(key)), isIn: (situation) => isIn(game, state, situation) };
    },
    /** Null where nothing wins. Worked out only when read, and with no cap, since it must remember every room visited. */
    get mostRooms() {
      const remembering = watchingEveryRoom(game);
      const plays = [...explore(remembering, stateAfter(remembering, after)).values()].filter(isWon);
      return plays.length === 0 ? null : plays.reduce((most, { state }) => Math.max(most, state.visited.length), 0);
    },
  };
}
