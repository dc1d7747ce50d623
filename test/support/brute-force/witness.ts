// Watches a search, to tell afterwards what never applied and how games were lost.
//
// Where a condition counts as tested, in any play (needless drops included):
// - an exit, action or alternative: while the game goes on in a room that has it. It applies if it is the first whose
//   `when` holds, even if a shut `win` room then refuses the command.
// - a use: while the game goes on, its item and its `on` are carried or in reach, and the player is in its `in`. It
//   applies if one of its verbs selects it.
// - an event: at the moment that its list comes to it, and for `eachTurn` only in its `in`.
// - a room's variant: in each state in that room, at the outset or after a whole command, the last one included.
// - an item's variant: while the game goes on and the item is carried or in reach.

/** From worst to best. `shadowed`: it held, but only when an earlier one of its list did too. */
const OUTCOMES = ['untested', 'false', 'shadowed', 'applied'];

const isNeverOnPurpose = ({ when }) => JSON.stringify(when) === '{"not":{}}';
const hasCondition = (part) => Boolean(part.when || part.in || part.on);

export function createWitness() {
  const best = new Map();
  const losses = { rooms: new Set(), hazards: new Set(), effects: new Set() };
  const outcomeOf = (part) => best.get(part) ?? 'untested';
  return {
    tested(part, outcome) {
      if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(outcomeOf(part))) best.set(part, outcome);
    },
    lost(how, where) {
      losses[how].add(where);
    },
    losses: () => Object.fromEntries(Object.entries(losses).map(([how, places]) => [how, [...places].sort()])),
    applied: () => [...best].flatMap(([{ path }, outcome]) => (outcome === 'applied' ? [path] : [])).sort(),
    /** By path, why each part never applied. One that has no condition is listed only if it is shadowed. */
    whyNever(parts) {
      const idle = parts.filter((part) => outcomeOf(part) !== 'applied' && !isNeverOnPurpose(part));
      const listed = idle.filter((part) => hasCondition(part) || outcomeOf(part) === 'shadowed');
      return Object.fromEntries(listed.map((part) => [part.path, outcomeOf(part)]));
    },
  };
}
