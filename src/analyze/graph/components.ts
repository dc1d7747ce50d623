import type { AbstractGraph } from 'graphology-types';

/** Strongly connected components, numbered so that every edge leads to the same or a higher number. */
export interface Components {
  readonly count: number;
  /** By node. */
  readonly componentOf: Int32Array;
}

/**
 * Tarjan's algorithm for a graph whose keys are 0, 1, 2 and so on. graphology's own version recurses, and overflows
 * the stack on a chain of a few thousand nodes.
 */
export function findComponents(graph: AbstractGraph): Components {
  const order = new Int32Array(graph.order);
  const low = new Int32Array(graph.order);
  const finishedAs = new Int32Array(graph.order).fill(-1);
  const open: number[] = [];
  const path: { node: number; neighbours: string[] }[] = [];
  let visits = 0;
  let count = 0;

  const enter = (node: number): void => {
    order[node] = ++visits;
    low[node] = visits;
    open.push(node);
    path.push({ node, neighbours: graph.outNeighbors(node) });
  };
  const leave = (node: number): void => {
    path.pop();
    const caller = path.at(-1)?.node;
    if (caller !== undefined) low[caller] = Math.min(low[caller]!, low[node]!);
    if (low[node] !== order[node]) return;
    while (finishedAs[node] === -1) finishedAs[open.pop()!] = count;
    count++;
  };

  for (let root = 0; root < graph.order; root++) {
    if (order[root] === 0) enter(root);
    while (path.length > 0) {
      const { node, neighbours } = path.at(-1)!;
      const next = Number(neighbours.pop() ?? -1);
      if (next === -1) leave(node);
      else if (order[next] === 0) enter(next);
      else if (finishedAs[next] === -1) low[node] = Math.min(low[node]!, order[next]!);
    }
  }
  return { count, componentOf: finishedAs.map((finished) => count - 1 - finished) };
}
