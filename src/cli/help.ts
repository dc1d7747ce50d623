import type { Argument, Command, HelpConfiguration, Option } from 'commander';
import { packageFile } from '../node/files.js';
import { listOf, printable } from '../util/text.js';

/** "who plays: random or explorer (default: random)", where Commander would quote and bracket each part. */
function describe({ description, argChoices, defaultValue }: Argument | Option): string {
  const [, what = '', stated] = /^(.*?)(?: \(default: (.*)\))?$/s.exec(description) ?? [];
  const choices = argChoices ? `: ${listOf(argChoices, 'or')}` : '';
  const usual = stated ?? defaultValue;
  return `${what}${choices}${usual === undefined ? '' : ` (default: ${usual})`}`;
}

/** "mapkit rename <map> <old> <new>" */
export const usageOf = (command: Command): string =>
  `mapkit ${command.name()} ${command.usage().replace('[options] ', '')}`;

/** Nobody knows where npm has put a package. */
export function describePackage(): string {
  const [maps, docs] = ['maps', 'docs'].map((folder) => printable(packageFile(folder)));
  return `\nSample maps:\n  ${maps}\nThe manual, which begins with tutorial.md:\n  ${docs}`;
}

export const HELP: HelpConfiguration = {
  subcommandTerm: (command) => command.name(),
  optionDescription: describe,
  argumentDescription: describe,
};
