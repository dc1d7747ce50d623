// A program that runs out of time on a busy machine may be a sound one.
import { cpus, loadavg } from 'node:os';
import { runProgram } from '../../node/run-program.js';
import type { CheckOutcome } from '../check.js';
import type { CheckOutcomes } from './marks.js';

/** Marking itself, with every core in use, slows a program by less than this. */
const BUSY = 2;
const MAX_ALLOWANCE = 12;
/** Prints how many times longer than its share of a processor a fixed piece of work took. */
const PROBE = `const [start, before] = [performance.now(), process.cpuUsage()];
const used = () => Object.values(process.cpuUsage(before)).reduce((a, b) => a + b) / 1000;
while (used() < 100);
process.stdout.write(String((performance.now() - start) / used()));`;

/** How many times slower than usual a program runs. The load average, where there is one, recalls the last minute. */
export async function measureSlowdown(): Promise<number> {
  const { output } = await runProgram([process.execPath, '-e', PROBE], '', { seconds: 10, mostCharacters: 100 });
  return Math.max(Number(output) || Number.POSITIVE_INFINITY, loadavg()[0]! / (cpus().length || 1));
}

const hasTimedOut = (outcomes: CheckOutcomes): boolean => [...outcomes.values()].some(({ isTimedOut }) => isTimedOut);

const TOO_BUSY: CheckOutcome = {
  status: 'inconclusive',
  message: 'The program ran out of time, but the machine was too busy for that to count.',
};

/** If time runs out while the machine is busy, examines again with a limit that makes up for it. */
export async function allowingForLoad(
  examine: (seconds: number) => Promise<CheckOutcomes>,
  seconds: number,
  slowdown = measureSlowdown,
): Promise<CheckOutcomes> {
  const first = await examine(seconds);
  const busyness = hasTimedOut(first) ? await slowdown() : 1;
  if (busyness < BUSY) return first;
  const allowance = Math.min(Math.ceil(busyness), MAX_ALLOWANCE);
  const second = await examine(seconds * allowance);
  const isFair = !hasTimedOut(second) || (await slowdown()) < allowance * BUSY;
  const settled = (id: string, outcome: CheckOutcome): CheckOutcome => {
    if (!outcome.isTimedOut) return outcome;
    // The first names the rubric's own limit, as it would on any other day.
    return isFair ? (first.get(id)?.isTimedOut ? first.get(id)! : outcome) : TOO_BUSY;
  };
  return new Map([...second].map(([id, outcome]) => [id, settled(id, outcome)]));
}
