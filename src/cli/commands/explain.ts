import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { isRuleId } from '../../model/rule-ids.js';
import { unknownRule } from '../../model/rule-names.js';
import { causeOf, packageFile, statOf } from '../../node/files.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { addExamples } from '../flags.js';
import { emit } from '../output.js';
import { wantsColor } from '../terminal.js';

const WIDEST_PAGE = 100;

function pageOf(id: string): string {
  const path = packageFile(`docs/rules/${id}.md`);
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new UserError(`Cannot open the page for ${quote(id)}: ${causeOf(error)}. Reinstall mapkit.`);
  }
}

async function run(id: string | undefined): Promise<void> {
  if (id !== undefined && !isRuleId(id)) {
    if (!statOf(id)?.isFile()) throw new UserError(unknownRule(id));
    throw new UserError(
      `"explain" takes a rule, such as soft-lock. For a map's findings: mapkit validate ${quote(id)}`,
    );
  }
  const { listRules, explainRule } = await import('../../report/explain.js');
  const style = { color: wantsColor(process.stdout), width: Math.min(process.stdout.columns || 80, WIDEST_PAGE) };
  await emit(id === undefined ? listRules(style) : explainRule(id, pageOf(id), style));
}

export function define(command: Command): void {
  command
    .description('say what a rule finds, with an example and its cure')
    .argument('[rule]', 'the id of a rule; without one, list them all')
    .action(run);
  addExamples(command, 'mapkit explain soft-lock', 'mapkit explain');
}
