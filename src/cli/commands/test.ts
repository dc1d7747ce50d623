import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReadOptions } from '../../formats/source.js';
import type { Told } from '../../program/guided/types.js';
import { junitXml } from '../../report/junit-xml.js';
import { createPalette } from '../../report/palette.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { checkNotInput } from '../check-inputs.js';
import { addExamples, addOutputFlags, addReadFlags, budgetFlag, decimal, formatFlag } from '../flags.js';
import { type Content, checkOutput, emit, type OutputFlags, toJson } from '../output.js';
import { wantsColor } from '../terminal.js';
import type { TestResult } from '../test/result.js';

interface Flags extends ReadOptions, OutputFlags, Told {
  readonly format: 'text' | 'json' | 'junit';
  readonly update?: boolean;
  readonly engine?: string;
  readonly timeout?: number;
  readonly budget?: number;
}

const PROGRAM = /\.(py|[cm]?js|rb|jar|exe)$/i;
const DEFAULT_TIMEOUT_SECONDS = 5;
const LONGEST_TIMEOUT_SECONDS = 86_400;
const GUIDED_FLAGS = { move: '--move', take: '--take', quit: '--quit', winText: '--win-text', before: '--before' };

const guidedFlagIn = (flags: Flags): string | undefined =>
  Object.entries(GUIDED_FLAGS).find(([name]) => name in flags)?.[1];

function line(text: string): string {
  if (/[\r\n]/.test(text)) throw new InvalidArgumentError('It must be one line.');
  return text;
}

function phrase(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return line(text);
}

async function testTranscripts(path: string, given: readonly string[], flags: Flags): Promise<TestResult> {
  const stray = flags.timeout === undefined ? guidedFlagIn(flags) : '--timeout';
  if (stray) throw new UserError(`${stray} is for --engine.`);
  const { isOneMap, testOneMap } = await import('../test/transcripts.js');
  if (await isOneMap(path, given, flags.encoding)) return testOneMap(path, given, flags);
  return (await import('../test/folders.js')).testFolders([path, ...given], flags);
}

async function testEngine(path: string, engine: string, flags: Flags): Promise<TestResult> {
  const seconds = flags.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  const [{ openMap }, { wordsOf }] = await Promise.all([
    import('../open-map.js'),
    import('../../program/classic/command-line.js'),
  ]);
  const words = wordsOf(engine);
  checkNotInput(
    flags,
    words.filter((word) => word !== '-'),
    'named in the command of --engine',
  );
  const test = { path, map: await openMap(path, flags), engine, words, seconds };
  // A Python game may keep its rooms in the classic form, and is no engine for that if it is itself what is run.
  const isRunItself = path.endsWith('.py') && words.length === 2 && words[1] === '{map}' && !PROGRAM.test(words[0]!);
  if (test.map.world.form === 'classic' && !guidedFlagIn(flags) && !isRunItself)
    return (await import('../test/classic.js')).testEngine(test);
  return (await import('../test/guided.js')).testProgram(test, flags);
}

function contentOf(outcome: TestResult, flags: Flags): Content {
  if (flags.format === 'json') return toJson(outcome.record());
  if (flags.format === 'junit') return junitXml('mapkit test', outcome.suites());
  return outcome.text(createPalette(flags.output === undefined && wantsColor(process.stdout)));
}

async function run(path: string, transcripts: string[], flags: Flags): Promise<void> {
  const { engine } = flags;
  if (path.endsWith('.transcript')) {
    throw new UserError(`${quote(path)} is a transcript. The map comes first: mapkit test <map> [transcripts...]`);
  }
  const program = transcripts.find((file) => PROGRAM.test(file));
  if (engine === undefined && program !== undefined) {
    throw new UserError(`${quote(program)} is a program, not a transcript. To grade it, give its command to --engine.`);
  }
  if (engine !== undefined && transcripts.length > 0) {
    throw new UserError(
      `--engine takes no transcript, but ${quote(transcripts[0]!)} was given. If that is part of the command, put the whole command in quotes.`,
    );
  }
  // The transcripts of other maps are read too, to see whose they are.
  if (/\.transcript$/i.test(flags.output ?? '')) checkNotInput(flags, [flags.output!], 'a transcript');
  checkOutput(flags);
  const outcome = await (engine === undefined
    ? testTranscripts(path, transcripts, flags)
    : testEngine(path, engine, flags));
  process.exitCode = outcome.status;
  await emit(contentOf(outcome, flags), flags);
}

export function define(command: Command): void {
  command
    .description('replay transcripts, or test a program against its map')
    .argument('<map>', 'a map, a folder or glob of maps, or - for standard input')
    .argument('[transcripts...]', 'files or folders (default: the transcripts beside the map)')
    .addOption(new Option('--update', 'accept the new text into the transcripts').conflicts('engine'))
    .option('--engine <command>', 'test this program; {map} stands for a copy of the map')
    .option('--move <form>', 'how it spells a move, such as "go North" or "n"', phrase)
    .option('--take <form>', 'how it spells a pickup, such as "get {item}"', phrase)
    .option('--quit <word>', 'the word that ends it', phrase)
    .option('--win-text <words>', 'words that it prints only on a win', phrase)
    .option('--before <answer>', 'an answer to a question before play; may be repeated', (answer, all?: string[]) => [
      ...(all ?? []),
      line(answer),
    ])
    .option(
      '--timeout <seconds>',
      `how long it may take over one reply, or one classic play (default: ${DEFAULT_TIMEOUT_SECONDS})`,
      decimal(0.1, LONGEST_TIMEOUT_SECONDS),
    )
    .addOption(formatFlag(['text', 'json', 'junit']).default('text'))
    .addOption(budgetFlag())
    .action(run);
  addOutputFlags(addReadFlags(command));
  addExamples(
    command,
    'mapkit test cave.json',
    'mapkit test maps',
    'mapkit test cave.json cave-win.transcript --update',
    "mapkit test cave.json --engine 'python3 adventure.py {map}'",
    "mapkit test game.py --engine 'python3 {map}'",
  );
}
