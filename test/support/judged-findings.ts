import { bruteForce } from './brute-force.js';
import { reportOf } from './maps.js';

/**
 * Validates a small map, and lists each way in which the findings depart from the brute force.
 * Undefined if the map has too many states for that.
 */
export async function compareFindings(map, maxStates) {
  const truth = bruteForce(map, { maxStates });
  if (truth.verdict === 'too-big') return undefined;
  const report = await reportOf(map, { budget: 100 });
  const findings = (rule) => report.diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  const faults = [];
  const demand = (isSo, fault) => isSo || faults.push(fault);

  demand(report.verdict === truth.verdict, `the verdict is ${report.verdict}`);
  demand(findings('undecided').length + findings('partly-checked').length === 0, 'a question is left open');
  const isExplained = report.diagnostics.some(({ severity, rule }) => severity === 'error' && rule !== 'expectation');
  demand(truth.verdict !== 'unwinnable' || isExplained, 'no error says why it cannot be won');

  const broken = findings('expectation').map(({ pointer }) => Number(pointer.split('/')[2]));
  demand(broken.sort().join() === truth.broken.join(), `expectations [${broken}] are said to be broken`);
  for (const { pointer, moves } of findings('expectation')) {
    const { never } = map.expect[pointer.split('/')[2]];
    demand(!never || truth.play(moves)?.isIn(never), `the moves of ${pointer} do not end in its situation`);
  }

  demand(truth.fatal.length === 0 || findings('soft-lock').length > 0, 'no soft-lock is reported');
  for (const { moves } of findings('soft-lock')) {
    const [before, after] = [truth.play(moves.slice(0, -1)), truth.play(moves)];
    demand(before?.canWin && after?.state.status === 'playing' && !after.canWin, `[${moves}] strands nobody`);
  }

  // The brute force leaves out a use with no condition if its item is never at hand, though another hides it.
  for (const { pointer, message } of findings('never-applies'))
    demand(truth.neverApplies.includes(pointer) || message.includes('comes first'), `${pointer} does apply`);
  const isIdleAlone = Object.values(truth.whyNever).includes('false') && truth.states > 1;
  demand(!isIdleAlone || report.diagnostics.length > 0, `nothing is said of ${truth.neverApplies}`);
  for (const room of findings('locked-out-room').flatMap(({ rooms }) => rooms))
    demand(truth.lockedOut.includes(room), `some play enters ${room}`);
  for (const { message } of findings('unobtainable-item'))
    demand(truth.unobtainable.includes(/"(.*?)"/.exec(message)[1]), `wrongly: ${message}`);
  return { report, truth, faults };
}
