import { scopeOf } from '../../engine/match-items.js';
import { answersOnOffer, commandsOnOffer } from '../../engine/offers.js';
import { isOpenHolder, visibleExits } from '../../engine/sight.js';
import type { GameState } from '../../engine/state.js';
import { titleOf } from '../../engine/view.js';
import type { Item, World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import { printable } from '../../util/text.js';
import type { Tester } from '../tester/tester.js';

const MAX_CHOICES = 100;
/** A first noun, and the last word that can join it to a second. */
const LINKED = /^(.*\S) (on|in|to|with|at|from) /is;

const authorsVerbsOf = memoised(({ items }: World) => {
  const verbs = [...items.values()].flatMap(({ uses }) => uses.flatMap(({ verbs }) => verbs));
  return new Set(verbs.map((verb) => verb.toLowerCase()));
});

/** Stops at a limit, since a map may offer a million rooms. */
function startingWith(typed: string, choices: readonly string[], lead = ''): string[] {
  const wanted = typed.toLowerCase();
  const found: string[] = [];
  for (const choice of choices) {
    if (choice.slice(0, wanted.length).toLowerCase() !== wanted) continue;
    if (found.push(lead + printable(choice)) === MAX_CHOICES) break;
  }
  return found;
}

/** What may follow the verb of a command on items: its first noun, and after a word such as "on" its second. */
function nounsAfter(world: World, state: GameState, verb: string, rest: string): string[] | undefined {
  const { known } = scopeOf(world, state);
  const titlesOf = (items: readonly Item[]): string[] => items.map(({ id }) => titleOf(world, id, state));
  const isCarried = ({ id }: Item): boolean => state.carried.has(id);
  const holders = known.filter(({ id }) => isOpenHolder(world, state, id));
  const loose = known.filter(({ fixed }) => !fixed);
  const [, first, link] = LINKED.exec(rest) ?? [];
  const seconds = (items: readonly Item[]): string[] =>
    link === undefined ? [] : titlesOf(items).map((title) => `${first} ${link} ${title}`);
  const withAll = (items: readonly Item[]): string[] => [...titlesOf(items), ...(items.length > 1 ? ['all'] : [])];
  if (verb === 'take') return [...withAll(loose.filter((item) => !isCarried(item))), ...seconds(holders)];
  if (verb === 'examine' || verb === 'x') return titlesOf(known);
  if (world.canDrop && verb === 'drop') return withAll(loose.filter(isCarried));
  if (world.canDrop && verb === 'put') {
    const places = holders.map(({ id, holds }) => `${holds} ${titleOf(world, id, state)}`);
    const puts = titlesOf(loose.filter(isCarried)).flatMap((title) => places.map((place) => `${title} ${place}`));
    return link === undefined ? puts : seconds(holders);
  }
  return verb === 'use' || authorsVerbsOf(world).has(verb) ? [...titlesOf(known), ...seconds(known)] : undefined;
}

/** The author's own verbs and second nouns, which may give a puzzle away. */
function* usesOnOffer(world: World, state: GameState): Generator<string> {
  for (const { command, label } of commandsOnOffer(world, state)) {
    // These come last, and may be very many.
    if (command.verb === 'drop') return;
    if (command.verb === 'use' && (command.word ?? command.on) !== undefined) yield label;
  }
}

/** The lines that a half-typed one may become: first what can be done in this room, then the other commands. */
export function completionsOf(tester: Tester, typed: string): string[] {
  const { world, game, commands, isAsking } = tester.session;
  if (isAsking) return [];
  const { state, pending } = game;
  const answers = pending?.kind === 'which' ? answersOnOffer(world, state, pending).map(({ label }) => label) : [];
  const exits = visibleExits(world, state).map(({ name }) => name);
  const names = commands.map(({ name, usage = name }) => (/^\S+ [A-Z]/.test(usage) ? `${name} ` : name));
  const ownVerbs = scopeOf(world, state).known.flatMap(({ id, verbs }) =>
    verbs.map((verb) => `${verb} ${titleOf(world, id, state)}`),
  );
  const uses = tester.spoilers && world.items.size > 0 ? usesOnOffer(world, state) : [];
  const [, verb = '', rest = ''] = /^(\S+) +(.*)$/s.exec(typed.trimStart()) ?? [];
  const word = verb.toLowerCase();
  const objects = word === 'go' ? exits : (nounsAfter(world, state, word, rest) ?? tester.choicesFor(word));
  const lines = [
    ...startingWith(typed.trimStart(), [...answers, ...exits, ...names, ...ownVerbs, ...uses]),
    ...startingWith(rest, objects, `${word} `),
  ];
  return [...new Set(lines)].filter((line) => line !== `${word} `);
}
