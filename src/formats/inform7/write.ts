import { roomsOf, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { goalRule } from '../../semantics/turn-rules.js';
import { quoteList } from '../../util/text.js';
import { ifWritten } from '../shared/program/conditions.js';
import { describeTwins, typingOf } from '../shared/program/typing.js';
import { asLines, type Writer, type Written } from '../writer.js';
import { RULES } from './runtime.js';
import { type Phrase, rule, Sentences, say } from './sentences.js';
import { fit, titleLiteral } from './text.js';

function goalLines(world: World, sentences: Sentences): string[] {
  const goal = goalRule(world);
  if (!goal || goal.where === UNDEFINED_ROOM) return [];
  const unmet = [
    'the player is unready',
    ...(goal.where === ANYWHERE ? [] : [`the location is not ${sentences.rooms.of(world.roomIds[goal.where]!)}`]),
    ...(ifWritten(goal.when) ? [sentences.test(goal.when, false)] : []),
  ];
  const checks = unmet.map((test): Phrase => [`if ${test}`, ['make no decision']]);
  return [
    rule('Last upkeep rule', [
      ...checks,
      ...(goal.message ? [say(goal.message)] : []),
      'end the story finally saying "You have won"',
    ]),
  ];
}

function describeVerbs({ items }: World): string[] {
  const owners = [...items.values()].filter(({ verbs }) => verbs.length > 0).map(({ id }) => id);
  return owners.length > 0 ? [`Left out the verbs of ${quoteList(owners)}, which answer only to "use".`] : [];
}

function write(world: World): Written {
  const typing = typingOf(world, fit);
  const sentences = new Sentences(world, typing);
  const start = sentences.rooms.of(world.startId);
  // Declared before any other sentence names them, so that Inform never takes one for a short form of another.
  const declarations = [
    ...world.roomIds.map((id) => `${sentences.rooms.of(id)} is a privately-named room.`),
    ...[...world.items.keys()].map((id) => `${sentences.items.of(id)} is a map-item.`),
  ];
  const map = [
    `The player is in ${start}.`,
    rule('When play begins', [...(world.intro ? [say(world.intro)] : []), `settle into ${start}`]),
    ...goalLines(world, sentences),
    ...[...roomsOf(world)].flatMap((room) => sentences.room(room)),
    ...[...world.items.values()].flatMap((item) => sentences.item(item)),
  ];
  const flags = sentences.flags.all.map((flag) => `${flag} is a truth state that varies.`);
  const lines = [
    titleLiteral(world.title ?? ''),
    '',
    RULES,
    '',
    'Part 2 - The map',
    '',
    ...declarations,
    ...flags,
    '',
    ...map,
  ];
  return {
    pieces: asLines(lines),
    notes: [...describeTwins(world), ...typing.notes, ...describeVerbs(world)],
  };
}

export const writeInform7: Writer = ({ world }) => write(world);
