// What to type instead, for the wrong calls that people often make.

import { Command, type ErrorOptions } from 'commander';
import { statOf } from '../node/files.js';
import { quote } from '../util/text.js';

const hasFlag = (command: Command, flag: string): boolean => command.options.some(({ long }) => long === flag);

function afterUnknownCommand({ args: [first = '', second], commands }: Command): string | undefined {
  if (first === 'version') return 'Did you mean --version?';
  if (!statOf(first)?.isFile()) return undefined;
  const name = commands.some((command) => command.name() === second) ? second : 'validate';
  return `The command comes first, as in: mapkit ${name} ${quote(first)}`;
}

function afterExcess(command: Command): string | undefined {
  const { args, registeredArguments } = command;
  const last = args.at(-1)!;
  if (registeredArguments.length > 1 || statOf(args.join(' '))) return 'Put quotes round a name that has spaces in it.';
  if (args.length > 2) return undefined;
  if (hasFlag(command, '--rooms') && /^\d+$/.test(last)) return `Did you mean --rooms ${last}?`;
  // An existing file may be a second map, which -o would replace.
  const isNewFile = /\.\w+$/.test(last) && !statOf(last);
  return isNewFile && hasFlag(command, '--output') ? `To write to ${quote(last)}, put -o before it.` : undefined;
}

function afterUnknownFlag(command: Command, message: string): string | undefined {
  const chooser = command.options.find(({ long }) => long === '--format' || long === '--to');
  const flag = /'--([\w-]+)/.exec(message)?.[1] ?? '';
  if (flag === 'format' || flag === 'to') return chooser && `Did you mean ${chooser.long}?`;
  return chooser?.argChoices?.includes(flag) ? `Did you mean ${chooser.long} ${flag}?` : undefined;
}

const ADVISERS: Record<string, (command: Command, message: string) => string | undefined> = {
  'commander.unknownCommand': afterUnknownCommand,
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
