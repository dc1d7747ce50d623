import type { Picture } from '../picture.js';
import { wrap } from '../svg/lettering.js';
import { COLOURS } from '../svg/style.js';
import { buildGraph, type Node, type NodeKind } from './graph.js';

/** In ems. Graphviz does not wrap text itself. */
const NODE_WIDTH = 20;
const CAPTION_WIDTH = 55;
const MAX_LINES = 6;

const LOOKS: Record<NodeKind, string> = {
  plain: '',
  start: ', penwidth=3',
  win: ', peripheries=2',
  lose: '',
  required: ', penwidth=2',
  missing: ', style=dashed',
};

/** In a label Graphviz obeys backslashes, such as `\N`, and HTML entities. `\l` ends a line that is set to the left. */
export function quoteForDot(lines: readonly string[], width = NODE_WIDTH, ending: '\\n' | '\\l' = '\\n'): string {
  const wrapped = lines.flatMap((line) => wrap(line, 1, width, MAX_LINES));
  const escaped = wrapped.map((line) => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;'));
  return `"${escaped.join(ending)}${ending === '\\l' ? ending : ''}"`;
}

export const captionForDot = (lines: readonly string[]): string => quoteForDot(lines, CAPTION_WIDTH, '\\l');

function nodeLine({ name, kind, lines, fill, stroke, ink }: Node): string {
  return `${name} [label=${quoteForDot(lines)}, fillcolor="${fill}", color="${stroke}", fontcolor="${ink}"${LOOKS[kind]}];\n`;
}

export function* toDot(picture: Picture): Generator<string> {
  const { floors, floorless, edges, notes } = buildGraph(picture);
  const shape = picture.layout.lattice === 'hex' ? 'shape=hexagon, style=filled' : 'shape=box, style="rounded,filled"';
  const caption = captionForDot(notes);
  yield 'digraph map {\n';
  yield `  graph [fontname="Helvetica", fontsize=12, labeljust=l, label=${caption}];\n`;
  yield `  node [fontname="Helvetica", fontsize=12, ${shape}];\n`;
  yield `  edge [fontname="Helvetica", fontsize=10, color="${COLOURS.line}"];\n`;
  for (const [at, floor] of floors.entries()) {
    if (floor.title === undefined) {
      for (const node of floor.nodes) yield `  ${nodeLine(node)}`;
      continue;
    }
    yield `  subgraph cluster_${at} {\n    graph [label=${quoteForDot([floor.title])}, style=rounded, color="${COLOURS.rule}"];\n`;
    for (const node of floor.nodes) yield `    ${nodeLine(node)}`;
    yield '  }\n';
  }
  for (const node of floorless) yield `  ${nodeLine(node)}`;
  for (const { from, to, isTwoWay, isGated, lines } of edges) {
    yield `  ${from} -> ${to} [label=${quoteForDot(lines)}${isTwoWay ? ', dir=both' : ''}${isGated ? ', style=dashed' : ''}];\n`;
  }
  yield '}\n';
}
