// Results, and the replays that keep chance from raising a false alarm.
import { abridge, printable, quote } from '../../util/text.js';
import { transcriptOf } from './replies.js';
import type { ProgramTurn } from './run/running-program.js';
import type { CheckResult } from './types.js';

/** A result with the play that it came from. */
export interface Observation {
  readonly status: CheckResult['status'];
  readonly message: string;
  readonly help?: string | undefined;
  readonly turns: readonly ProgramTurn[];
  /** How many of the last turns show it. */
  readonly shown?: number;
  readonly isTimedOut?: boolean;
}

const MAX_QUOTED = 160;
/** A coin that sends the player astray is then seen to fall the other way in all but 1 run of 256. */
const REPLAYS = 7;
const REPLAYS_IF_VARIED = 15;

const observer =
  (status: Observation['status']) =>
  (message: string, turns: readonly ProgramTurn[] = [], help?: string): Observation => ({
    status,
    message,
    help,
    turns: [...turns],
  });

export const passed = observer('passed');
export const failed = observer('failed');
export const inconclusive = observer('inconclusive');

/** The program's own words, for a message. */
export const quoteLines = (lines: readonly string[]): string =>
  `"${printable(abridge(lines.join(' ').replace(/\s+/g, ' ').trim(), MAX_QUOTED))}"`;

/** A program that wants a terminal is not broken for being given a pipe. */
const WANTS_TERMINAL = /termios|curses|ioctl|setRawMode|not a (tty|terminal)|\/dev\/tty|no display|\$DISPLAY/i;

/** What there is to say if the last turn crashed or never finished. */
export function breakdownOf(turns: readonly ProgramTurn[]): Observation | undefined {
  const { typed, outcome, error = '' } = turns.at(-1)!;
  const when = typed === undefined ? 'as it starts' : typed === '' ? 'on an empty line' : `on ${quote(typed)}`;
  const more = 'Allow more time with --timeout.';
  switch (outcome) {
    case 'crashed':
      return WANTS_TERMINAL.test(error)
        ? inconclusive(`It needs a terminal or a screen, and is given only a pipe: ${quoteLines([error])}.`, turns)
        : { ...failed(`It crashes ${when}: ${quoteLines([error])}.`, turns), shown: 1 };
    case 'flooded':
      return { ...failed(`It prints without end ${when}.`, turns), shown: 1 };
    case 'hung':
      return { ...failed(`It hangs ${when}.`, turns, more), isTimedOut: true };
    case 'slow':
      return {
        ...inconclusive(`Time runs out ${when}, before it asks for a line.`, turns, more),
        isTimedOut: true,
      };
    default:
      return undefined;
  }
}

const printedIn = ({ turns }: Observation): string =>
  JSON.stringify(turns.map(({ text, outcome }) => (outcome === 'waiting' || outcome === 'ended' ? text : outcome)));

export interface Replays {
  /** The source shows that nothing on the way is left to chance, so one replay is enough. */
  readonly isForeseen?: boolean;
  /** Bad luck could bring the same failure every time, as in a hard fight, so any sign of chance excuses it. */
  readonly mayBeUnlucky?: boolean;
}

/** Makes a play, and if it fails, makes it again in fresh processes. It has failed only if it does so each time. */
export async function replayed(play: () => Promise<Observation>, how: Replays = {}): Promise<Observation> {
  const first = await play();
  // A hang is a fault even if it came by chance, and would take as long again.
  if (first.status !== 'failed' || first.isTimedOut) return first;
  const { outcome } = first.turns.at(-1) ?? {};
  const isBroken = outcome !== 'waiting' && outcome !== 'ended';
  let isVaried = false;
  const needed = (): number => (isBroken ? 1 : isVaried ? REPLAYS_IF_VARIED : how.isForeseen ? 1 : REPLAYS);
  for (let count = 0; count < needed(); count++) {
    const again = await play();
    if (again.status !== 'failed') return how.mayBeUnlucky && again.status === 'passed' ? again : byChance(first);
    isVaried ||= printedIn(again) !== printedIn(first);
  }
  return isVaried && how.mayBeUnlucky && !isBroken ? byChance(first) : first;
}

export function byChance(observation: Observation): Observation {
  const message = `${observation.message} That may be chance, since the game does not always go the same way.`;
  return { ...observation, status: 'inconclusive', message };
}

export function resultOf({ turns, shown, ...rest }: Observation): CheckResult {
  return { ...rest, typed: turns.flatMap(({ typed }) => typed ?? []), lines: transcriptOf(turns, shown) };
}
