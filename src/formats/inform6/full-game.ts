// The parts of a game that has the full rules.
import { type Item, roomsOf, type World } from '../../model/world.js';
import { entryRule, goalRule, turnEvents } from '../../semantics/turn-rules.js';
import { printable, quoteList } from '../../util/text.js';
import { situationOf } from '../shared/program/guards.js';
import type { Typing } from '../shared/program/typing.js';
import { stateOf } from './common-runtime.js';
import { COUNTERS, counterArray, STATUS_LINE } from './counters.js';
import { FullObjects } from './full-objects.js';
import { FULL_STATE } from './full-parser.js';
import { FULL_DECLARATIONS, FULL_RULES } from './full-runtime.js';
import type { GameParts } from './game-parts.js';
import { Statements } from './statements.js';
import { procedure } from './syntax.js';
import type { Alphabet } from './text.js';

/** What the library reads of a line. */
const LONGEST_LINE = 118;
/** In bytes, and a little high. */
const LOW_BYTES = { rules: 1000, room: 37, item: 66, noun: 13, verb: 8, counter: 18 };

function turnRoutines(world: World, code: Statements): string[] {
  const { intro, inventory, startId } = world;
  const goal = goalRule(world);
  const isMet = goal && code.guards.print(situationOf({ where: goal.where, when: goal.guard }));
  return [
    procedure('EachTurn', code.effects(turnEvents(world))),
    procedure('GoalIsMet', [`return ${isMet ?? 'false'};`]),
    procedure('TellOfGoal', goal?.message ? [code.say(`\n${goal.message}`)] : []),
    procedure('Initialise', [
      'no_implicit_actions = true;',
      ...inventory.map((item) => `${code.place(item)}.spot = player;`),
      'Banner();',
      ...(intro ? [code.say(`\n${intro}`)] : []),
      `EndTurn(${code.rooms.of(startId)}, true);`,
      'return 2;',
    ]),
  ];
}

function scoreRoutines({ counters }: World, code: Statements): string[] {
  const shown = counters.filter(({ show }) => show);
  if (shown.length === 0) return [procedure('ScoreSub', ['"This game keeps no score.";'])];
  const lines = shown.map(
    ({ id, title }, at) =>
      `print ${code.text(`${at > 0 ? ', ' : ''}${printable(title)}: `)}, (Value) ${code.counters.of(id)};`,
  );
  return [procedure('ShowCounters', lines), procedure('ScoreSub', ['ShowCounters();', '".";']), STATUS_LINE];
}

function describeLongCommands({ items, canDrop }: World, typing: Typing): string[] {
  const lengthOf = (id: string | undefined): number => (id === undefined ? 0 : (typing.items.get(id)?.length ?? 0));
  const longestHolder = [...items.values()].reduce(
    (most, { id, holds }) => Math.max(most, holds ? lengthOf(id) : 0),
    0,
  );
  const isTooLong = ({ id, fixed, uses }: Item): boolean => {
    const others = uses.map(({ verbs, on }) => verbs[0]!.length + lengthOf(on));
    if (canDrop && !fixed) others.push('put'.length + longestHolder);
    return others.some((length) => length + lengthOf(id) + '  on '.length > LONGEST_LINE);
  };
  const ids = [...items.values()].filter(isTooLong).map(({ id }) => id);
  const note = `Inform reads only ${LONGEST_LINE} characters of a line, so some commands for ${quoteList(ids)} need a shorter name than a walkthrough gives.`;
  return ids.length > 0 ? [note] : [];
}

export function fullGame(world: World, alphabet: Alphabet, typing: Typing): GameParts {
  const code = new Statements(world, alphabet);
  const objects = new FullObjects(world, alphabet, typing, code);
  const map = [
    ...[...roomsOf(world)].map((room) => objects.room(room)),
    ...[...world.items.values()].map((item) => objects.item(item)),
    ...[...objects.actions(), ...turnRoutines(world, code), ...scoreRoutines(world, code)].map(
      (routine) => `${routine}\n`,
    ),
  ];
  const { counters } = world;
  const verbs = [...objects.verbs.keys()].map((verb) => alphabet.literal(verb));
  const counterLines = counters.flatMap((counter) => {
    const symbol = code.counters.of(counter.id);
    return [counterArray(symbol, counter), `#Ifdef ${symbol}; #Endif;`];
  });
  const speech =
    world.eventRooms.reduce((most, room) => Math.max(most, code.speechLengthOf(entryRule(world, room).events)), 0) +
    code.speechLengthOf(turnEvents(world));
  const verbCount = [...world.items.values()].flatMap(({ uses }) => uses.flatMap((use) => use.verbs)).length;
  return {
    declarations: [
      ...(counters.some(({ show }) => show) ? ['Replace DrawStatusLine;'] : []),
      FULL_DECLARATIONS,
      '',
      `Constant CAN_DROP = ${world.canDrop};`,
      // A lone value would be taken for the table's size.
      `Array verbs --> ${verbs.length} ${verbs.join(' ')};`,
      `Array held_speech buffer ${speech + 1};`,
      ...counterLines,
    ].join('\n'),
    flags: code.flags.all,
    map,
    state: stateOf(FULL_STATE),
    rules: counters.length > 0 ? `${COUNTERS}\n\n${FULL_RULES}` : FULL_RULES,
    lowBytes: {
      ...LOW_BYTES,
      other: LOW_BYTES.rules + speech + verbCount * LOW_BYTES.verb + counters.length * LOW_BYTES.counter,
    },
    notes: describeLongCommands(world, typing),
  };
}
