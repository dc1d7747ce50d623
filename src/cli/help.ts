import type { Argument, HelpConfiguration, Option } from 'commander';
import { listOf } from '../util/text.js';

/** "who plays: random or explorer (default: random)", where Commander would quote and bracket each part. */
function describe({ description, argChoices, defaultValue }: Argument | Option): string {
  const [, what = '', stated] = /^(.*?)(?: \(default: (.*)\))?$/s.exec(description) ?? [];
  const choices = argChoices ? `: ${listOf(argChoices, 'or')}` : '';
  const usual = stated ?? defaultValue;
  return `${what}${choices}${usual === undefined ? '' : ` (default: ${usual})`}`;
}

export const HELP: HelpConfiguration = {
  subcommandTerm: (command) => command.name(),
  optionDescription: describe,
  argumentDescription: describe,
};
