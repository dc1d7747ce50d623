// The special passages of a story that has the full rules.
import { roomsOf, type World } from '../../model/world.js';
import { exitsIn } from '../../semantics/exit-rules.js';
import { holderGuards } from '../../semantics/item-rules.js';
import { not } from '../../semantics/rule.js';
import { entryRule, goalRule, turnEvents } from '../../semantics/turn-rules.js';
import { printable } from '../../util/text.js';
import { situationOf } from '../shared/program/guards.js';
import { FullMarkup, link, NO_MOVE } from './full-markup.js';
import { choose, HERE } from './macros.js';
import type { StoryParts } from './story-parts.js';
import { LOST, TwineScript, WON } from './twinescript.js';

function define(name: string, parameters: string, ...statements: string[]): string {
  const body = statements.length < 2 ? ` ${statements.join('')} ` : `\n  ${statements.join('\n  ')}\n`;
  return `<<set ${name} to function (${parameters}) {${body}}>>`;
}

/**
 * `$move` is "go" unless the link has said otherwise, so that a plain link is a whole command.
 * `_before` is shown above the room's description, and what is left in `$said` below it.
 */
const TURN = [
  define('setup.say', 'words', '$said to $said + words + "&#10;&#10;";'),
  define(
    'setup.turn',
    '',
    '_move to $move; $move to "go";',
    '_isCutShort to $outcome and _move is "go";',
    'if ($outcome or _move is "none") { return; }',
    'if (_move isnot "stay") { _before to $said; $said to ""; $seen.pushUnique(passage()); setup.enter(); }',
    'if (_move isnot "begin") { setup.eachTurn(); }',
    'if (not $outcome) { setup.checkGoal(); }',
  ),
];

/** An unlisted exit is offered once its name has been typed. */
const ASKING = `${choose([['_typed isnot undefined and not _isKnown', 'Nothing happens.\n']])}<<textbox "_word" "">> ${link('"try this word"', HERE, ['$typed to _word.trim().toLowerCase();', NO_MOVE])}`;

function ending(code: TwineScript, test: string, outcome: string, message: string | undefined): string {
  return `if (${test}) { $outcome to ${outcome};${message ? ` $lastWords to ${code.text(`${message}\n\n`)};` : ''} }`;
}

function turnFunctions(world: World, code: TwineScript): string[] {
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
  return [
    ...TURN,
    define('setup.enter', '', ...entries),
    define('setup.eachTurn', '', ...code.statements(turnEvents(world))),
    define('setup.checkGoal', '', ...(isMet ? [ending(code, isMet, WON, goal.message)] : [])),
    define('setup.isReady', '', `return ${guards.print({ kind: 'all', parts: visits })};`),
  ];
}

function itemFunctions(world: World, code: TwineScript): string[] {
  const holders = [...holderGuards(world)];
  const phrases = holders.map(([id]) => world.items.get(id)!).map(({ holds, title }) => code.text(`${holds} ${title}`));
  const spots = [...world.items.keys()].map((id) => code.spots.of(id));
  const opening = holders.map(
    ([id, guard]) => `if (place is ${code.place(id)}) { return ${code.guards.define(guard)}; }`,
  );
  return [
    define('setup.isPlaced', 'place', 'return place isnot undefined and place isnot true and place isnot false;'),
    define('setup.isHere', 'place', 'return place is passage() or setup.isOpen(place);'),
    define('setup.isOpen', 'place', ...opening, 'return false;'),
    define('setup.holders', '', `return [${phrases.join(', ')}];`),
    define(
      'setup.whereabouts',
      'place, home',
      'if (place is undefined) { place to home; }',
      'return setup.isOpen(place) ? " (" + setup.holders()[place] + ")" : "";',
    ),
    define('setup.burden', '', `return [${spots.join(', ')}].count(true);`),
    ...code.sharedGuards().map(([name, test]) => define(name, '', `return ${test};`)),
  ];
}

export function fullStory(world: World): StoryParts {
  const { intro, inventory, counters } = world;
  const code = new TwineScript(world);
  const markup = new FullMarkup(world, code);
  const items = [...world.items.values()];
  const opening = [
    ...counters.map(({ id, start }) => `${code.counters.of(id)} to ${start};`),
    ...code.statements(inventory.map((item) => ({ kind: 'give', item }))),
    ...code.statements([{ kind: 'say', message: intro ?? '' }]),
  ];
  const isAsking = [...roomsOf(world)].some((room) => exitsIn(world, room).some(({ unlisted }) => unlisted));
  const offers = [
    '<br>',
    ...items.map((item) => markup.lying(item)),
    '<br>',
    ...items.map((item) => markup.carried(item)),
    '<br>',
    ...items.map((item) => markup.uses(item)),
    isAsking ? ASKING : '',
  ];
  const status = counters
    .filter(({ show }) => show)
    .map(({ id, title }) => `${code.prose(printable(title))}: <<print ${code.counters.of(id)}>>`);
  const typed = isAsking ? '<<set _typed to $typed, $typed to undefined>>' : '';
  return {
    special: {
      StoryInit: [
        '<<set $seen to [], $said to "", $lastWords to "", $move to "begin">>',
        ...turnFunctions(world, code),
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
    },
    room: (room) => markup.room(room),
  };
}
