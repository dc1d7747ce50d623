import { existsSync } from 'node:fs';
import type { World } from '../../model/world.js';
import { type ProgramRun, runProgram } from '../../node/run-program.js';
import type { OnProgress } from '../../util/progress.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { withMap } from './command-line.js';
import { damageFailure, type Failure, firstFailure } from './compare.js';
import type { Criterion } from './criteria.js';
import { copyOf } from './map-copy.js';
import { type EnginePlay, namesOf, playsFor, typableWorld } from './plays.js';
import type { PortableMap } from './portable-map.js';
import { onTo } from './routes.js';
import { buildScript, type Script, type ScriptTurn } from './script.js';

export interface EngineOptions {
  /** The program and its arguments, with `{map}` yet to be filled in. */
  readonly words: readonly string[];
  /** Each run of the program gets a new copy. */
  readonly file: PortableMap;
  /** For each play. */
  readonly seconds: number;
  readonly onProgress?: OnProgress;
}

export interface PlayResult {
  readonly name: string;
  readonly length: number;
  readonly status: 'passed' | 'failed' | 'not-run';
  readonly failure?: Failure | undefined;
}

interface Trial {
  readonly failure: Failure | undefined;
  readonly hasHung: boolean;
  /** The turns at which it rightly kept the player out of a win room. */
  readonly refusals: readonly ScriptTurn[];
  readonly wrong: ScriptTurn | undefined;
}

/** After this many, the plays that are left would only take time. */
const MAX_HANGS = 2;
/** Output that is allowed beyond twice what is expected. */
const SPARE_CHARACTERS = 1_000_000;
/** Enough of a wrong reply to tell what it is. */
const SPARE_LINES = 40;
const SHORT_ENOUGH = 8;

/** An interpreter starts even if its script is missing, which is a slip in the call and no fault of the program's. */
function checkScriptExists(words: readonly string[], run: ProgramRun): void {
  if (run.output !== '' || run.status === 0) return;
  const isScript = (word: string): boolean => /^[^-].*\.(py|[cm]?[jt]s|rb|pl|sh|jar|java)$/.test(word);
  const missing = words
    .slice(1)
    .find((word) => isScript(word) && !existsSync(word) && run.errors.includes(word.replace(/^.*[\\/]/, '')));
  if (missing !== undefined) throw new UserError(`Cannot start ${quote(missing)}: there is no such file.`);
}

async function runScript(
  { turns, commands, status }: Script,
  words: readonly string[],
  seconds: number,
): Promise<ProgramRun> {
  const lines = turns.flatMap((turn) => turn.lines);
  const run = await runProgram(words, commands.map((command) => `${command}\n`).join(''), {
    seconds,
    mostCharacters: 2 * lines.join('\n').length + SPARE_CHARACTERS,
    enoughLines: lines.length + (status === 'playing' ? 0 : SPARE_LINES),
  });
  checkScriptExists(words, run);
  return run;
}

async function tryOut(world: World, commands: readonly string[], options: EngineOptions): Promise<Trial> {
  const script = buildScript(world, commands);
  const copy = copyOf(options.file);
  try {
    const run = await runScript(script, withMap(options.words, copy.path), options.seconds);
    const failure = firstFailure(world, script, run, options.seconds);
    const hasHung = failure !== undefined && run.stoppedFor === 'time';
    const damage = copy.damage();
    if (damage !== undefined)
      return { failure: damageFailure(script, damage), hasHung, refusals: [], wrong: undefined };
    return {
      failure,
      hasHung,
      refusals: script.turns.slice(0, failure?.turn).filter(({ kind }) => kind === 'not-ready'),
      wrong: failure && script.turns[failure.turn],
    };
  } finally {
    copy.discard();
  }
}

/** The same fault by the shortest way to its room, if it shows there too. */
async function shortened(world: World, trial: Trial, options: EngineOptions): Promise<Trial> {
  const { failure, wrong, hasHung } = trial;
  if (!failure || !wrong || hasHung || failure.turn <= SHORT_ENOUGH) return trial;
  const commands = [...namesOf(world, onTo(world, [], wrong.from)!), wrong.command];
  if (commands.length >= failure.turn) return trial;
  const again = await tryOut(world, commands, options);
  return again.failure?.message === failure.message ? again : trial;
}

/** Whether counting entries, and not rooms, explains both when the program opened a win room and when it did not. */
function countsEntries(world: World, trials: readonly Trial[]): boolean {
  const needed = world.requiredRooms.length;
  const refusals = trials.flatMap((trial) => trial.refusals);
  const admissions = trials.filter(({ failure }) => failure?.rule === 'not-ready');
  return (
    refusals.length > 0 &&
    refusals.every(({ requiredEntries }) => requiredEntries < needed) &&
    admissions.every(({ wrong }) => wrong!.requiredEntries >= needed)
  );
}

function resultsOf(world: World, plays: readonly EnginePlay[], trials: readonly Trial[]): PlayResult[] {
  const isCounting = countsEntries(world, trials);
  const blamed = (failure: Failure): Failure =>
    isCounting && failure.rule === 'not-ready'
      ? {
          ...failure,
          rule: 'count-once',
          message: `${failure.message} It does so only after returns to other required rooms.`,
        }
      : failure;
  return plays.map(({ name, commands: { length } }, at) => {
    if (at >= trials.length) return { name, length, status: 'not-run' };
    const { failure } = trials[at]!;
    return failure ? { name, length, status: 'failed', failure: blamed(failure) } : { name, length, status: 'passed' };
  });
}

/** Runs a program through the plays of a classic map, one after another. */
export async function checkEngine(map: World, options: EngineOptions): Promise<PlayResult[]> {
  const world = typableWorld(map);
  const plays = playsFor(world);
  const trials: Trial[] = [];
  const broken = new Set<Criterion>();
  let hangs = 0;
  for (const { commands } of plays) {
    options.onProgress?.('Playing', trials.length, plays.length);
    const trial = await tryOut(world, commands, options);
    const rule = trial.failure?.rule;
    trials.push(rule && !broken.has(rule) ? await shortened(world, trial, options) : trial);
    if (rule) broken.add(rule);
    if (trial.hasHung && ++hangs === MAX_HANGS) break;
  }
  return resultsOf(world, plays, trials);
}
