// The map as nodes and edges with their marks in words, for programs that do their own drawing.

import { floorName, roomsByFloor } from '../../layout/layout.js';
import { type Exit, UNDEFINED_ROOM } from '../../model/world.js';
import { countOf } from '../../util/text.js';
import { describeExit, labelOfExit } from '../needs.js';
import {
  findingsByRoom,
  goalOf,
  HEAT_COLOURS,
  heatOf,
  inTermsOf,
  itemTitlesOf,
  listedFindings,
  MEANINGS,
  marksOf,
  type Picture,
  roomNameOf,
} from '../picture.js';
import { ITEM_SIGN } from '../svg/icons.js';
import { oneLine } from '../svg/lettering.js';
import { COLOURS } from '../svg/style.js';
import { actionsByTarget, deadlyActionsOf, exitsByTarget, ridesByRoom, waysByRoom } from '../ways.js';

export type NodeKind = 'plain' | 'start' | 'win' | 'lose' | 'required' | 'missing';

export interface Node {
  /** Made up, because no format's quoting takes every room id. */
  readonly name: string;
  readonly kind: NodeKind;
  /** Printable, and not yet escaped. */
  readonly lines: readonly string[];
  readonly fill: string;
  readonly stroke: string;
  readonly ink: string;
}

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly isTwoWay: boolean;
  /** It is locked or has a puzzle, or only an item goes this way. */
  readonly isGated: boolean;
  readonly lines: readonly string[];
}

export interface Graph {
  /** A map with one floor gives it no title. */
  readonly floors: readonly { readonly title: string | undefined; readonly nodes: readonly Node[] }[];
  /** The rooms that exits name but the map lacks, and the "anywhere" from which the map's `actions` lead. */
  readonly floorless: readonly Node[];
  readonly edges: readonly Edge[];
  /** The title, the goal, the legend and the findings. */
  readonly notes: readonly string[];
}

const PAINTS: Record<NodeKind, Pick<Node, 'fill' | 'stroke' | 'ink'>> = {
  plain: { fill: '#ffffff', stroke: COLOURS.ink, ink: COLOURS.ink },
  start: { fill: COLOURS.startFill, stroke: COLOURS.start, ink: COLOURS.ink },
  win: { fill: COLOURS.winFill, stroke: COLOURS.win, ink: COLOURS.ink },
  lose: { fill: COLOURS.loseFill, stroke: COLOURS.ink, ink: '#ffffff' },
  required: { fill: COLOURS.requiredFill, stroke: COLOURS.required, ink: COLOURS.ink },
  missing: { fill: '#ffffff', stroke: COLOURS.error, ink: COLOURS.error },
};

const LONGEST_LINE = 200;

const linesOf = (text: string): string[] => (text === '' ? [] : [oneLine(text, LONGEST_LINE)]);

function nodeOf(picture: Picture, room: number): Node {
  const { world, visits, diagnostics } = picture;
  const marks = marksOf(world, room);
  const kind = marks.find((mark) => mark !== 'hazard' && mark !== 'end') ?? 'plain';
  const items = itemTitlesOf(world, room);
  const findings = findingsByRoom(picture).get(room) ?? [];
  const lines = [
    roomNameOf(world, room),
    marks.length > 0 ? `(${marks.map((mark) => MEANINGS[mark]).join(', ')})` : '',
    items.length > 0 ? `${ITEM_SIGN} ${items.join(', ')}` : '',
    deadlyActionsOf(world, room)
      .map((exit) => describeExit(world, exit))
      .join(', '),
    findings.map((at) => `${diagnostics[at]!.severity} ${at + 1}`).join(', '),
    visits ? countOf(visits[room]!, 'visit') : '',
  ];
  return {
    name: `r${room}`,
    kind,
    lines: lines.flatMap(linesOf),
    ...PAINTS[kind],
    ...(findings.length > 0 && { stroke: COLOURS.error }),
    ...(visits && { fill: HEAT_COLOURS[heatOf(picture, visits[room]!)]!, ink: COLOURS.ink }),
  };
}

function edgeOf(
  { world, layout }: Picture,
  from: number,
  to: string,
  there: readonly Exit[],
  back: readonly Exit[] = [],
): Edge {
  const describe = (exits: readonly Exit[]): string =>
    exits.map((exit) => describeExit(world, exit) + (layout.bent.has(exit.index) ? ' (bent)' : '')).join(', ');
  return {
    from: `r${from}`,
    to,
    isTwoWay: back.length > 0,
    isGated: [...there, ...back].some((exit) => describeExit(world, exit) !== labelOfExit(world, exit)),
    lines: [describe(there), back.length > 0 ? `back: ${describe(back)}` : ''].flatMap(linesOf),
  };
}

function notesOf(picture: Picture): string[] {
  const { listed, rest } = listedFindings(picture);
  const findings = listed.map(({ severity, rule, message }, at) => `${severity} ${at + 1}, ${rule}: ${message}`);
  const legend = picture.world.links
    ? 'Dashed: hangs on the variables named.'
    : `One arrowhead: one way. Dashed: locked, or a puzzle. ${ITEM_SIGN} items.`;
  return [picture.world.title, goalOf(picture.world), legend, ...findings, rest].flatMap((note) =>
    note ? [oneLine(note)] : [],
  );
}

const ANYWHERE_NODE: Node = { name: 'anywhere', kind: 'missing', lines: ['(any room)'], ...PAINTS.plain };

export function buildGraph(picture: Picture): Graph {
  const { world, layout } = picture;
  const missing = new Map<string, Node>();
  const missingNode = (id: string): Node => {
    const lines = [...linesOf(id), inTermsOf(world, '(no such room)')];
    if (!missing.has(id)) missing.set(id, { name: `m${missing.size}`, kind: 'missing', lines, ...PAINTS.missing });
    return missing.get(id)!;
  };
  const edges = waysByRoom(world).flatMap((ways, room): Edge[] => {
    const exits = exitsByTarget(world, room);
    return [
      ...ways
        .filter(({ from }) => from === room)
        .map(({ to, there, back }) => edgeOf(picture, room, `r${to}`, there, back)),
      ...(exits.has(room) ? [edgeOf(picture, room, `r${room}`, exits.get(room)!)] : []),
      ...(exits.get(UNDEFINED_ROOM) ?? []).map((exit) => edgeOf(picture, room, missingNode(exit.toId!).name, [exit])),
      ...(ridesByRoom(world).get(room) ?? []).map(({ command, to }) => ({
        ...edgeOf(picture, room, `r${to}`, []),
        isGated: true,
        lines: linesOf(command),
      })),
    ];
  });
  const floors = roomsByFloor(layout).map(([z, rooms], _, all) => ({
    title: all.length > 1 ? floorName(z) : undefined,
    nodes: rooms.map((room) => nodeOf(picture, room)),
  }));
  const actions = [...actionsByTarget(world)].map(([to, exits]) => ({
    ...edgeOf(picture, to, `r${to}`, exits),
    from: ANYWHERE_NODE.name,
  }));
  const floorless = [...missing.values(), ...(actions.length > 0 ? [ANYWHERE_NODE] : [])];
  return { floors, floorless, edges: edges.concat(actions), notes: notesOf(picture) };
}
