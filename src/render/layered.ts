// A directed graph in layers from the top down (Sugiyama's method), by dagre.
import { Graph, layout } from '@dagrejs/dagre';
import type { Box, Point } from '../util/geometry.js';
import { pair } from './svg/markup.js';

export interface Layered {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  /** For each edge, the points that it passes, from one box's outline to the other's. */
  readonly routes: readonly (readonly Point[])[];
}

type Size = Pick<Box, 'width' | 'height'>;

export function layOutInLayers(sizes: readonly Size[], edges: readonly (readonly [number, number])[]): Layered {
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 22, edgesep: 12, ranksep: 46 });
  for (const [node, size] of sizes.entries()) graph.setNode(`n${node}`, { ...size });
  const names = edges.map(([from, to], edge) => ({ v: `n${from}`, w: `n${to}`, name: `e${edge}` }));
  for (const name of names) graph.setEdge(name, {});
  layout(graph);
  const boxes = sizes.map(({ width, height }, node) => {
    const { x, y } = graph.node(`n${node}`);
    return { x: x - width / 2, y: y - height / 2, width, height };
  });
  const routes = names.map((name): Point[] => graph.edge(name).points);
  const corners = [...boxes.map(({ x, y, width, height }) => ({ x: x + width, y: y + height })), ...routes.flat()];
  const farthest = (axis: keyof Point): number => corners.reduce((most, corner) => Math.max(most, corner[axis]), 0);
  return { width: farthest('x'), height: farthest('y'), boxes, routes };
}

/** The `d` of an SVG path that follows a route, with its corners rounded. */
export function curveAlong(route: readonly Point[]): string {
  const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const bends = route.slice(1, -1).map((corner, at) => `Q${pair(corner)} ${pair(between(corner, route[at + 2]!))}`);
  return `M${pair(route[0]!)}L${pair(between(route[0]!, route[1]!))}${bends.join('')}L${pair(route.at(-1)!)}`;
}
