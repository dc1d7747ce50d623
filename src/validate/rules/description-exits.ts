import { directionOf } from '../../model/directions.js';
import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import { type Room, roomsOf, type World } from '../../model/world.js';
import { exitsIn } from '../../semantics/exit-rules.js';
import { listOf, quote } from '../../util/text.js';
import type { Check, Rule } from '../rule.js';

const COMPASS = '(?:north|south)(?:[- ]?(?:east|west))?|east|west';
const LEAD_IN = '(?:to|towards?) the|leads?|leading|go(?:es)?|runs?|continues?|heads?|opens?|lies?|is';
// "The north wall" and "an east-west road" place things, and promise no way out.
const NOT_A_WAY = '(?!-|[- ](?:east|west|wall|side|end|corner|edge|wind|of)s?\\b)';
const WAY_OUT = new RegExp(`\\b(?:${LEAD_IN})\\s+(${COMPASS})(?:wards?)?\\b${NOT_A_WAY}`, 'gi');

function promisedDirections(world: World, room: Room): string[] {
  const named = new Set([...room.description.matchAll(WAY_OUT)].map((match) => directionOf(match[1]!)!));
  for (const { name } of exitsIn(world, room)) named.delete(directionOf(name)!);
  return [...named];
}

const check: Check = ({ world }) => {
  const findings: Finding[] = [];
  // In a story whose exits are choices, directions in the prose are only scenery.
  if (world.exitDirections.every((code) => code === 0)) return findings;
  for (const room of roomsOf(world)) {
    if (findings.length === MAX_FINDINGS) break;
    const directions = room.type === 'normal' ? promisedDirections(world, room) : [];
    if (directions.length === 0) continue;
    findings.push({
      rule: 'description-exits',
      path: roomPath(world, room.index, 'description'),
      message: `The description of ${quote(room.id)} points ${listOf(directions)}, but the room has no exit that way.`,
      help: 'Add the exit, or reword the description if players should not try it.',
    });
  }
  return findings;
};

export const descriptionExits: Rule = {
  meta: {
    id: 'description-exits',
    severity: 'info',
    summary: 'A description names a direction that has no exit.',
    sees: 'as-written',
  },
  check,
};
