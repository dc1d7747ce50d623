import { roomsOf, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { goalRule, turnEvents } from '../../semantics/turn-rules.js';
import { quoteList } from '../../util/text.js';
import { ifWritten } from '../shared/program/conditions.js';
import { describeTwins, typingOf } from '../shared/program/typing.js';
import { asLines, type Writer, type Written } from '../writer.js';
import { type Phrase, rule, say } from './phrases.js';
import { RULES } from './runtime.js';
import { Sentences } from './sentences.js';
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

/** The outset settles the turn too, but is none. */
function openingLines(world: World, sentences: Sentences): string[] {
  const opening = [...(world.intro ? [say(world.intro)] : []), `settle into ${sentences.rooms.of(world.startId)}`];
  const events = sentences.changes(turnEvents(world));
  if (events.length === 0) return [rule('When play begins', opening)];
  return [
    'Play-begun is a truth state that varies.',
    rule('When play begins', [...opening, 'now Play-begun is true']),
    rule('An upkeep rule', [
      ['if Play-begun is false', ['make no decision']],
      ...events,
      'follow the item-hiding rules',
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
    ...openingLines(world, sentences),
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
    ...sentences.tallies(),
    '',
    ...map,
  ];
  return {
    pieces: asLines(lines),
    notes: [...describeTwins(world), ...typing.notes, ...describeVerbs(world)],
  };
}

export const writeInform7: Writer = ({ world }) => write(world);
