import { type Command, Option } from 'commander';
import { CONFIG_NAME } from '../../node/find-config.js';
import { REPORT_FORMATS } from '../../report/formats.js';
import { UserError } from '../../util/user-error.js';
import { addExamples, addOutputFlags, addReadFlags, budgetFlag, formatFlag, wholeNumber } from '../flags.js';
import { checkOutput } from '../output.js';
import { parseRuleFlag, settingsFor, type ValidateFlags } from '../validate/settings.js';

function checkCall(paths: readonly string[], flags: ValidateFlags): void {
  const { watch, fix, fixUnsafe } = flags;
  if (paths.includes('-') && watch) throw new UserError('--watch needs files; it cannot watch standard input.');
  if (paths.includes('-') && (fix || fixUnsafe) && paths.length > 1) {
    throw new UserError('A map mended from standard input is printed, so "-" must be the only path.');
  }
  if (paths.includes('-') && flags.updateBaseline)
    throw new UserError('--update-baseline needs files, since the baseline lists maps by their paths.');
  checkOutput(flags);
}

async function run(paths: string[], flags: ValidateFlags): Promise<void> {
  checkCall(paths, flags);
  if (flags.watch) return (await import('../validate/watch.js')).watchAll(paths, flags);
  const { checkAll } = await import('../validate/run.js');
  await checkAll(paths, flags, await settingsFor(flags));
}

/** Also takes "text", which is what the other commands call their output for people. */
function reportFormatFlag(): Option {
  const flag = formatFlag(REPORT_FORMATS, 'how to print the report').default('pretty');
  const choose = flag.parseArg!;
  return flag.argParser((name: string) => choose(name === 'text' ? 'pretty' : name, ''));
}

export function define(command: Command): void {
  command
    .description('check that maps can be won, and find where a player can get stuck')
    .argument('<paths...>', 'maps, stories, folders or globs, or - for standard input')
    .addOption(reportFormatFlag())
    .option('--rule <rule=level>', 'set a rule to off, info, warning or error; may be repeated', parseRuleFlag)
    .option('--config <file>', `take settings from this file, not the nearest ${CONFIG_NAME}`)
    .option('--max-warnings <number>', 'fail if there are more warnings than this', wholeNumber(0))
    .option('--strict', 'fail on any warning')
    .option('--baseline <file>', 'count the findings in this file, but do not show them or fail on them')
    .option('--no-baseline', 'show every finding, though the settings name a baseline')
    .addOption(new Option('--update-baseline', 'write the findings to the baseline').conflicts(['watch', 'linksOnly']))
    .option('--verbose', 'also run the info rules')
    .option('--links-only', 'in a Twine story, check only that each link leads to a passage')
    .option('--all', 'show every finding and whole routes, not the first few of each rule')
    .option('--fix', 'make the repairs that cannot change the game')
    .option('--fix-unsafe', 'also make the likely repairs, which can change it or remove comments')
    .option('--watch', 'check again whenever a map changes')
    .addOption(budgetFlag())
    .action(run);
  addReadFlags(command);
  addOutputFlags(command);
  addExamples(
    command,
    'mapkit validate cave.json',
    'mapkit validate maps --strict --rule soft-lock=error',
    'mapkit validate maps --baseline mapkit.baseline.json --update-baseline',
    'mapkit validate "games/**/*.json" --format sarif -o mapkit.sarif',
  );
}
