// Lists every state of a game, and answers questions about the graph that they form.
import { lookAround, movesFrom } from './rules.js';

/** A node for each state that play can reach from `first`, by its JSON, nearest first. Undefined past `maxStates`. */
export function explore(game, first, maxStates = Infinity) {
  const nodes = new Map([[JSON.stringify(first), { state: first, depth: 0, moves: [], parents: [] }]]);
  for (const node of nodes.values()) {
    if (nodes.size > maxStates) return;
    lookAround(game, node.state);
    for (const { name, next, to, isDrop, isSynonym } of movesFrom(game, node.state)) {
      if (isSynonym) continue;
      const key = JSON.stringify(next);
      if (!nodes.has(key)) nodes.set(key, { state: next, depth: node.depth + 1, moves: [], parents: [] });
      const target = nodes.get(key);
      node.moves.push({ name, target, to, isDrop });
      target.parents.push(node);
    }
  }
  return nodes;
}

export function nodesLeadingTo(targets) {
  const found = new Set(targets);
  for (const node of found) for (const parent of node.parents) found.add(parent);
  return found;
}

export function nodesReachedWithoutDrop(first) {
  const found = new Set([first]);
  for (const node of found) for (const { target, isDrop } of node.moves) if (!isDrop) found.add(target);
  return found;
}

/** Each "room: command" that strands a player who could still win at one of the nodes. */
export function fatalCommands(nodes, winnable, { withDrops }) {
  const fatal = new Set();
  for (const node of nodes) {
    if (!winnable.has(node)) continue;
    for (const { name, target, isDrop } of node.moves) {
      const strands = target.state.status === 'playing' && !winnable.has(target);
      if (strands && (withDrops || !isDrop)) fatal.add(`${node.state.room}: ${name}`);
    }
  }
  return [...fatal].sort();
}

/** The rooms that a chain of exits, actions and uses leads to, whatever their conditions and effects. */
export function connectedRooms(game) {
  const uses = [...game.items.values()].flatMap((item) => item.uses);
  const reached = new Set([game.start]);
  for (const id of reached) {
    const { roomtype, exits } = game.rooms.get(id);
    if (roomtype !== 'normal') continue;
    const ways = [...exits.values(), ...game.actions.values(), uses.filter((use) => (use.in ?? id) === id)].flat();
    for (const { to } of ways) if (game.rooms.has(to)) reached.add(to);
  }
  return reached;
}
