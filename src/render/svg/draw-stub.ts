// A short line that ends in a sign, for an exit that cannot be drawn all the way.

import { type GridStep, UNIT_STEPS } from '../../layout/compass.js';
import { DIRECTIONS, directionOf } from '../../model/directions.js';
import type { Exit } from '../../model/world.js';
import { along, type Box, boxAround, ORIGIN, type Point, rightOf, towards } from '../../util/geometry.js';
import type { Icon } from './icons.js';
import { pair } from './markup.js';
import { reachOf, type Sheet } from './page-geometry.js';
import { arrowhead, type Drawn, ICON_RADIUS, type LabelPart, label, mark, type SvgPen } from './pen.js';
import { chooseGateSign, isCompassExit, openGroup } from './signs.js';

export interface SvgStub {
  readonly room: number;
  /** The room at the other end, or `room` itself if there is none. */
  readonly other: number;
  readonly exits: readonly Exit[];
  readonly icon: Icon;
  readonly phrases: readonly LabelPart[];
  /** `in` marks where a one-way exit from elsewhere arrives. */
  readonly flow: 'both' | 'out' | 'in';
}

const SHIFTS = [0, 22, -22, 42, -42];
const AROUND = UNIT_STEPS.map(([x, y]) => towards(ORIGIN, { x, y }));
/** Compass points for a stub with no direction of its own: corners first, where it is least like a compass exit. */
const UPPER_POINTS = [1, 7, 3, 5, 0, 2, 6, 4];
const LOWER_POINTS = [3, 5, 1, 7, 4, 2, 6, 0];

function stepsFor({ exits, icon, flow }: SvgStub): GridStep[] {
  const compass = flow === 'in' ? undefined : exits.find(isCompassExit);
  if (!compass) return (icon === 'down' ? LOWER_POINTS : UPPER_POINTS).map((point) => UNIT_STEPS[point]!);
  const [x, y] = DIRECTIONS[directionOf(compass.name)!].step;
  return [[x, y]];
}

function* placesFor(sheet: Sheet, stub: SvgStub, length: number): Generator<{ root: Point; way: Point; box: Box }> {
  const { shape, pitch, centres } = sheet;
  for (const shift of SHIFTS) {
    for (const [x, y] of stepsFor(stub)) {
      const way = towards(ORIGIN, { x: x * pitch.x, y: y * pitch.y });
      const aim = towards(ORIGIN, along(along(ORIGIN, way, reachOf(shape, way)), rightOf(way), shift));
      const root = along(centres[stub.room]!, aim, reachOf(shape, aim));
      yield { root, way, box: boxAround(along(root, way, length), ICON_RADIUS + 1) };
    }
  }
}

/** For the page that plays the game: stairs show at once, an author's fault or a loop never, the rest once walked. */
function capKindOf({ icon, room, other }: SvgStub): string {
  if (room === other) return 'spoiler';
  return icon === 'up' || icon === 'down' ? '' : 'cap';
}

export function drawStub(pen: SvgPen, stub: SvgStub): Drawn {
  const { exits, flow } = stub;
  const isSpoiler = flow === 'in' || stub.icon === 'lose';
  const gate = chooseGateSign(pen.picture.world, isSpoiler ? [] : exits);
  const gateLength = gate.icons.length * 2 * ICON_RADIUS;
  const length = ICON_RADIUS + gateLength + (flow === 'both' && gateLength > 0 ? 6 : 16);
  const { root, way } = pen.space.claim(placesFor(pen.sheet, stub, length));
  const cap = along(root, way, length);
  pen.space.take(boxAround(along(root, way, length / 2 - 3), 4));
  if (flow !== 'both') pen.used.add('one-way');
  const parts = [
    openGroup(pen, isSpoiler ? 'stub spoiler' : 'stub', exits, [stub.room, stub.other]),
    `<path class="line" d="M${pair(along(root, way, flow === 'in' ? 8 : -6))} ${pair(cap)}"/>`,
    flow === 'out' ? arrowhead(along(cap, way, -ICON_RADIUS), way) : '',
    flow === 'in' ? arrowhead(root, rightOf(rightOf(way))) : '',
    ...gate.icons.map((name, at) => mark(pen, name, along(root, way, 3 + (2 * at + 1) * ICON_RADIUS), 'spoiler')),
    mark(pen, stub.icon, cap, capKindOf(stub)),
  ];
  const onwards = (side: Point): number => side.x * way.x + side.y * way.y;
  const isSquare = (side: Point): number => (side.x * side.y === 0 ? 1 : 0);
  const sides = AROUND.toSorted((a, b) => onwards(b) + isSquare(b) - onwards(a) - isSquare(a));
  const phrases: LabelPart[] = [...stub.phrases, [gate.needs, 'needs spoiler']];
  return () => `${parts.join('')}${label(pen, phrases, [cap], sides, ICON_RADIUS + 1)}</g>\n`;
}
