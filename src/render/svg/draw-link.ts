// A line between two rooms on one floor.

import { DIRECTIONS, directionOf } from '../../model/directions.js';
import type { Exit } from '../../model/world.js';
import { along, boxAround, distanceOf, type Point, rightOf, towards } from '../../util/geometry.js';
import type { Passage } from '../ways.js';
import type { FreeSpace } from './free-space.js';
import { oneLine } from './lettering.js';
import { pair } from './markup.js';
import { reachOf, type Sheet } from './page-geometry.js';
import { arrowhead, type Drawn, ICON_RADIUS, type LabelPart, label, mark, type SvgPen } from './pen.js';
import { chooseGateSign, type GateSign, isCompassExit, namesToShow, openGroup } from './signs.js';

/** A quadratic curve from one room's outline to another's. */
export interface Curve {
  readonly start: Point;
  readonly control: Point;
  readonly end: Point;
}

/** How far a line may be pulled aside to get round a room, in the order tried. */
const BOWS = [0, 60, -60, 120, -120, 165, -165];
const LONGEST_LINK = 6000;
const LONGEST_BOW = 1100;
const SAMPLE_STEP = 9;
const LONGEST_NAME = 36;
const ARROWS = ['↖', '↑', '↗', '←', '', '→', '↙', '↓', '↘'];

function pointOn({ start, control, end }: Curve, share: number): Point {
  const [a, b, c] = [(1 - share) * (1 - share), 2 * share * (1 - share), share * share];
  return { x: a * start.x + b * control.x + c * end.x, y: a * start.y + b * control.y + c * end.y };
}

function samplesOf(route: Curve, step: number): Point[] {
  const count = Math.ceil(distanceOf(route.start, route.end) / step);
  return Array.from({ length: count }, (_, at) => pointOn(route, (at + 0.5) / count));
}

/** A straight line if no room is in the way, else a bowed one, else none. `rooms` must hold only the rooms. */
export function fitCurve({ shape, centres, pitch }: Sheet, rooms: FreeSpace, { from, to }: Passage): Curve | undefined {
  const [a, b] = [centres[from]!, centres[to]!];
  const length = distanceOf(a, b);
  const edge = (centre: Point, aim: Point): Point => {
    const way = towards(centre, aim);
    return along(centre, way, reachOf(shape, way));
  };
  const isInside = (point: Point, { x, y }: Point): boolean =>
    Math.abs(point.x - x) < shape.halfWidth + 10 && Math.abs(point.y - y) < shape.halfHeight + 10;
  const areNeighbours =
    Math.abs(a.x - b.x) < pitch.x * (shape.isHex ? 2.1 : 1.1) && Math.abs(a.y - b.y) < pitch.y * 1.1;
  for (const bow of length > LONGEST_LINK ? [] : length > LONGEST_BOW ? [0] : BOWS) {
    const control = along({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, rightOf(towards(a, b)), bow);
    const route = { start: edge(a, control), control, end: edge(b, control) };
    const isBlocked = (point: Point): boolean => rooms.isTaken(point) && !isInside(point, a) && !isInside(point, b);
    if (areNeighbours || !samplesOf(route, 2 * SAMPLE_STEP).some(isBlocked)) return route;
  }
  return undefined;
}

function withArrow(name: string, { x, y }: Point): string {
  const part = (value: number): number => (Math.abs(value) < 0.38 ? 1 : value < 0 ? 0 : 2);
  const arrow = ARROWS[part(y) * 3 + part(x)]!;
  // Cut here, so that wrapping does not drop the arrow.
  const short = oneLine(name, LONGEST_NAME);
  return short && (part(x) === 0 ? `${arrow}\u00a0${short}` : `${short}\u00a0${arrow}`);
}

/** The names to write for each direction of a link. They get an arrow where it is not plain which is which. */
function namesOf(
  pen: SvgPen,
  { from, to }: Passage,
  way: Point,
  there: readonly Exit[],
  back: readonly Exit[],
): [string, string] {
  const { world, layout } = pen.picture;
  const [across, down] = [Math.abs(layout.x[to]! - layout.x[from]!), Math.abs(layout.y[to]! - layout.y[from]!)];
  // A line between two compass points could be either of them.
  const isAskew = across !== 0 && down !== 0 && across !== down;
  const nameOf = (exits: readonly Exit[]): string => {
    const compass = isAskew && !world.links ? exits.find(isCompassExit) : undefined;
    return compass ? DIRECTIONS[directionOf(compass.name)!].short.toUpperCase() : namesToShow(world, exits);
  };
  const [out, home] = [nameOf(there), nameOf(back)];
  if (there.length === 0 || back.length === 0) return [out, home];
  if (out === home) return [out, ''];
  pen.used.add('named');
  return [withArrow(out, way), withArrow(home, { x: -way.x, y: -way.y })];
}

/** The same as labels, with the names of unlisted exits set apart so that the page can keep them from a player. */
function labelsOf(
  pen: SvgPen,
  way: Passage,
  heading: Point,
  there: readonly Exit[],
  back: readonly Exit[],
): LabelPart[][] {
  const listed = (exits: readonly Exit[]): Exit[] => exits.filter(({ unlisted }) => !unlisted);
  const names = namesOf(pen, way, heading, listed(there), listed(back));
  return [there, back].map((exits, side) => {
    const secret = namesToShow(
      pen.picture.world,
      exits.filter(({ unlisted }) => unlisted),
    );
    return [
      [names[side]!, ''],
      [withArrow(secret, side === 0 ? heading : { x: -heading.x, y: -heading.y }), 'spoiler'],
    ];
  });
}

/** The signs of the exits that set out along a route. `share` is how far along it they stand. */
function drawSigns(pen: SvgPen, route: Curve, share: number, gate: GateSign, names: readonly LabelPart[]): Drawn {
  const way = towards(route.start, route.end);
  const spot = pointOn(route, share);
  const icons = gate.icons.map((name, at) =>
    mark(pen, name, along(spot, way, (at - (gate.icons.length - 1) / 2) * 2 * ICON_RADIUS), 'spoiler'),
  );
  const phrases: LabelPart[] = [...names, [gate.needs, 'needs spoiler']];
  const spots = [spot, pointOn(route, 0.5), pointOn(route, 0.25), pointOn(route, 0.7)];
  const sides = [rightOf(rightOf(rightOf(way))), rightOf(way)];
  return () => icons.join('') + label(pen, phrases, spots, sides, icons.length > 0 ? ICON_RADIUS + 1 : 4);
}

/** Draws the exits of a way that keep their direction. One of `there` and `back` may be empty. */
export function drawLink(
  pen: SvgPen,
  way: Passage,
  route: Curve,
  there: readonly Exit[],
  back: readonly Exit[],
): Drawn {
  const { world } = pen.picture;
  const { start, control, end } = route;
  if (pen.hasWords) for (const point of samplesOf(route, SAMPLE_STEP)) pen.space.take(boxAround(point, 3));
  const heads = [
    back.length === 0 ? arrowhead(along(end, towards(end, control), -1), towards(control, end)) : '',
    there.length === 0 ? arrowhead(along(start, towards(start, control), -1), towards(control, start)) : '',
  ].join('');
  if (heads !== '') pen.used.add('one-way');

  const [out, home] = [chooseGateSign(world, there), chooseGateSign(world, back)];
  const isOneGate = out.needs === home.needs && out.icons.join() === home.icons.join();
  const length = distanceOf(start, end);
  // A lock that bars only one direction stands nearer to the room that it keeps the player in.
  const share = isOneGate && length < 140 ? 0.5 : Math.min(0.3, 36 / length);
  const names = labelsOf(pen, way, towards(start, end), there, back);
  const signs = [
    drawSigns(pen, route, share, out, names[0]!),
    drawSigns(pen, { start: end, control, end: start }, share, isOneGate ? chooseGateSign(world, []) : home, names[1]!),
  ];
  // The line runs on under each room, whose corners are rounded.
  const tip = (point: Point): string => pair(along(point, towards(point, control), -6));
  const path = `M${tip(start)}Q${pair(control)} ${tip(end)}`;
  const opening = openGroup(pen, 'link', [...there, ...back], [way.from, way.to]);
  return () => `${opening}<path class="line" d="${path}"/>${heads}${signs.map((sign) => sign()).join('')}</g>\n`;
}
