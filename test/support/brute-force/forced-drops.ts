// Soft-locks behind forced drops, by the definition: with any one of its drops left out, the route is refused.
import { referenceGame } from '../brute-force.js';

const droppedBy = (command) => /^(?:drop|put) (\S+)/.exec(command)?.[1];

/** Each state's number, and by number its moves as command to number. Undefined past `maxStates`. */
function listStates(document, maxStates) {
  const { first, movesFrom } = referenceGame(document);
  const nodes = [{ state: first }];
  const numbers = new Map([[JSON.stringify(first), 0]]);
  for (const node of nodes) {
    node.moves = new Map();
    for (const [command, state] of node.state.status === 'playing' ? movesFrom(node.state) : []) {
      const key = JSON.stringify(state);
      if (!numbers.has(key)) numbers.set(key, nodes.push({ state }) - 1);
      node.moves.set(command, numbers.get(key));
    }
    if (nodes.length > maxStates) return undefined;
  }
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    for (const node of nodes.toReversed()) {
      if (node.canWin) continue;
      node.canWin = node.state.status === 'won' || [...node.moves.values()].some((next) => nodes[next].canWin);
      isGrowing ||= node.canWin;
    }
  }
  return nodes;
}

/**
 * Each "room: command" that ends such a route, or one with no drop. Undefined if there are too many plays to try.
 * A drop is not forced by picking the same item up again, nor if the route would win without it.
 */
export function fatalBehindForcedDrops(document, maxStates) {
  const nodes = listStates(document, maxStates);
  if (!nodes) return undefined;
  const fatal = new Set();
  // Beside a play go the plays with one of its drops left out, until they are refused.
  const plays = new Map(nodes[0].canWin ? [['0', { at: 0, others: [] }]] : []);
  for (const { at, others } of plays.values()) {
    for (const [command, next] of nodes[at].moves) {
      const moved = others.map(([other, item]) => [nodes[other].moves.get(command), item]);
      const isNeedless = ([other, item]) =>
        other === undefined ? command === `take ${item}` : other === next || nodes[other].state.status === 'won';
      if (nodes[next].state.status !== 'playing' || moved.some(isNeedless)) continue;
      const left = moved.filter(([other]) => other !== undefined);
      if (droppedBy(command)) left.push([at, droppedBy(command)]);
      if (nodes[next].canWin)
        plays.set([next, ...new Set(left.map(String).sort())].join(' '), { at: next, others: left });
      else if (left.length === 0) fatal.add(`${nodes[at].state.room}: ${command}`);
    }
    if (plays.size > 20 * maxStates) return undefined;
  }
  return [...fatal].sort();
}
