// The parts of a game that needs only the basic rules.
import { roomsOf, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { goalRule } from '../../semantics/turn-rules.js';
import { ifWritten } from '../shared/program/conditions.js';
import { describeTwins, type Typing } from '../shared/program/typing.js';
import { Objects } from './basic-objects.js';
import { DECLARATIONS, RULES, STATE } from './basic-runtime.js';
import type { GameParts } from './game-parts.js';
import type { Alphabet } from './text.js';

function goalLines(world: World, objects: Objects): string[] {
  const goal = goalRule(world);
  if (!goal || goal.where === UNDEFINED_ROOM) return ['[ GoalIsMet; rfalse; ];'];
  return [
    '[ GoalIsMet;',
    ...(goal.where === ANYWHERE ? [] : [`  if (location ~= ${objects.rooms.of(world.roomIds[goal.where]!)}) rfalse;`]),
    ...(ifWritten(goal.when) ? [`  if (${objects.test(goal.when, false)}) rfalse;`] : []),
    ...(goal.message ? [`  ${objects.say(`\n${goal.message}`)}`] : []),
    '];',
  ];
}

function openingLines({ inventory, intro, startId }: World, objects: Objects): string[] {
  return [
    '[ Initialise;',
    '  no_implicit_actions = true;',
    ...inventory.map((item) => `  move ${objects.items.of(item)} to player;`),
    '  Banner();',
    ...(intro ? [`  ${objects.say(`\n${intro}`)}`] : []),
    `  Arrive(${objects.rooms.of(startId)});`,
    '  return 2;',
    '];',
  ];
}

export function basicGame(world: World, alphabet: Alphabet, typing: Typing): GameParts {
  const objects = new Objects(world, alphabet, typing);
  const map = [
    ...[...roomsOf(world)].map((room) => objects.room(room)),
    ...[...world.items.values()].map((item) => objects.item(item)),
    [...goalLines(world, objects), '', ...openingLines(world, objects)].join('\n'),
  ];
  return {
    declarations: DECLARATIONS,
    flags: objects.flags.all,
    map,
    state: STATE,
    rules: RULES,
    lowBytes: { room: 34, item: 52, noun: 11, other: 0 },
    notes: describeTwins(world),
  };
}
