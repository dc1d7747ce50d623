import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReadOptions } from '../../formats/source.js';
import { type Difficulty, difficultyOf } from '../../model/puzzles.js';
import type { LineConsole } from '../../play/lines/console.js';
import { readLines } from '../../play/lines/read-lines.js';
import type { SessionOptions } from '../../play/open-session.js';
import type { Session } from '../../session/session.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { PlayableMap } from '../../validate/validate.js';
import { addExamples, addReadFlags, seedFlag } from '../flags.js';
import { checkOutput, emit, say } from '../output.js';
import { wantsColor } from '../terminal.js';

interface PlayFlags extends ReadOptions {
  readonly plain?: boolean;
  readonly classic?: boolean;
  readonly jsonl?: boolean;
  readonly strict?: boolean;
  readonly seed?: number;
  readonly record?: string;
  readonly force?: boolean;
  readonly player?: string;
  readonly difficulty?: Difficulty;
  readonly spoilers: boolean;
  readonly ascii?: boolean;
  readonly bell?: boolean;
}

type Mode = 'screen' | 'plain' | 'classic' | 'jsonl';

/** Short enough to read off the screen and type again. */
const RANDOM_SEEDS = 100_000;

const ONLY_FIXED_WORDS = 'The links follow the variables, but only the words that a passage always shows are printed.';

function parseDifficulty(text: string): Difficulty {
  const difficulty = difficultyOf(text);
  if (difficulty === undefined) throw new InvalidArgumentError('Give beginner, intermediate or expert, or 1, 2 or 3.');
  return difficulty;
}

function parsePlayer(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a name that is not blank.');
  return text;
}

function parseRecord(text: string): string {
  if (text === '-' || text === '') throw new InvalidArgumentError('Give a file, such as cave-win.transcript.');
  return text;
}

function modeOf(flags: PlayFlags): Mode {
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  return (['plain', 'classic', 'jsonl'] as const).find((mode) => flags[mode]) ?? (hasTerminal ? 'screen' : 'plain');
}

function standardConsole(): LineConsole {
  const { stdin, stdout } = process;
  const columns = stdout.isTTY ? stdout.columns || 80 : undefined;
  return { lines: readLines(stdin), write: (text) => emit(text), isTyped: stdin.isTTY === true, columns };
}

/** Validates the map and shows what was found. Throws if it is not to be played. */
async function openForPlay(path: string, flags: PlayFlags): Promise<PlayableMap> {
  if (path === '-') throw new UserError('"play" reads commands from standard input, so the map must be a file.');
  const [{ checkMap, mentionProviso }, { prettyReport }, { isPlayableMap }] = await Promise.all([
    import('../open-map.js'),
    import('../../report/pretty.js'),
    import('../../validate/validate.js'),
  ]);
  const validation = await checkMap(path, flags);
  const { report, source } = validation;
  const hasErrors = report.diagnostics.some(({ severity }) => severity === 'error');
  const isClean = report.diagnostics.length === 0 && report.notes.length === 0;
  // A warning may show the route to a trap, which is a spoiler.
  const isQuiet = (flags.classic && isClean) || (!flags.spoilers && !hasErrors && isPlayableMap(validation));
  if (!isQuiet) {
    const style = { color: wantsColor(process.stderr), columns: process.stderr.columns };
    process.stderr.write((await prettyReport(report, source.files, style)).join(''));
  }
  mentionProviso(report);
  if (source.story && !isQuiet) say(`${printable(report.file)}: note: ${ONLY_FIXED_WORDS}`);
  if (!isPlayableMap(validation)) throw new UserError(`${printable(path)} cannot be played until that is mended.`, 1);
  if (flags.strict && hasErrors) {
    throw new UserError(`${printable(path)} has errors. Mend them, or leave out --strict to play it as it is.`, 1);
  }
  return validation;
}

async function sessionFor(map: PlayableMap, path: string, flags: PlayFlags, mode: Mode): Promise<Session> {
  const [{ openSession }, { mapDataFor }] = await Promise.all([
    import('../../play/open-session.js'),
    import('../../play/store/data-folder.js'),
  ]);
  const seed = flags.seed ?? (mode === 'screen' ? Math.floor(Math.random() * RANDOM_SEEDS) : 0);
  const playedBy: SessionOptions['playedBy'] = mode === 'jsonl' ? 'program' : process.stdin.isTTY ? 'person' : 'script';
  return openSession(map, {
    seed,
    difficulty: flags.difficulty,
    player: flags.player,
    data: mapDataFor(path),
    playedBy,
  });
}

async function playInteractively(session: Session, path: string, flags: PlayFlags, mode: Mode): Promise<void> {
  const { attachTester } = await import('../../play/tester/tester.js');
  const tester = attachTester(session, { path, readOptions: flags, spoilers: flags.spoilers, live: mode === 'screen' });
  try {
    if (mode === 'screen') {
      const { runScreen } = await import('../../play/screen/run-screen.js');
      await runScreen(tester, { color: wantsColor(process.stdout), ascii: flags.ascii, bell: flags.bell });
    } else {
      const { runPlain } = await import('../../play/lines/plain.js');
      await runPlain(session, standardConsole());
    }
  } finally {
    tester.close();
  }
}

async function playClassic({ world }: PlayableMap, path: string, { record }: PlayFlags): Promise<void> {
  const { runClassic } = await import('../../play/lines/classic.js');
  const terminal = standardConsole();
  if (record === undefined) return runClassic(world, terminal);
  const { recordClassic } = await import('../../play/record.js');
  const lines = recordClassic(world, { map: path, transcript: record }, terminal.lines, say);
  return runClassic(world, { ...terminal, lines });
}

async function play(path: string, flags: PlayFlags): Promise<void> {
  const mode = modeOf(flags);
  checkOutput({ output: flags.record, force: flags.force });
  const map = await openForPlay(path, flags);
  if (mode === 'classic') return playClassic(map, path, flags);
  const session = await sessionFor(map, path, flags, mode);
  if (flags.record !== undefined) {
    const { recordSession } = await import('../../play/record.js');
    recordSession(session, { map: path, transcript: flags.record });
  }
  if (mode !== 'jsonl') return playInteractively(session, path, flags, mode);
  const { runJsonl } = await import('../../play/lines/jsonl.js');
  return runJsonl(session, standardConsole());
}

export function define(command: Command): void {
  command
    .description('play-test a map or a story, full-screen or line by line')
    .argument('<map>', 'a map or a story, or the folder of a story')
    .addOption(new Option('--plain', 'line mode, the default without a terminal').conflicts(['classic', 'jsonl']))
    .addOption(new Option('--classic', 'exactly as engines for classic maps play').conflicts(['jsonl', 'player']))
    .option('--jsonl', 'a line of JSON for each line read')
    .option('--strict', 'refuse a map that has errors')
    .addOption(seedFlag('decides what puzzles ask (default: 0, or random when full-screen)'))
    .option('--record <file>', 'write a transcript, which "mapkit test" replays', parseRecord)
    .option('--force', 'replace that file if it exists')
    .option('--player <name>', "resume this player's campaign without asking", parsePlayer)
    .option('--difficulty <level>', 'beginner, intermediate or expert; or 1, 2 or 3', parseDifficulty)
    .option('--no-spoilers', 'hide all that a player would not know')
    .option('--ascii', 'draw the map with ASCII characters only')
    .option('--bell', 'ring the bell when a game ends')
    .action(play);
  addReadFlags(command);
  addExamples(
    command,
    'mapkit play cave.json',
    'mapkit play cave.json --record cave-win.transcript',
    'mapkit solve cave.json | mapkit play --plain cave.json',
  );
}
