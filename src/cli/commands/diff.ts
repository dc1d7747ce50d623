import type { Command } from 'commander';
import { statOf } from '../../node/files.js';
import { CONFIG_NAME } from '../../node/find-config.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { DiffFlags } from '../diff/run.js';
import { addExamples, addOutputFlags, addReadFlags, budgetFlag, formatFlag } from '../flags.js';
import { checkOutput } from '../output.js';

function checkCall(operands: readonly string[], { base }: DiffFlags): void {
  if (base === undefined && operands.length !== 2) {
    throw new UserError(
      'Give the old map and the new one, as in "mapkit diff HEAD:cave.json cave.json", or add --base.',
    );
  }
  const [old = '', now] = operands;
  if (base === undefined && !/[:./\\]|^-$/.test(old) && !statOf(old)) {
    throw new UserError(`There is no file ${quote(old)}. For a git revision, write ${quote(`${old}:${now}`)}.`);
  }
  if (operands.filter((operand) => operand === '-').length > (base === undefined ? 1 : 0)) {
    throw new UserError('Standard input can be only one side of the comparison.');
  }
}

async function run(operands: string[], flags: DiffFlags): Promise<void> {
  checkCall(operands, flags);
  checkOutput(flags);
  await (await import('../diff/run.js')).runDiff(operands, flags);
}

export function define(command: Command): void {
  command
    .description('say what a change did to a game, and whether it got worse')
    .usage('[options] <old> <new>')
    .argument('<paths...>', 'two maps or two folders; either may be REVISION:path in git')
    .option('--base <revision>', 'compare these maps, folders or globs with what they were in a git revision')
    .addOption(formatFlag(['text', 'markdown', 'json']).default('text'))
    .option('--all', 'list every change and finding, not the first few')
    .option('--config <file>', `take settings from this file, not the nearest ${CONFIG_NAME}`)
    .addOption(budgetFlag())
    .action(run);
  addOutputFlags(addReadFlags(command));
  addExamples(
    command,
    'mapkit diff old.json new.json',
    'mapkit diff HEAD:cave.json cave.json',
    'mapkit diff --base main maps --format markdown',
  );
}
