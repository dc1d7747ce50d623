import { valueAt } from '../../model/document.js';
import type { Finding, Patch } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import { targetPath } from '../../model/paths.js';
import { roomsOf, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { suggest } from '../../util/suggest.js';
import { quote } from '../../util/text.js';
import type { Check, Rule } from '../rule.js';

function renamingToStart(world: World, id: string): Patch[] {
  const patches: Patch[] = [];
  for (const { index, exits } of roomsOf(world)) {
    for (const exit of exits) {
      if (exit.toId === id) patches.push({ op: 'set', path: targetPath(world, index, exit), value: 'start' });
    }
  }
  return [...patches, { op: 'rename', path: [id], to: 'start' }];
}

function inClassicMap(world: World, likely: string | undefined): Finding {
  const message = 'No room is named "start", where a classic map begins.';
  if (likely === undefined) {
    const help = 'Give the first room that name; "mapkit rename" also changes the exits that lead to it.';
    return { rule: 'missing-start', path: [], message, help };
  }
  const words = fixWords('Rename', `room ${quote(likely)} to "start"`);
  const fix = { safe: false, ...words, patches: renamingToStart(world, likely) };
  return {
    rule: 'missing-start',
    path: [likely],
    on: 'key',
    message,
    help: `Rename ${quote(likely)} to "start".`,
    fix,
  };
}

function inFullMap(world: World, isNamed: boolean, likely: string | undefined): Finding {
  const message = isNamed
    ? `The game starts in ${quote(world.startId)}, but no room has that name.`
    : 'The map does not say where the game starts, and no room is named "start".';
  const finding = { rule: 'missing-start', path: isNamed ? ['start'] : [], message } as const;
  if (likely === undefined) {
    return { ...finding, help: `Set "start" to the first room, as in "start": ${quote(world.roomIds[0]!)}.` };
  }
  const patches: Patch[] = [{ op: 'set', path: ['start'], value: likely }];
  const fix = { safe: false, ...fixWords('Make', `${quote(likely)} the start room`), patches };
  return { ...finding, help: `Start in ${quote(likely)}, if that is the room meant.`, fix };
}

const check: Check = ({ world, document, source }) => {
  if (world.start !== UNDEFINED_ROOM) return [];
  const table = world.form === 'classic' ? [] : ['rooms'];
  // A start room that is written but unreadable is a schema error.
  if (valueAt(source.document, [...table, world.startId]) !== undefined) return [];
  if (world.roomIds.length === 0) {
    const help = 'Add a room named "start", or run "mapkit init" for a small map to begin with.';
    return [{ rule: 'missing-start', path: table, message: 'The map has no rooms.', help }];
  }
  const likely = suggest(world.startId, world.roomIds);
  return [world.form === 'classic' ? inClassicMap(world, likely) : inFullMap(world, 'start' in document, likely)];
};

export const missingStart: Rule = {
  meta: {
    id: 'missing-start',
    severity: 'error',
    summary: 'The map has no start room.',
    sees: 'as-written',
    causedBy: ['schema'],
  },
  check,
};
