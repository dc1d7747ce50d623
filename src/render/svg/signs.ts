// What is shown along a link or a stub about the exits that it stands for.

import { directionOf, isCompass } from '../../model/directions.js';
import { pointerOf } from '../../model/document.js';
import { exitPath } from '../../model/paths.js';
import type { Severity } from '../../model/rule-ids.js';
import type { Exit, World } from '../../model/world.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { memoised } from '../../util/memo.js';
import { findingsByRoom, type Picture } from '../picture.js';
import { describeExit, needsOf } from '../ways.js';
import { oneLine } from './lettering.js';
import { tooltip } from './markup.js';
import type { SvgPen } from './pen.js';

export interface GateSign {
  readonly icons: readonly ('lock' | 'puzzle')[];
  readonly needs: string;
}

export function isCompassExit({ name }: Exit): boolean {
  const direction = directionOf(name);
  return direction !== undefined && isCompass(direction);
}

/** The names that the drawing does not already give away: not a direction that it shows, nor the room led to. */
export function namesToShow(world: World, exits: readonly Exit[]): string {
  if (exits.some(isCompassExit)) return '';
  const isTarget = ({ name, to, toId }: Exit): boolean => name === toId || (to >= 0 && name === world.room(to).title);
  return exits.flatMap((exit) => (isTarget(exit) ? [] : [exit.name])).join(', ');
}

/** What stands in the way of all these exits, which lead from one room to another. */
export function chooseGateSign(world: World, exits: readonly Exit[]): GateSign {
  const needs = exits.map((exit) => needsOf(world, exitRule(world, exit).guard));
  if (exits.some(({ puzzle }, at) => puzzle === undefined && needs[at] === '')) return { icons: [], needs: '' };
  const locks = [...new Set(needs)].filter((need) => need !== '');
  const hasPuzzle = exits.some(({ puzzle }) => puzzle !== undefined);
  return {
    icons: [...(locks.length > 0 ? (['lock'] as const) : []), ...(hasPuzzle ? (['puzzle'] as const) : [])],
    needs: locks.length > 0 ? `needs ${locks.join(' or ')}` : '',
  };
}

/** By exit: the worst finding that points at it. */
const faultsByExit = memoised((picture: Picture) => {
  const { world, diagnostics } = picture;
  const severities = new Map<string, Severity>();
  for (const { pointer, severity } of diagnostics.toReversed()) {
    severities.set(pointer, severity).set(pointer.replace(/\/to$/, ''), severity);
  }
  const faults = new Map<number, Severity | undefined>();
  for (const room of findingsByRoom(picture).keys()) {
    for (const exit of room < 0 ? [] : world.room(room).exits) {
      faults.set(exit.index, severities.get(pointerOf(exitPath(world, room, exit))));
    }
  }
  return faults;
});

/** Opens the group of a link or a stub. The page that plays the game finds it by its exits and its two rooms. */
export function openGroup(
  { picture, used, hasWords }: SvgPen,
  kind: string,
  exits: readonly Exit[],
  ends: readonly number[],
): string {
  const classes = ['way', kind];
  if (exits.some(({ hidden, when }) => hidden && when !== undefined)) {
    classes.push('secret');
    used.add('secret');
  }
  const faults = exits.flatMap(({ index }) => faultsByExit(picture).get(index) ?? []);
  if (faults.length > 0) classes.push(faults.includes('error') ? 'error' : 'warning');
  const told = hasWords ? oneLine(exits.map((exit) => describeExit(picture.world, exit)).join(' / ')) : '';
  const data = `data-exits="${exits.map(({ index }) => index).join(' ')}" data-ends="${ends.join(' ')}"`;
  return `<g class="${classes.join(' ')}" ${data}>${told && tooltip(told)}`;
}
