// The verdict, as a code lens above the map.
import { type CodeLens, CodeLensRefreshRequest, Range } from 'vscode-languageserver';
import type { Walkthrough } from '../analyze/walkthrough.js';
import { countSeverities, describeTally } from '../report/tally.js';
import { memoised } from '../util/memo.js';
import { countOf, formatNumber, printable, quote } from '../util/text.js';
import type { FileReport } from '../validate/report.js';
import type { ServerFeature } from './context.js';
import type { CheckedMap } from './followed-map.js';

/** A map that takes longer to solve goes without the length. */
const WALKTHROUGH_SECONDS = 0.3;

const walkthroughOf = memoised(async ({ check: { reports }, isFinal, served, signal }: CheckedMap) => {
  if (!isFinal || reports.length > 1 || reports[0]!.verdict !== 'winnable') return undefined;
  return served.ask('solve', { budget: WALKTHROUGH_SECONDS }, signal).catch(() => undefined);
});

function describeVerdict({ verdict, proviso, format }: FileReport, walkthrough: Walkthrough | undefined): string {
  switch (verdict) {
    case 'winnable': {
      if (walkthrough?.verdict !== 'winnable') return 'Winnable';
      const length = countOf(walkthrough.moves.length, format === 'twee' ? 'click' : 'move');
      return `Winnable in ${walkthrough.optimal ? '' : 'at most '}${length}`;
    }
    case 'unwinnable':
      return 'Cannot be won';
    case 'sandbox':
      return 'A sandbox, with nothing to win';
    case 'invalid':
      return 'No verdict until the errors are mended';
    case 'unknown':
      return proviso ? `Verdict unknown: ${proviso}` : 'Verdict unknown';
  }
}

function titleOf(report: FileReport, isFinal: boolean, walkthrough: Walkthrough | undefined): string {
  const { story, rooms, format, diagnostics, baselined } = report;
  const parts = [
    story !== undefined && quote(story),
    isFinal ? describeVerdict(report, walkthrough) : 'Proving…',
    rooms > 0 && countOf(rooms, format === 'twee' ? 'passage' : 'room'),
    describeTally(countSeverities(diagnostics)),
    baselined && `${formatNumber(baselined)} in the baseline`,
  ];
  return printable(parts.filter(Boolean).join(' · '));
}

export const verdictLens: ServerFeature = (context) => {
  const { connection } = context;
  const canRefresh = (): boolean => context.clientCapabilities().workspace?.codeLens?.refreshSupport ?? false;
  context.onChecked(() => {
    if (canRefresh()) connection.sendRequest(CodeLensRefreshRequest.type).catch(() => {});
  });

  connection.onCodeLens(async ({ textDocument: { uri } }): Promise<CodeLens[]> => {
    for (;;) {
      // An editor that cannot be told to ask again has to wait for the proof.
      const outcome = await context.outcomeOf(uri, !canRefresh());
      if (!outcome) return [];
      const walkthrough = await walkthroughOf(outcome);
      if (outcome.signal.aborted) continue;
      const command = context.verdictCommand();
      return outcome.check.reports.map((report) => ({
        range: Range.create(0, 0, 0, 0),
        command: {
          title: titleOf(report, outcome.isFinal, walkthrough),
          command,
          ...(command && { arguments: [uri] }),
        },
      }));
    }
  });
  return { codeLensProvider: {} };
};
