import type { Command } from 'commander';
import { quote } from '../../model/text.js';
import { UserError } from '../../model/user-error.js';
import { REPORT_FORMATS } from '../../report/formats.js';
import { addExamples, addOutputFlags, addReadFlags, budgetFlag, formatFlag, wholeNumber } from '../flags.js';
import { checkOutput } from '../output.js';
import { CONFIG_NAME, statOf } from '../validate/find-maps.js';
import { parseRuleFlag, settingsFor, type ValidateFlags } from '../validate/settings.js';

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [statOf(a), statOf(b)];
  return first?.isFile() === true && first.dev === second?.dev && first.ino === second.ino;
}

function checkCall(paths: readonly string[], flags: ValidateFlags): void {
  const { output, watch, fix, fixUnsafe } = flags;
  if (paths.includes('-') && watch) throw new UserError('--watch needs files; it cannot watch standard input.');
  if (paths.includes('-') && (fix || fixUnsafe) && paths.length > 1) {
    throw new UserError('A map mended from standard input is printed, so "-" must be the only path.');
  }
  if (output !== undefined && paths.some((path) => isSameFile(path, output))) {
    throw new UserError(`The report would replace the map ${quote(output)}. Give -o another file.`);
  }
  checkOutput(flags);
}

async function run(paths: string[], flags: ValidateFlags): Promise<void> {
  checkCall(paths, flags);
  if (flags.watch) return (await import('../validate/watch.js')).watchAll(paths, flags);
  const { checkAll } = await import('../validate/run.js');
  await checkAll(paths, flags, await settingsFor(flags));
}

export function define(command: Command): void {
  command
    .description('check that maps can be won, and find where a player can get stuck')
    .argument('<paths...>', 'map files, folders or globs, or - for standard input')
    .addOption(formatFlag(REPORT_FORMATS, 'how to print the report').default('pretty'))
    .option('--rule <rule=level>', 'set a rule to off, info, warning or error; may be repeated', parseRuleFlag)
    .option('--config <file>', `take settings from this file, not the nearest ${CONFIG_NAME}`)
    .option('--max-warnings <number>', 'fail if there are more warnings than this', wholeNumber(0))
    .option('--strict', 'fail on any warning')
    .option('--verbose', 'also run the info rules')
    .option('--all', 'show every finding and whole routes, not the first few of each rule')
    .option('--fix', 'make the repairs that cannot change the game')
    .option('--fix-unsafe', 'also make the likely repairs, which can change it')
    .option('--watch', 'check again whenever a map changes')
    .addOption(budgetFlag())
    .action(run);
  addReadFlags(command);
  addOutputFlags(command);
  addExamples(
    command,
    'mapkit validate cave.json',
    'mapkit validate maps --strict --rule soft-lock=error',
    'mapkit validate "games/**/*.json" --format sarif -o mapkit.sarif',
  );
}
