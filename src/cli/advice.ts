// What to type instead, for the wrong calls that people often make.

import { Command, type ErrorOptions } from 'commander';
import { statOf } from '../node/files.js';
import { suggest } from '../util/suggest.js';
import { quote, quoteList } from '../util/text.js';
import { firstExampleOf } from './flags.js';
import { usageOf } from './help.js';

const hasFlag = (command: Command, flag: string): boolean => command.options.some(({ long }) => long === flag);

/** What other tools call our commands. */
const OTHER_NAMES = new Map(
  Object.entries({
    validate: ['check', 'lint', 'verify', 'fix'],
    diff: ['compare'],
    solve: ['walkthrough'],
    stats: ['info'],
    play: ['run', 'start'],
    init: ['new', 'create'],
    fmt: ['format'],
    render: ['draw', 'show', 'view'],
    convert: ['export', 'import'],
    '--version': ['version'],
  }).flatMap(([command, names]) => names.map((name) => [name, command] as const)),
);

function afterUnknownCommand({ args, commands }: Command): string | undefined {
  const [first = '', second = ''] = args[0] === 'help' ? args.slice(1) : args;
  const names = commands.map((command) => command.name());
  if (statOf(first)?.isFile()) {
    return `The command comes first, as in: mapkit ${names.includes(second) ? second : 'validate'} ${quote(first)}`;
  }
  const meant = OTHER_NAMES.get(first) ?? suggest(first, names);
  return meant && `Did you mean ${meant}?`;
}

function afterMissing(command: Command): string {
  const example = firstExampleOf(command);
  return `Usage: ${usageOf(command)}${example ? `\nExample: ${example}` : ''}`;
}

function afterWrongChoice(_command: Command, message: string): string | undefined {
  const [, given, list] = /(?:argument|value) '(.+?)' is invalid.* Allowed choices are (.*)\.$/.exec(message) ?? [];
  if (given === undefined || list === undefined) return undefined;
  const choices = list.split(', ');
  const word = given.toLowerCase();
  const alike = choices.filter((choice) => choice.startsWith(word) || word.startsWith(choice));
  const meant = alike.length > 0 ? alike : [suggest(word, choices) ?? []].flat();
  return meant.length > 0 ? `Did you mean ${quoteList(meant, 'or')}?` : undefined;
}

function afterExcess(command: Command): string | undefined {
  const { args, registeredArguments } = command;
  const last = args.at(-1)!;
  if (registeredArguments.length > 1 || statOf(args.join(' '))) return 'Put quotes round a name that has spaces in it.';
  if (args.length > 2) return undefined;
  const count = args.find((each) => /^\d[\d,]*$/.test(each));
  if (count && hasFlag(command, '--rooms')) return `Did you mean --rooms ${count}?`;
  // An existing file may be a second map, which -o would replace.
  if (statOf(last)) return registeredArguments[0]?.name() === 'map' ? 'It takes one map at a time.' : undefined;
  const isOutput = /\.\w+$/.test(last) && hasFlag(command, '--output');
  return isOutput ? `To write to ${quote(last)}, put -o before it.` : undefined;
}

function afterUnknownFlag(command: Command, message: string): string | undefined {
  if (!command.parent && message.includes("'-v'")) return 'Did you mean --version?';
  const chooser = command.options.find(({ long }) => long === '--format' || long === '--to');
  const flag = /'--([\w-]+)/.exec(message)?.[1] ?? '';
  if (flag === 'format' || flag === 'to') return chooser && `Did you mean ${chooser.long}?`;
  return chooser?.argChoices?.includes(flag) ? `Did you mean ${chooser.long} ${flag}?` : undefined;
}

const ADVISERS: Record<string, (command: Command, message: string) => string | undefined> = {
  'commander.unknownCommand': afterUnknownCommand,
  'commander.missingArgument': afterMissing,
  'commander.invalidArgument': afterWrongChoice,
  'commander.excessArguments': afterExcess,
  'commander.unknownOption': afterUnknownFlag,
};

/** A command whose complaints say what to do, in place of Commander's guess by spelling. */
export class AdvisingCommand extends Command {
  override createCommand(name?: string): Command {
    return new AdvisingCommand(name);
  }

  override error(message: string, details?: ErrorOptions): never {
    const advice = ADVISERS[details?.code ?? '']?.(this, message);
    return super.error(advice ? `${message.replace(/\n\(Did you mean .*/, '')}\n${advice}` : message, details);
  }
}
