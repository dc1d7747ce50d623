import { readMap, solve, validate } from '../../src/index.js';

/** What the product says of a map, in the shape that the brute-force search gives. */
export async function outcomeOf(document) {
  const map = await readMap(document);
  const { verdict, diagnostics } = validate(map);
  const walkthrough = solve(map);
  const of = (rule) => diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  const unreachable = [
    ...of('unreachable-room').flatMap(({ rooms }) => rooms),
    ...diagnostics.flatMap(({ cutOff }) => cutOff ?? []),
  ];
  return {
    verdict,
    shortest: walkthrough.optimal ? walkthrough.moves.length : null,
    unreachable: unreachable.sort(),
    fatal: of('soft-lock')
      .map(({ rooms, moves }) => `${rooms[0]}: ${moves.at(-1)}`)
      .sort(),
    lockedOut: of('locked-out-room')
      .flatMap(({ rooms }) => rooms)
      .sort(),
    diagnostics,
  };
}
