import type { Command } from 'commander';
import { defuse } from '../../report/escape.js';
import { addExamples, decimal, wholeNumber } from '../flags.js';
import { say } from '../output.js';
import { startProgress } from '../terminal.js';

interface BotFlags {
  readonly games?: number;
  readonly rate: number;
}

const INTERRUPTED = 130;

async function playHangman(address: string, flags: BotFlags): Promise<void> {
  const url = (await import('../../hangman/client/connection.js')).parseUrl(address);
  const { HangmanClient } = await import('../../hangman/client/bot.js');
  const progress = startProgress();
  const stopping = new AbortController();
  const print = (line: string): void => {
    progress.clear();
    process.stdout.write(`${defuse(line)}\n`);
  };
  const warn = (message: string): void => {
    progress.clear();
    say(message);
  };
  const games = flags.games ?? Number.POSITIVE_INFINITY;
  const bot = new HangmanClient(url, {
    games,
    rate: flags.rate,
    stop: stopping.signal,
    show: progress.update,
    print,
    warn,
  });
  const stop = (): void => {
    if (stopping.signal.aborted) {
      print(bot.summary);
      process.exit(INTERRUPTED);
    }
    warn('Stopping once this game is over. Press Ctrl-C again to leave it unfinished.');
    stopping.abort();
  };
  process.on('SIGINT', stop);
  await bot.run().finally(progress.clear);
  print(bot.summary);
}

export function define(command: Command): void {
  command
    .description('play hangman against "mapkit serve", or any server of its protocol')
    .argument('<url>', "the server's URL, ending in your token")
    .option('--games <number>', 'stop after this many games (default: play until Ctrl-C)', wholeNumber(1))
    .option('--rate <per-second>', 'the most requests a second; 0 for no limit', decimal(0), 1)
    .action(playHangman);
  addExamples(command, 'mapkit bot http://127.0.0.1:8080/TOKEN --games 100 --rate 15');
}
