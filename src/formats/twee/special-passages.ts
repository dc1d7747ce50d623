// The passages that keep the state of play, finish each turn and offer the items. What a map does not use is left out.
import { roomsOf, type World } from '../../model/world.js';
import { exitsIn } from '../../semantics/exit-rules.js';
import { holderGuards } from '../../semantics/item-rules.js';
import { not } from '../../semantics/rule.js';
import { entryRule, goalRule, turnEvents } from '../../semantics/turn-rules.js';
import { printable } from '../../util/text.js';
import { canBePlaced, situationOf } from '../shared/program/guards.js';
import { choose, HERE, link } from './macros.js';
import { type Markup, NO_MOVE } from './rooms-and-items.js';
import { LOST, type TwineScript, WON } from './twinescript.js';

function define(name: string, parameters: string, statements: readonly string[]): string {
  const body = statements.length < 2 ? ` ${statements.join('')} ` : `\n  ${statements.join('\n  ')}\n`;
  return `<<set ${name} to function (${parameters}) {${body}}>>`;
}

const onlyWith = (isNeeded: unknown, ...lines: string[]): string[] => (isNeeded ? lines : []);

/** An unlisted exit is offered once its name has been typed. */
const ASKING = `${choose([['_typed isnot undefined and not _isKnown', 'Nothing happens.\n']])}<<textbox "_word" "">> ${link('"try this word"', HERE, ['$typed to _word.trim().toLowerCase();', NO_MOVE])}`;

function ending(code: TwineScript, test: string, outcome: string, message: string | undefined): string {
  return `if (${test}) { $outcome to ${outcome};${message ? ` $lastWords to ${code.text(`${message}\n\n`)};` : ''} }`;
}

/**
 * `$move` is "go" unless the link has said otherwise, so that a plain link is a whole command.
 * `_before` is shown above the room's description, and what is left in `$said` below it.
 */
function turnFunctions(world: World, code: TwineScript, canLose: boolean): string[] {
  const { guards } = code;
  const entries = world.roomIds.flatMap((_, room) => {
    const { hazard, events, ending: end } = entryRule(world, room);
    const statements = [
      ...(hazard ? [ending(code, guards.print(not(hazard.unless)), LOST, hazard.message)] : []),
      ...code.statements(events),
      ...(end ? [ending(code, 'not $outcome', end === 'won' ? WON : LOST, undefined)] : []),
    ];
    return statements.length > 0 ? [`if (passage() is ${code.place(room)}) { ${statements.join(' ')} }`] : [];
  });
  const goal = goalRule(world);
  const isMet = goal && guards.print(situationOf({ where: goal.where, when: goal.guard }));
  const visits = world.requiredRooms.map((room) => ({ kind: 'visited' as const, id: world.roomIds[room]!, room }));
  const eachTurn = code.statements(turnEvents(world));
  return [
    define('setup.say', 'words', ['$said to $said + words + "&#10;&#10;";']),
    define('setup.turn', '', [
      '_move to $move; $move to "go";',
      ...onlyWith(canLose, '_isCutShort to $outcome and _move is "go";'),
      'if ($outcome or _move is "none") { return; }',
      'if (_move isnot "stay") { _before to $said; $said to ""; $seen.pushUnique(passage()); setup.enter(); }',
      ...onlyWith(eachTurn.length, 'if (_move isnot "begin") { setup.eachTurn(); }'),
      ...(isMet ? [ending(code, `not $outcome and (${isMet})`, WON, goal.message)] : []),
    ]),
    define('setup.enter', '', entries),
    ...onlyWith(eachTurn.length, define('setup.eachTurn', '', eachTurn)),
    ...onlyWith(
      visits.length,
      define('setup.isReady', '', [`return ${guards.print({ kind: 'all', parts: visits })};`]),
    ),
  ];
}

function itemFunctions(world: World, code: TwineScript): string[] {
  const holders = [...holderGuards(world)];
  const phrases = holders.map(([id]) => world.items.get(id)!).map(({ holds, title }) => code.text(`${holds} ${title}`));
  const spots = [...world.items.keys()].map((id) => code.spots.of(id));
  const opening = holders.map(
    ([id, guard]) => `if (place is ${code.place(id)}) { return ${code.guards.define(guard)}; }`,
  );
  const isPlacing = [...world.items.keys()].some((id) => canBePlaced(world, id));
  return [
    ...onlyWith(
      isPlacing,
      define('setup.isPlaced', 'place', ['return place isnot undefined and place isnot true and place isnot false;']),
      define('setup.isHere', 'place', [
        `return place is passage()${holders.length > 0 ? ' or setup.isOpen(place)' : ''};`,
      ]),
    ),
    ...onlyWith(
      holders.length,
      define('setup.isOpen', 'place', [...opening, 'return false;']),
      define('setup.holders', '', [`return [${phrases.join(', ')}];`]),
      define('setup.whereabouts', 'place, home', [
        'if (place is undefined) { place to home; }',
        'return setup.isOpen(place) ? " (" + setup.holders()[place] + ")" : "";',
      ]),
    ),
    ...onlyWith(
      world.carryLimit !== undefined,
      define('setup.burden', '', [`return [${spots.join(', ')}].count(true);`]),
    ),
    ...code.sharedGuards().map(([name, test]) => define(name, '', [`return ${test};`])),
  ];
}

/** The lines of each, by its name. */
export function specialPassages(world: World, code: TwineScript, markup: Markup): Record<string, string[]> {
  const { intro, inventory, counters } = world;
  const items = [...world.items.values()];
  const opening = [
    ...counters.map(({ id, start }) => `${code.counters.of(id)} to ${start};`),
    ...code.statements(inventory.map((item) => ({ kind: 'give', item }))),
    ...code.statements([{ kind: 'say', message: intro ?? '' }]),
  ];
  const isAsking = [...roomsOf(world)].some((room) => exitsIn(world, room).some(({ unlisted }) => unlisted));
  const offers = [
    items.map((item) => markup.lying(item)).join(''),
    items.map((item) => markup.carried(item)).join(''),
    items.map((item) => markup.uses(item)).join('') + (isAsking ? ASKING : ''),
  ].map((group) => group && `<br>${group}`);
  const status = counters
    .filter(({ show }) => show)
    .map(({ id, title }) => `${code.prose(printable(title))}: <<print ${code.counters.of(id)}>>`);
  const typed = isAsking ? '<<set _typed to $typed, $typed to undefined>>' : '';
  return {
    StoryInit: [
      '<<set $seen to [], $said to "", $lastWords to "", $move to "begin">>',
      ...turnFunctions(world, code, markup.canLose),
      ...itemFunctions(world, code),
      ...(opening.length > 0 ? [`<<run ${opening.join(' ')}>>`] : []),
    ],
    PassageHeader: [
      `${typed}<<run setup.turn()>><<if _before is undefined>><<set _before to $said, $said to "">><</if>><<print _before>>`,
    ],
    PassageFooter: [
      `<<set $said to "">>${choose([['$outcome', '<br><<print $lastWords + $outcome>>']], offers.join(''))}`,
    ],
    StoryCaption: status,
  };
}
