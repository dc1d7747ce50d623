import type { ExpectationResult } from '../../analyze/answers.js';
import type { Judgement } from '../../analyze/index.js';
import { replay } from '../../engine/replay.js';
import { isFullMap } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { ExpectationRule } from '../../semantics/turn-rules.js';
import { countOf, quote } from '../../util/text.js';
import { describeExpected, nameExpectation } from '../explain/expectations.js';
import { whyNeverMet } from '../explain/unmet.js';
import { misspeltExpectations } from '../references.js';
import type { Check, Rule } from '../rule.js';

type Wording = Pick<Finding, 'message' | 'help' | 'moves'>;

const MEND_OTHERS_FIRST = 'Mend the other errors first: this may only follow from one of them.';

function wordReached(world: World, rule: ExpectationRule, commands: readonly Command[]): Wording {
  const { lines, state } = replay(world, commands);
  const last = lines.at(-1);
  const time = last === undefined ? 'at the outset' : `after ${countOf(lines.length, 'command')}`;
  const ending = state.status === 'playing' ? '' : `, as the game is ${state.status}`;
  return {
    message: `${nameExpectation(rule)} is broken: ${time}${ending}, ${describeExpected(world, rule)}.`,
    help:
      last === undefined
        ? 'Change how the game begins, or narrow the expectation with "in" or "when".'
        : `Close the way that ends with ${quote(last)}, or change the expectation if that way is meant.`,
    moves: () => lines,
  };
}

function wordUnreached(world: World, judgement: Judgement, rule: ExpectationRule): Wording {
  const reason = whyNeverMet(world, judgement, rule.where, rule.when);
  const fault = `${nameExpectation(rule)} is broken: it never happens that ${describeExpected(world, rule)}`;
  return {
    message: `${fault}${reason ? `, because ${reason}` : ''}.`,
    help: 'Give the player a way to bring that about, or change the expectation.',
  };
}

function wordIfBroken(world: World, judgement: Judgement, { rule, situation }: ExpectationResult): Wording | undefined {
  if (rule.kind === 'never')
    return situation.answer === 'reached' ? wordReached(world, rule, situation.commands) : undefined;
  return situation.answer === 'unreachable' ? wordUnreached(world, judgement, rule) : undefined;
}

const check: Check = ({ world, document, judgement, levelOf, hasLikelyCause }) => {
  if (!judgement || world.expectations.length === 0) return [];
  const isCovered = isFullMap(document) && levelOf('unknown-reference') === 'error';
  const misspelt = isCovered ? misspeltExpectations(world, document) : new Set();
  return judgement.expectations.flatMap((result): Finding[] => {
    if (misspelt.has(result.rule.index)) return [];
    const wording = wordIfBroken(world, judgement, result);
    const { index, where } = result.rule;
    const rooms = where >= 0 ? [world.roomIds[where]!] : [];
    if (!wording) return [];
    const help = hasLikelyCause ? MEND_OTHERS_FIRST : wording.help;
    return [{ rule: 'expectation', path: ['expect', index], rooms, ...wording, help }];
  });
};

export const expectation: Rule = {
  meta: {
    id: 'expectation',
    severity: 'error',
    summary: 'Something listed in "expect" is not true of the game.',
    sees: 'both',
    causedBy: ['conflicting-fields', 'unknown-reference', 'invalid-holder'],
    misledByLost: ['ways', 'play'],
  },
  check,
};
