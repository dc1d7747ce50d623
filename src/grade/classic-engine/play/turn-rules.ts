// Which rule a turn of a script puts to the test.
import { Ending, type World } from '../../../model/world.js';
import { USUAL_EXITS } from '../../../program/classic/plays.js';
import type { Script, ScriptTurn } from '../../../program/classic/script.js';
import { comparable } from '../../../util/text.js';
import type { MarkedRule } from './rules.js';

/** Commands of other games, which students add unasked. */
const VERBS = new Set(['look', 'help', 'quit', 'exit']);

/** Whether a lenient engine would obey a line that is no exit. */
function isNearMiss(world: World, { command, from }: ScriptTurn): boolean {
  const typed = comparable(command).replace(/^go /, '');
  const isLike = (exit: string): boolean => exit.startsWith(typed) || typed.startsWith(`${exit} `);
  return VERBS.has(typed) || (typed !== '' && world.room(from).exits.some(({ name }) => isLike(comparable(name))));
}

export function ruleOf(world: World, turn: ScriptTurn): MarkedRule {
  switch (turn.kind) {
    case 'opening':
      return 'start-room';
    case 'move':
      return USUAL_EXITS.has(turn.command) && turn.to !== turn.from ? 'follow-exit' : 'any-exit';
    case 'unknown':
      return isNearMiss(world, turn) ? 'exact-command' : 'unknown-command';
    case 'not-ready':
      return turn.requiredEntries >= world.requiredRooms.length ? 'count-once' : 'not-ready';
  }
}

/** The rule by which a turn ends the game, if it does. */
export function endingRuleOf(world: World, { to }: ScriptTurn): MarkedRule | undefined {
  if (world.endings[to] === Ending.none) return undefined;
  return world.endings[to] === Ending.win ? 'win-ends' : 'lose-ends';
}

/** All the rules that a run keeps by matching its script to the letter. */
export function rulesTestedBy(world: World, { turns }: Script): Set<MarkedRule> {
  const rules = new Set<MarkedRule>(['description', 'nothing-else', 'keep-playing']);
  for (const turn of turns) {
    const ending = endingRuleOf(world, turn);
    rules.add(ruleOf(world, turn));
    if (turn.kind !== 'opening') rules.add('prompt');
    if (turn.kind === 'unknown') rules.add('unknown-command-words');
    if (turn.kind === 'not-ready') rules.add('not-ready-words');
    if (ending) rules.add(ending).add('exit-status');
    if (ending === 'win-ends') rules.add('ready');
  }
  return rules;
}
