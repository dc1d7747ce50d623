// The committed lists of rules, each made from the rules' `meta`.
import { inspect } from 'node:util';
import type { RuleMeta } from '../src/validate/rule.js';

interface RuleList {
  readonly file: string;
  /** Matches the rows, and nothing around them. */
  readonly rows: RegExp;
  readonly separator: string;
  printRow(meta: RuleMeta): string;
}

export const RULE_LISTS: readonly RuleList[] = [
  {
    file: 'src/model/rule-ids.ts',
    rows: /(?<=^export const RULES = \{\n).*?(?=\n\} as const)/ms,
    separator: '\n',
    printRow: ({ id, severity, summary }) =>
      `  '${id}': { severity: '${severity}', summary: ${inspect(summary, { breakLength: Infinity })} },`,
  },
  {
    file: 'schema/config.schema.json',
    rows: /(?<="propertyNames": \{\n +"enum": \[\n).*?(?=\n +\])/s,
    separator: ',\n',
    printRow: ({ id }) => `          "${id}"`,
  },
  {
    file: 'docs/rules/README.md',
    rows: /(?<=^\| Rule \| Default \| Finds \|\n.*\n)\|.*(\n\|.*)*/m,
    separator: '\n',
    printRow: ({ id, severity, summary }) => `| [${id}](${id}.md) | ${severity} | ${summary} |`,
  },
];

/** A file's text with its list made anew. */
export function refreshList(text: string, list: RuleList, metas: readonly RuleMeta[]): string {
  const lines = text.replaceAll('\r\n', '\n');
  if (!list.rows.test(lines)) throw new Error(`The list of rules in ${list.file} was not found.`);
  return lines.replace(list.rows, () => metas.map(list.printRow).join(list.separator));
}
