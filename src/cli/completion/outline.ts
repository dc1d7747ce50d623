// What the completion scripts need to know, read from the program itself so that they cannot go stale.
import type { Argument, Command, Option } from 'commander';
import { RULES } from '../../model/rule-ids.js';
import { LEVELS } from '../../model/rule-names.js';

/** What can be offered for a value: these words (none for free text), or paths. */
export type Values = readonly string[] | 'files' | 'folders';

export interface Flag {
  /** With their dashes: `-o`, `--output`. */
  readonly names: readonly string[];
  readonly description: string;
  /** Undefined for a flag that takes no value. */
  readonly values: Values | undefined;
}

export interface Outline {
  readonly name: string;
  readonly description: string;
  readonly flags: readonly Flag[];
  readonly operands: readonly { readonly name: string; readonly values: Values; readonly repeats: boolean }[];
  readonly commands: readonly Outline[];
}

/** Commander knows a value's choices; for the rest, its name in the help says what it is. */
function valuesOf({ argChoices }: Argument | Option, placeholder: string): Values {
  if (argChoices) return argChoices;
  const ids = Object.keys(RULES);
  if (placeholder === 'rule') return ids;
  if (placeholder === 'rule=level') return ids.flatMap((id) => LEVELS.map((level) => `${id}=${level}`));
  if (/^(dir|directory|folder)$/.test(placeholder)) return 'folders';
  return /^(map|file|path|transcript)s?$/.test(placeholder) ? 'files' : [];
}

function flagOf(option: Option): Flag {
  const placeholder = /[<[](.+?)\.*[>\]]/.exec(option.flags)?.[1]?.toLowerCase();
  return {
    names: [option.short, option.long].filter((name) => name !== undefined),
    description: option.description,
    values: placeholder === undefined ? undefined : valuesOf(option, placeholder),
  };
}

export function buildOutline(command: Command): Outline {
  const help = command.createHelp();

  return {
    name: command.name(),
    description: help.subcommandDescription(command),
    flags: help.visibleOptions(command).map(flagOf),
    operands: command.registeredArguments.map((argument) => ({
      name: argument.name(),
      values: valuesOf(argument, argument.name().toLowerCase()),
      repeats: argument.variadic,
    })),
    commands: help
      .visibleCommands(command)
      .map(buildOutline)
      .map((each) => {
        if (each.name !== 'help') return each;
        const values = command.commands.map((other) => other.name());
        return { ...each, operands: [{ name: 'command', values, repeats: false }] };
      }),
  };
}

/** One word for bash or zsh, whatever is in it. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
