import { valueAt } from '../../../model/document.js';
import type { Diagnostic } from '../../../validate/report.js';
import { ownerOf, pathOf } from '../describe/subject.js';
import type { OpenMap } from '../store/open-map.js';
import type { Selection } from '../store/state.js';

function stepsOf(pointer: string): string[] {
  const steps = pointer.split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The part of the map that a finding is mended in. */
export function placeOf({ document, world }: OpenMap, { pointer, rooms }: Diagnostic): Selection {
  const path = [...(world.form === 'classic' ? ['rooms'] : []), ...stepsOf(pointer)];
  // An exit that is missing is mended in its room.
  const owners = [4, 2].filter((depth) => path.length >= depth).map((depth) => ownerOf(path.slice(0, depth)));
  const owner = owners.find((one) => one.kind !== 'game' && valueAt(document, pathOf(one)) !== undefined);
  if (owner) return owner;
  const ids = rooms.filter((room) => world.indexOf(room) >= 0);
  return ids.length > 0 ? { kind: 'rooms', ids } : { kind: 'game' };
}
