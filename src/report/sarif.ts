import manifest from '../../package.json' with { type: 'json' };
import { RULES, type Severity } from '../model/rule-ids.js';
import { formatNumber } from '../util/text.js';
import type { Diagnostic } from '../validate/report.js';
import { inert, jsonAt } from './escape.js';
import { Gravest } from './gravest.js';
import { jsonList } from './json-list.js';
import type { Reporter, ReportOptions, ReportPaths } from './reporter.js';
import { describeTally, type SeverityCounts } from './tally.js';
import { describeDetails } from './wording.js';

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };

/** GitHub's code scanning refuses a run with more. */
const MAX_RESULTS = 25_000;

const RULE_IDS = Object.keys(RULES);

const TOOL = {
  driver: {
    name: 'mapkit',
    semanticVersion: manifest.version,
    rules: Object.entries(RULES).map(([id, { severity, summary }]) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: summary },
      help: { text: `${summary} Run "mapkit explain ${id}" for an example and its cure.` },
      defaultConfiguration: { level: LEVELS[severity] },
    })),
  },
};

const OPENING = `{
  "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
  "version": "2.1.0",
  "runs": [
    {
      "tool": ${jsonAt(3, TOOL)},
      "columnKind": "utf16CodeUnits",
      "results": `;

function uriOf(file: string, paths: ReportPaths): string {
  // Windows allows half a surrogate pair in a name, which no URI can hold.
  const path = paths.inRepository(file).replace(/\p{Cs}/gu, '\ufffd');
  return paths.urlIfAbsolute(path) ?? path.split('/').map(encodeURIComponent).join('/');
}

/** In SARIF a brace opens a placeholder, and square brackets make a link. */
const escapeText = (text: string): string => text.replace(/[{}]/g, '$&$&').replace(/\](?=\()/g, '\\]');

function resultOf(uri: string, diagnostic: Diagnostic): object {
  const { rule, severity, line, column, endLine, endColumn, pointer, rooms, moves } = diagnostic;
  const text = escapeText(describeDetails(diagnostic).join('\n'));
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    level: LEVELS[severity],
    message: { text },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    properties: { pointer, rooms, moves },
  };
}

function omissionOf(leftOut: SeverityCounts): string | undefined {
  const counts = describeTally(leftOut);
  if (counts === '') return undefined;
  return `GitHub refuses more than ${formatNumber(MAX_RESULTS)} SARIF results, so the least severe are left out: ${counts}. --all keeps them.`;
}

function notificationOf(uri: string, note: string): object {
  const locations = [{ physicalLocation: { artifactLocation: { uri } } }];
  return { level: 'note', message: { text: escapeText(inert(note)) }, locations };
}

function invocationsWith(toolExecutionNotifications: readonly object[]): string {
  if (toolExecutionNotifications.length === 0) return '';
  return `,\n      "invocations": ${jsonAt(3, [{ executionSuccessful: true, toolExecutionNotifications }])}`;
}

export function createReporter({ all, paths }: ReportOptions): Reporter {
  const results = jsonList(3, OPENING);
  const gravest = new Gravest<string>(MAX_RESULTS);
  const notifications: object[] = [];
  return {
    *add({ file, notes, diagnostics }) {
      const own = uriOf(file, paths);
      for (const note of notes) notifications.push(notificationOf(own, note));
      for (const diagnostic of diagnostics) {
        const uri = diagnostic.file === undefined ? own : uriOf(diagnostic.file, paths);
        if (all) yield results.add(resultOf(uri, diagnostic));
        else gravest.offer(diagnostic.severity, () => jsonAt(4, resultOf(uri, diagnostic)));
      }
    },
    *finish() {
      for (const result of gravest.kept()) yield results.next() + result;
      const text = omissionOf(gravest.leftOut);
      const warnings = text === undefined ? [] : [{ level: 'warning', message: { text } }];
      yield `${results.close()}${invocationsWith([...warnings, ...notifications])}\n    }\n  ]\n}\n`;
    },
    omission: () => omissionOf(gravest.leftOut),
  };
}
