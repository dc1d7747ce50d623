// Quick fixes, and "fix all".
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  LSPErrorCodes,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { isNativeFormat } from '../formats/source.js';
import { printable } from '../util/text.js';
import type { ServerContext, ServerFeature } from './context.js';
import type { FileDiagnostic } from './diagnostics.js';
import { fileOf } from './files.js';
import type { CheckedMap } from './followed-map.js';
import { meet } from './positions.js';
import { editsTo } from './text-edits.js';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.mapkit`;
/** A selection may hold thousands, and each fix is a pass over the text. */
const MAX_FINDINGS_MENDED = 10;

/** What a "fix all" is worked out from, once it is chosen. */
interface FixAllData {
  readonly uri: string;
  readonly version: number;
  readonly unsafe: boolean;
}

/** With the version, where the editor understands one, so that it refuses an edit that has gone stale in a menu. */
function editTo(context: ServerContext, document: TextDocument, text: string): WorkspaceEdit | undefined {
  const { uri, version } = document;
  const edits = editsTo(document, text);
  if (edits.length === 0) return undefined;
  return context.clientCapabilities().workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

/** A client may ask with only the cursor's place, and name the findings of its line. */
function findingsAt({ diagnostics }: CheckedMap, { textDocument, range, context }: CodeActionParams): FileDiagnostic[] {
  const file = fileOf(textDocument.uri);
  const ranges = [range, ...context.diagnostics.filter(({ source }) => source === 'mapkit').map((each) => each.range)];
  return diagnostics
    .filter((found) => found.file === file && ranges.some((each) => meet(each, found.diagnostic.range)))
    .filter(({ finding }) => finding?.fix || finding?.rule === 'dangling-exit')
    .slice(0, MAX_FINDINGS_MENDED);
}

async function quickFixes(
  context: ServerContext,
  document: TextDocument,
  outcome: CheckedMap,
  found: readonly FileDiagnostic[],
): Promise<CodeAction[]> {
  const findings = found.map(({ finding }) => finding!);
  const remedies = findings.length > 0 ? await outcome.served.ask('remedy', { findings }, outcome.signal) : [];
  const actions = new Map<string, CodeAction>();
  for (const { finding, title, kind, text } of remedies) {
    const edit = actions.has(title) ? undefined : editTo(context, document, text);
    const diagnostics = [found[finding]!.diagnostic];
    // An editor may make a preferred fix without showing it.
    if (edit)
      actions.set(title, {
        title: printable(title),
        kind: CodeActionKind.QuickFix,
        diagnostics,
        edit,
        isPreferred: kind === 'safe',
      });
  }
  return [...actions.values()];
}

function fixAllOffers({ uri, version }: TextDocument, { check }: CheckedMap, isSource: boolean): CodeAction[] {
  const fixes = isNativeFormat(check.format) ? check.findings.flatMap(({ fix }) => fix ?? []) : [];
  const safe = fixes.filter((fix) => fix.safe).length;
  const offer = (title: string, unsafe: boolean): CodeAction => ({
    title,
    kind: isSource ? FIX_ALL : CodeActionKind.QuickFix,
    data: { uri, version, unsafe } satisfies FixAllData,
  });
  const ofSafe = offer('Fix all that cannot change the game', false);
  // An editor runs this kind on saving, so it must hold no guess.
  if (isSource) return safe > 0 ? [ofSafe] : [];
  return [
    ...(safe > 1 ? [ofSafe] : []),
    ...(fixes.length > Math.max(1, safe) ? [offer('Fix all, with guesses that may change the game', true)] : []),
  ];
}

async function withEdit(context: ServerContext, action: CodeAction): Promise<CodeAction> {
  if (!action.data) return action;
  const { uri, version, unsafe }: FixAllData = action.data;
  const outcome = await context.outcomeOf(uri);
  // No fix hangs on the search, which would otherwise run after every round of them.
  const fixed = await outcome?.served.ask('fix', { ...outcome.options, budget: 0, unsafe });
  const document = context.documentOf(uri);
  if (!fixed || document?.version !== version)
    throw new ResponseError(LSPErrorCodes.ContentModified, 'The map has changed since this fix was offered.');
  return { ...action, edit: editTo(context, document, fixed.text) ?? {} };
}

async function actionsFor(
  context: ServerContext,
  params: CodeActionParams,
  document: TextDocument,
): Promise<CodeAction[]> {
  const outcome = await context.outcomeOf(document.uri);
  if (!outcome) return [];
  const { only } = params.context;
  const isAsked = (kind: string): boolean => only?.some((each) => `${kind}.`.startsWith(`${each}.`)) ?? false;
  const found = !only || isAsked(CodeActionKind.QuickFix) ? findingsAt(outcome, params) : [];
  const actions = [
    ...(await quickFixes(context, document, outcome, found)),
    ...(found.some(({ finding }) => finding!.fix) ? fixAllOffers(document, outcome, false) : []),
    ...(isAsked(FIX_ALL) ? fixAllOffers(document, outcome, true) : []),
  ];
  const resolves = context.clientCapabilities().textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  return resolves ? actions : Promise.all(actions.map((action) => withEdit(context, action)));
}

export const codeActions: ServerFeature = (context) => {
  context.connection.onCodeAction(async (params) => {
    const document = context.documentOf(params.textDocument.uri);
    if (!document) return [];
    const { version } = document;
    const actions = await actionsFor(context, params, document).catch((error: Error) => {
      if (document.version === version && error.name !== 'AbortError') throw error;
      return [];
    });
    return document.version === version ? actions : [];
  });
  context.connection.onCodeActionResolve((action) => withEdit(context, action));
  return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL], resolveProvider: true } };
};
