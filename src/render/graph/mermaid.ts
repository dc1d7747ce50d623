import { addTo } from '../../util/groups.js';
import { formatNumber } from '../../util/text.js';
import type { Picture } from '../picture.js';
import { COLOURS } from '../svg/style.js';
import { buildGraph, type Graph, type Node, type NodeKind } from './graph.js';

export interface Flowchart {
  readonly pieces: readonly string[];
  /** Why Mermaid may refuse it. */
  readonly notes: readonly string[];
}

// Mermaid's defaults. The page that shows a chart can raise them, but the chart itself cannot.
const MAX_CHARACTERS = 50_000;
/** That of Mermaid 11. Mermaid 13 takes 5,000, which is more than fit in the characters. */
const MAX_EDGES = 500;

const BRACKETS: Record<NodeKind, readonly [string, string]> = {
  plain: ['(', ')'],
  start: ['([', '])'],
  win: ['[[', ']]'],
  lose: ['[/', '\\]'],
  required: ['(', ')'],
  missing: ['>', ']'],
};

/**
 * Quotes are not enough: inside them Mermaid still obeys HTML, Markdown, `%%{` settings and the words `direction TB`.
 * So all but plain words is written as its entity codes.
 */
const UNSAFE = /[^\p{L}\p{N}\p{M} ,'?!()◆…-]|^-|(?<=^\d+)\)|(?<=direction) /gu;
/** Formulas, icons and `\n` are obeyed even as entity codes, unless an invisible word joiner parts them. */
const SPELLS = /\$(?=\$)|:(?=fa-)|\\(?=n)/g;

export function quoteForMermaid(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    line.replace(SPELLS, '$&\u2060').replace(UNSAFE, (found) => `#${found.codePointAt(0)};`),
  );
  return `"${escaped.join('<br>') || '#32;'}"`;
}

function* linesOf(picture: Picture, { floors, floorless, edges, notes }: Graph): Generator<string> {
  const styles = new Map<string, string[]>();
  const nodeLine = ({ name, kind, lines, fill, stroke, ink }: Node): string => {
    const [open, close] = kind === 'plain' && picture.layout.lattice === 'hex' ? ['{{', '}}'] : BRACKETS[kind];
    const style = `fill:${fill},stroke:${stroke},color:${ink}`;
    addTo(styles, style, name);
    return `${name}${open}${quoteForMermaid(lines)}${close}\n`;
  };
  yield 'flowchart TB\n';
  for (const [at, floor] of floors.entries()) {
    if (floor.title !== undefined) yield `  subgraph floor${at}[${quoteForMermaid([floor.title])}]\n`;
    for (const node of floor.nodes) yield `${floor.title === undefined ? '  ' : '    '}${nodeLine(node)}`;
    if (floor.title !== undefined) yield `  end\n  style floor${at} fill:none,stroke:${COLOURS.line}\n`;
  }
  for (const node of floorless) yield `  ${nodeLine(node)}`;
  for (const { from, to, isTwoWay, isGated, lines } of edges) {
    yield `  ${from} ${isTwoWay ? '<' : ''}${isGated ? '-.->' : '-->'}|${quoteForMermaid(lines)}| ${to}\n`;
  }
  yield `  legend[${quoteForMermaid(notes)}]\n`;
  yield '  style legend fill:none,stroke:none\n';
  for (const [at, [style, names]] of [...styles].entries()) {
    yield `  classDef look${at} ${style}\n  class ${names.join(',')} look${at}\n`;
  }
}

/** A chart past Mermaid's limits is still written whole, since a part would pass for the map. */
export function flowchartOf(pieces: readonly string[], edges: number): Flowchart {
  const characters = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const excesses = [
    { count: characters, most: MAX_CHARACTERS, unit: 'characters', setting: 'maxTextSize', reader: 'Mermaid' },
    { count: edges, most: MAX_EDGES, unit: 'edges', setting: 'maxEdges', reader: 'Mermaid 11' },
  ].filter(({ count, most }) => count > most);
  const notes = excesses.map(
    ({ count, most, unit, setting, reader }) =>
      `The chart has ${formatNumber(count)} ${unit}, and ${reader} refuses more than ${formatNumber(most)} unless the page raises its ${setting}. --format svg has no such limit.`,
  );
  return { pieces, notes };
}

export function toMermaid(picture: Picture): Flowchart {
  const graph = buildGraph(picture);
  return flowchartOf([...linesOf(picture, graph)], graph.edges.length);
}
