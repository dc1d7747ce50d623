import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/source.js';
import type { World } from '../../model/world.js';
import type { ServedPuzzle } from '../../serve/served-puzzle.js';
import { countOf, printable, quote } from '../../util/text.js';
import { shellQuote } from '../completion/outline.js';
import { addExamples, addReadFlags, decimal, notBlank, wholeNumber } from '../flags.js';
import { emit, say } from '../output.js';
import { stopRequest } from '../stop-request.js';

interface ServeFlags extends ReadOptions {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly puzzle?: string;
  readonly allow?: string;
  readonly rate: number;
}

function describe(world: World, puzzle: ServedPuzzle | undefined, flags: ServeFlags): string {
  if (!puzzle) return 'The map has no hangman puzzle with a phrase, so only the whole map is served, at /TOKEN/game.';
  const hasChoice = !flags.puzzle && [...world.puzzles.values()].filter(({ kind }) => kind === 'hangman').length > 1;
  const served = `Serving the map and its hangman puzzle ${quote(puzzle.id)} (${countOf(puzzle.phrases.length, 'phrase')}).`;
  return hasChoice ? `${served} --puzzle picks another.` : served;
}

/** The command that reads this server's scores. */
function exportCommand(world: World, path: string, puzzle: ServedPuzzle, flags: ServeFlags): string {
  const words = [
    path,
    ...(flags.data === undefined ? [] : ['--data', flags.data]),
    ...(flags.puzzle !== undefined || world.campaign ? ['--puzzle', puzzle.id] : []),
  ];
  const typed = words.map((word) => (/^[\w./:-]+$/.test(word) ? word : shellQuote(word)));
  return printable(`mapkit winners ${typed.join(' ')} --format csv`);
}

async function serve(path: string, flags: ServeFlags): Promise<void> {
  const [{ openMap }, { mapDataFor }, { readAllowList }, { listen }, { Players }, { ScoreFile }, { choosePuzzle }] =
    await Promise.all([
      import('../open-map.js'),
      import('../../play/store/data-folder.js'),
      import('../../serve/addresses.js'),
      import('../../serve/listen.js'),
      import('../../serve/players.js'),
      import('../../serve/score-file.js'),
      import('../../serve/served-puzzle.js'),
    ]);
  const { world } = await openMap(path, flags);
  const puzzle = choosePuzzle(world, flags.puzzle);
  const allowed = flags.allow === undefined ? undefined : await readAllowList(flags.allow, flags.encoding);
  const file = await ScoreFile.open(flags.data ?? mapDataFor(path).folder);
  const service = { world, puzzle, players: new Players(file, allowed), rate: flags.rate, report: say };
  const listener = await listen(service, flags.host, flags.port);
  const stopped = stopRequest();
  say(describe(world, puzzle, flags));
  if (allowed) say(`${countOf(allowed.size, 'address', 'addresses')} may register.`);
  say(`Players and scores are kept in ${printable(file.path)}`);
  if (puzzle && path !== '-') say(`To export who has passed: ${exportCommand(world, path, puzzle, flags)}`);
  await emit(`Listening on ${listener.url}\n`);
  await stopped;
  await listener.close();
}

export function define(command: Command): void {
  command
    .description('let programs play a map and its hangman over HTTP')
    .argument('<map>', 'the map file')
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 8080)
    .option('--host <address>', 'where to listen; 0.0.0.0 lets other computers in', notBlank, '127.0.0.1')
    .option('--data <folder>', "where to keep players and scores (default: with the map's saves)", notBlank)
    .option('--puzzle <id>', 'the hangman puzzle to serve (default: the first)')
    .option('--allow <file>', 'let only these email addresses register, one a line')
    .option('--rate <per-second>', 'the most requests a second from each player; 0 for no limit', decimal(0), 20)
    .action(serve);
  addReadFlags(command);
  addExamples(
    command,
    'mapkit serve hangman.json',
    'mapkit serve hangman.json --host 0.0.0.0 --allow class.txt --data scores',
  );
}
