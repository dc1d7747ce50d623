import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/source.js';
import type { Winner } from '../../model/generated/winners.js';
import type { World } from '../../model/world.js';
import type { Result } from '../../serve/results.js';
import { toCsv } from '../../util/csv.js';
import { countOf, formatNumber, printable, quote, quoteList } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { checkNotInput } from '../check-inputs.js';
import { addExamples, addOutputFlags, addReadFlags, formatFlag, notBlank } from '../flags.js';
import { emit, type OutputFlags, say, toJson } from '../output.js';

interface WinnersFlags extends ReadOptions, OutputFlags {
  readonly format: 'text' | 'json' | 'csv';
  readonly data?: string;
  readonly puzzle?: string;
}

function formatWinners(winners: readonly Winner[], format: WinnersFlags['format']): string {
  if (format === 'json') return toJson({ winners });
  if (format === 'csv') {
    const rows = winners.map(({ name, difficulty, finishedAt }) => [name, difficulty, finishedAt]);
    return toCsv([['name', 'difficulty', 'finishedAt'], ...rows]);
  }
  const lineOf = ({ finishedAt, difficulty, name }: Winner): string =>
    `${printable(finishedAt.slice(0, 10))}  ${difficulty.padEnd('intermediate'.length)}  ${printable(name)}\n`;
  return winners.map(lineOf).join('');
}

function formatResults(players: readonly Result[], format: WinnersFlags['format']): string {
  if (format === 'json') return toJson({ winners: [], players });
  if (format === 'csv') {
    const rows = players.map(({ email, games, wins, rate, passed }) => [
      email,
      games,
      wins,
      rate,
      passed ? 'yes' : 'no',
    ]);
    return toCsv([['email', 'games', 'wins', 'rate', 'passed'], ...rows]);
  }
  const lineOf = ({ email, games, wins, rate, passed }: Result): string => {
    const score = `${`${wins}/${games}`.padStart(11)}  ${(rate * 100).toFixed(1).padStart(5)}%`;
    return `${passed ? 'passed ' : 'not yet'}  ${score}  ${printable(email)}\n`;
  };
  return players.map(lineOf).join('');
}

async function listWinners(world: World, path: string, flags: WinnersFlags): Promise<void> {
  const [{ mapDataFor }, { readWinners, winnersFile }] = await Promise.all([
    import('../../play/store/data-folder.js'),
    import('../../play/store/winners.js'),
  ]);
  checkNotInput(flags, [winnersFile(mapDataFor(path)).path], 'where the winners are kept');
  const winners = readWinners(mapDataFor(path));
  if (winners.length === 0) {
    const name = printable(path);
    say(world.campaign ? `Nobody has finished ${name} yet.` : `${name} keeps no winners: it lacks "campaign": true.`);
  }
  await emit(formatWinners(winners, flags.format), flags);
}

async function listResults(world: World, path: string, flags: WinnersFlags): Promise<void> {
  const [{ mapDataFor }, { resultsOf }, { ScoreFile }, { choosePuzzle }] = await Promise.all([
    import('../../play/store/data-folder.js'),
    import('../../serve/results.js'),
    import('../../serve/score-file.js'),
    import('../../serve/served-puzzle.js'),
  ]);
  const puzzle = choosePuzzle(world, flags.puzzle)?.id;
  if (puzzle === undefined) throw new UserError('The map has no hangman puzzle with a phrase, so it has no scores.');
  const folder = flags.data ?? mapDataFor(path).folder;
  const file = ScoreFile.find(folder);
  if (!file) {
    const news = `There are no scores in ${quote(folder)}. Give the map and --data as for "mapkit serve".`;
    // A wrong folder must not pass for a class in which nobody played.
    if (flags.data !== undefined) throw new UserError(news);
    say(news);
    return emit(formatResults([], flags.format), flags);
  }
  checkNotInput(flags, [file.path], 'where the scores are kept');
  const { players } = file.read();
  const results = resultsOf(players, puzzle);
  await emit(formatResults(results, flags.format), flags);
  const passes = formatNumber(results.filter(({ passed }) => passed).length);
  say(`Passed ${quote(puzzle)}: ${passes} of ${countOf(players.length, 'player')}.`);
  const others = new Set(players.flatMap(({ scores }) => scores.map((score) => score.puzzle)));
  others.delete(puzzle);
  if (others.size > 0) say(`There are also scores for --puzzle ${quoteList([...others])}.`);
}

async function list(path: string, flags: WinnersFlags): Promise<void> {
  if (path === '-') throw new UserError("Winners are kept by the map's path, so the map must be a file.");
  const { openMap } = await import('../open-map.js');
  const { world } = await openMap(path, flags);
  const hasHangman = [...world.puzzles.values()].some(({ kind }) => kind === 'hangman');
  const isServed = (flags.data ?? flags.puzzle) !== undefined || (hasHangman && !world.campaign);
  await (isServed ? listResults : listWinners)(world, path, flags);
}

export function define(command: Command): void {
  command
    .description('list who has finished a campaign, or passed a served hangman')
    .argument('<map>', 'the map file')
    .addOption(formatFlag(['text', 'json', 'csv']).default('text'))
    .option('--data <folder>', 'list the hangman scores that "serve" keeps in this folder', notBlank)
    .option('--puzzle <id>', 'list the scores of this hangman puzzle (default: the first)')
    .action(list);
  addReadFlags(addOutputFlags(command));
  addExamples(command, 'mapkit winners gauntlet.json', 'mapkit winners hangman.json --format csv -o passed.csv');
}
