// A rule as the cases that a program tries in order.
import { NO_WAY, NOT_HERE, NOT_NOW, NOT_READY, wordsAtShutExit } from '../../../engine/narrate.js';
import { type Exit, type Item, STAY, type World } from '../../../model/world.js';
import type { RefusalReason } from '../../../semantics/command.js';
import type { Guard } from '../../../semantics/condition.js';
import { reachOf } from '../../../semantics/item-rules.js';
import { all, any, type Branch, not, type PlayRule } from '../../../semantics/rule.js';
import { entryRule } from '../../../semantics/turn-rules.js';
import { wordsAtDeadEnd } from './exits.js';
import { situationOf } from './guards.js';

/** What a game says where the author wrote nothing. */
export const REFUSALS: Record<RefusalReason, string> = {
  'game-over': 'The game is over.',
  'no-such-exit': NO_WAY,
  'undefined-room': NO_WAY,
  blocked: NOT_NOW,
  'not-ready': NOT_READY,
  'not-here': NOT_HERE,
  fixed: "You can't take that.",
  'no-effect': 'Nothing happens.',
  'hands-full': "You can't carry any more.",
  'no-dropping': 'You may need that yet.',
  'not-carried': "You aren't carrying that.",
  'other-not-here': NOT_HERE,
  'not-a-holder': "You can't put anything there.",
  'holder-shut': "You can't put anything there now.",
};

/** A branch to play, or a refusal. `isAuthors` marks words that the map gives. */
export type RuleCase = { readonly when: Guard } & (
  | { readonly branch: Branch }
  | { readonly words: string; readonly isAuthors?: boolean }
);

/** The cases in which a branch applies, though the way may still be refused. */
export function branchCases(world: World, { guard, branches }: PlayRule): RuleCase[] {
  return branches.flatMap((branch): RuleCase[] => {
    const when = all(guard, situationOf(branch));
    const deadEnd = wordsAtDeadEnd(world, branch);
    if (deadEnd !== undefined) return [{ when, words: deadEnd }];
    const played = { when, branch };
    if (branch.to === STAY) return [played];
    const entry = entryRule(world, branch.to);
    return [{ when: all(when, not(entry.guard)), words: REFUSALS[entry.refusal] }, played];
  });
}

/** The cases that follow, of which the last always holds. `exit` is the last of that name, in a rule for going. */
export function refusalCases({ refusals }: PlayRule, exit?: Exit): RuleCase[] {
  return refusals.map(({ when, reason, message }) => ({
    when,
    words: message ?? (exit ? wordsAtShutExit(exit) : REFUSALS[reason]),
    isAuthors: message !== undefined,
  }));
}

/** Whether an item lies where the player can see it. */
export function sightOf(world: World, item: Item): Guard {
  const { isHere, inReach } = reachOf(world, item);
  return item.hidden ? inReach : isHere;
}

/** Prints the test of each case, and leaves out those that no play comes to. The test is `undefined` if it must hold. */
export function liveCases<Case extends { readonly when: Guard }>(
  cases: readonly Case[],
  print: (guard: Guard) => string,
): [test: string | undefined, Case][] {
  const [always, never] = [print(all()), print(any())];
  const live: [string | undefined, Case][] = [];
  for (const each of cases) {
    const test = print(each.when);
    if (test === always) return [...live, [undefined, each]];
    if (test !== never) live.push([test, each]);
  }
  return live;
}
