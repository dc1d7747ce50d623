import type { OpaquePart } from '../../formats/opaque.js';
import type { Finding } from '../../model/finding.js';
import { capitalise } from '../../util/text.js';
import type { BoundedVerdict } from '../opaque/verdict.js';
import type { Check, Rule } from '../rule.js';

const USUAL_HELP = 'Test that part by playing it, or state its rule in a full map: "mapkit convert" writes the rest.';

function stakeOf(part: OpaquePart, { hopedFor, hopes }: BoundedVerdict): string {
  if (hopedFor === 'sandbox') return 'it may be a way to win';
  if (hopedFor === 'unwinnable') return 'without it there is no way to win';
  const isOnlyWay = hopes.length < 2 || !hopes.some((hope) => hope.includes(part));
  return isOnlyWay ? 'whether the game can be won hangs on it' : 'one way to win hangs on it';
}

const check: Check = ({ bounded }) => {
  if (!bounded) return [];
  return [...new Set([...bounded.hopes.flat(), ...bounded.doubts])].map(
    (part): Finding => ({
      rule: 'not-modelled',
      path: [],
      span: part.span,
      message: `${capitalise(part.what)} is not modelled, and ${stakeOf(part, bounded)}.`,
      help: part.help ?? USUAL_HELP,
    }),
  );
};

export const notModelled: Rule = {
  meta: {
    id: 'not-modelled',
    severity: 'warning',
    summary: 'The verdict hangs on a part of a foreign file that was not understood.',
    sees: 'as-written',
  },
  check,
};
