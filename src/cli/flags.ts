// Flags and value parsers that several commands share, so that they read alike everywhere.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMAT_NAMES } from '../formats/formats.js';
import { DEFAULT_BUDGET_SECONDS } from '../util/budget.js';
import { MAX_SEED } from '../util/seed.js';
import { formatNumber } from '../util/text.js';

export const MAP_OR_STORY = 'a map or a story, the folder of a story, or - for standard input';

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${formatNumber(most)}`;
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
    if (!(value >= least && value <= most)) throw new InvalidArgumentError(`Give a whole number ${range}.`);
    return value;
  };
}

export function decimal(least: number, most = Number.POSITIVE_INFINITY): (text: string) => number {
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of ${least} or more`;
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (!(value >= least && value <= most)) throw new InvalidArgumentError(`Give a number ${range}.`);
    return value;
  };
}

export function seedFlag(description: string): Option {
  return new Option('--seed <number>', description).argParser(wholeNumber(0, MAX_SEED));
}

export function budgetFlag(): Option {
  const description = `how long the search may take, per file (default: ${DEFAULT_BUDGET_SECONDS})`;
  return new Option('--budget <seconds>', description).argParser(decimal(0));
}

/** An unset shell variable must not come to mean every network, or the current folder. */
export function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be blank.');
  return text;
}

export function formatFlag(choices: readonly string[], description = 'how to print the result'): Option {
  return new Option('--format <format>', description).choices(choices);
}

export function encodingFlag(): Option {
  return new Option('--encoding <label>', 'read files that are not UTF-8 in this encoding, such as windows-1252');
}

/** Adds `--encoding`, `--from`, `--story`, `--start`, `--villain`, `--win` and `--lose`, which arrive as `ReadOptions`. */
export function addReadFlags(command: Command): Command {
  const append = (room: string, earlier: string[] = []): string[] => [...earlier, room];
  const flags = [
    new Option('--from <format>', 'read the map as this format').choices(FORMAT_NAMES),
    new Option('--story <title>', 'the story to read from a Twine archive'),
    new Option('--start <room>', 'the first room or passage'),
    new Option('--villain <room>', "the villain's room"),
    new Option('--win <room>', 'a room or passage that wins; may be repeated').argParser(append),
    new Option('--lose <room>', 'a room or passage that loses; may be repeated').argParser(append),
  ];
  command.addOption(encodingFlag());
  for (const flag of flags) command.addOption(flag.helpGroup('Where a foreign file leaves it open:'));
  return command;
}

/** Adds `-o` and `--force`, which arrive as `OutputFlags`. */
export function addOutputFlags(command: Command, otherwise = 'standard output'): Command {
  return command
    .option('-o, --output <file>', `write to this file instead of ${otherwise}`)
    .option('--force', 'replace the output file if it exists');
}

const examplesByCommand = new WeakMap<Command, readonly string[]>();

export const firstExampleOf = (command: Command): string | undefined => examplesByCommand.get(command)?.[0];

export function addExamples(command: Command, ...examples: string[]): Command {
  examplesByCommand.set(command, examples);
  const heading = examples.length === 1 ? 'Example' : 'Examples';
  return command.addHelpText('after', `\n${heading}:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}
