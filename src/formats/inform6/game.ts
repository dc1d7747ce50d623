// The parts of an Inform 6 game. The runtime for what a map does not use is left out.
import { type Item, roomsOf, type World } from '../../model/world.js';
import { entryRule, goalRule, turnEvents } from '../../semantics/turn-rules.js';
import { printable, quoteList } from '../../util/text.js';
import { situationOf } from '../shared/program/guards.js';
import { nounsOf, type Typing } from '../shared/program/typing.js';
import { COUNTERS, counterArray, STATUS_LINE } from './counters.js';
import { ITEM_GRAMMAR, ITEM_PARSER, ITEM_PARSER_STATE } from './item-parser.js';
import { DROPPING, ITEM_DECLARATIONS, ITEMS, NO_DROPPING, NO_ITEMS } from './item-runtime.js';
import { hasPlainUses, Objects, phrasesOf } from './objects.js';
import { PARSER } from './parser.js';
import { DECLARATIONS, EXITS, HELD_SPEECH, NO_HELD_SPEECH, STATE, TURNS } from './runtime.js';
import { Statements } from './statements.js';
import { procedure } from './syntax.js';
import type { Alphabet } from './text.js';

/** What the library reads of a line. */
const LONGEST_LINE = 118;
/** In bytes, and a little high. */
const LOW_BYTES = { room: 31, item: 52, noun: 11, phrase: 4, holding: 6, verb: 8, counter: 18 };

export interface Inform6Game {
  readonly declarations: readonly string[];
  /** The objects and routines that come from the map. */
  readonly map: readonly string[];
  readonly runtime: readonly string[];
  /** What the map takes of the story's first 64 KB. */
  readonly lowBytes: number;
  readonly notes: readonly string[];
}

function lowBytesOf(item: Item): number {
  const verbs = hasPlainUses(item) ? [] : item.uses.flatMap((use) => use.verbs);
  return (
    LOW_BYTES.item +
    nounsOf(item).length * LOW_BYTES.noun +
    phrasesOf(item).length * LOW_BYTES.phrase +
    (item.holds || item.homeHolders.length > 0 ? LOW_BYTES.holding : 0) +
    verbs.length * LOW_BYTES.verb
  );
}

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
      'give player light;',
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

export function gameOf(world: World, alphabet: Alphabet, typing: Typing): Inform6Game {
  const code = new Statements(world, alphabet);
  const objects = new Objects(world, alphabet, typing, code);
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
  const items = [...world.items.values()];
  const hasItems = items.length > 0;
  const flags = code.flags.all;
  return {
    declarations: [
      ...(counters.some(({ show }) => show) ? ['Replace DrawStatusLine;'] : []),
      ...(hasItems ? ['Replace Locale;'] : []),
      DECLARATIONS,
      // A lone value would be taken for the table's size.
      ...(hasItems ? [ITEM_DECLARATIONS, '', `Array verbs --> ${verbs.length} ${verbs.join(' ')};`] : ['']),
      ...(speech > 0 ? [`Array held_speech buffer ${speech + 1};`] : []),
      ...counterLines,
      `Global required_left = ${world.requiredRooms.length};`,
      ...flags.map((flag, index) => `Constant ${flag} = ${index};`),
      ...(flags.length > 0 ? [`Array flags -> ${flags.length + 1};`] : []),
    ],
    map,
    runtime: [
      '! The rules of play',
      hasItems ? `${STATE}\n${ITEM_PARSER_STATE}` : STATE,
      ...(counters.length > 0 ? [COUNTERS] : []),
      speech > 0 ? HELD_SPEECH : NO_HELD_SPEECH,
      TURNS,
      EXITS,
      ...(hasItems ? [ITEMS, world.canDrop ? DROPPING : NO_DROPPING, ITEM_PARSER] : [NO_ITEMS]),
      alphabet.lowering().join('\n'),
      hasItems ? `${PARSER}\n${ITEM_GRAMMAR}` : PARSER,
    ],
    lowBytes:
      world.roomIds.length * LOW_BYTES.room +
      items.reduce((sum, item) => sum + lowBytesOf(item), 0) +
      counters.length * LOW_BYTES.counter +
      speech,
    notes: describeLongCommands(world, typing),
  };
}
