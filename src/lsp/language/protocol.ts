// Answers in the protocol's shapes, as far as the client says that it takes them.
import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type DocumentSymbol,
  InsertTextFormat,
  type MarkupContent,
  type SymbolInformation,
  SymbolKind,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Splice } from '../../edit/splice.js';
import { groupBy } from '../../util/groups.js';
import { abridge, formatNumber, printable, printableLines } from '../../util/text.js';
import type { Documents } from './documents.js';
import type { CompletionOffer, HoverSummary, OutlineEntry } from './language.js';

const COMPLETION_KINDS: Record<CompletionOffer['kind'], CompletionItemKind> = {
  room: CompletionItemKind.Class,
  passage: CompletionItemKind.Class,
  item: CompletionItemKind.Constant,
  flag: CompletionItemKind.Variable,
  counter: CompletionItemKind.Variable,
  variable: CompletionItemKind.Variable,
  puzzle: CompletionItemKind.Event,
  field: CompletionItemKind.Property,
  exit: CompletionItemKind.Keyword,
  value: CompletionItemKind.Value,
  map: CompletionItemKind.Snippet,
};
const SYMBOL_KINDS: Record<OutlineEntry['kind'], SymbolKind> = {
  group: SymbolKind.Namespace,
  room: SymbolKind.Class,
  passage: SymbolKind.Class,
  exit: SymbolKind.Property,
  item: SymbolKind.Constant,
  flag: SymbolKind.Boolean,
  counter: SymbolKind.Number,
  variable: SymbolKind.Variable,
  puzzle: SymbolKind.Function,
};
const MAX_LINES_IN_LIST = 12;
const MAX_TEXT_LENGTH = 600;

const escapeSnippet = (text: string): string => text.replace(/[\\$}]/g, '\\$&');

export function completionItems(
  completions: readonly CompletionOffer[],
  documents: Documents,
  client: ClientCapabilities,
): CompletionItem[] {
  const takesSnippets = client.textDocument?.completion?.completionItem?.snippetSupport;
  const width = String(completions.length).length;
  return completions.map(({ label, kind, description, splice, cursor, filter, alsoInsert }, at) => {
    const isSnippet = takesSnippets && cursor !== undefined;
    const { text } = splice;
    const newText = isSnippet ? `${escapeSnippet(text.slice(0, cursor))}$0${escapeSnippet(text.slice(cursor))}` : text;
    return {
      label: printable(label) || '""',
      kind: COMPLETION_KINDS[kind],
      detail: kind,
      ...(description && { documentation: printableLines(abridge(description, MAX_TEXT_LENGTH)) }),
      sortText: String(at).padStart(width, '0'),
      filterText: filter ?? label,
      textEdit: { range: documents.rangeOf(splice), newText },
      ...(isSnippet && { insertTextFormat: InsertTextFormat.Snippet }),
      ...(alsoInsert && { additionalTextEdits: [documents.editOf(alsoInsert)] }),
    };
  });
}

/** Only what Markdown could obey where it stands, since some editors show the backslashes. */
function escapeMarkdown(line: string): string {
  return line
    .trim()
    .replace(
      /[\\`*[\]<>&~|$@]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\.|^[#+=-]|(?<=^\d+)[.)]/giu,
      '\\$&',
    );
}

/** A text with markup in it, as a passage has, reads better in a fence than with escapes. */
function proseInMarkdown(text: string): string {
  const lines = text.split('\n');
  if (lines.every((line) => escapeMarkdown(line) === line)) return lines.join('  \n');
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

export function hoverContent(
  { title, text = '', lists = [] }: HoverSummary,
  client: ClientCapabilities,
): MarkupContent {
  const isMarkdown = client.textDocument?.hover?.contentFormat?.includes('markdown') ?? false;
  const plain = isMarkdown ? escapeMarkdown : (line: string): string => line;
  const prose = printableLines(abridge(text, MAX_TEXT_LENGTH));
  const paragraphs = [isMarkdown ? `**${plain(title)}**` : title, isMarkdown ? proseInMarkdown(prose) : prose];
  for (const [heading, lines] of lists) {
    const shown = lines.slice(0, MAX_LINES_IN_LIST).map((line) => plain(printable(line)));
    if (lines.length > shown.length) shown.push(`and ${formatNumber(lines.length - shown.length)} more`);
    if (shown.length > 0) paragraphs.push([`${heading}:`, ...shown].join('\n- '));
  }
  return { kind: isMarkdown ? 'markdown' : 'plaintext', value: paragraphs.filter(Boolean).join('\n\n') };
}

export function symbolsOf(
  outline: readonly OutlineEntry[],
  documents: Documents,
  client: ClientCapabilities,
): DocumentSymbol[] | SymbolInformation[] {
  // The protocol forbids a blank name.
  const nameOf = (name: string): string => (name.trim() === '' ? `"${printable(name)}"` : printable(name));
  const nested = ({ name, kind, detail, span, nameSpan, children = [] }: OutlineEntry): DocumentSymbol => ({
    name: nameOf(name),
    kind: SYMBOL_KINDS[kind],
    ...(detail && { detail: printable(detail) }),
    range: documents.rangeOf(span),
    selectionRange: documents.rangeOf(nameSpan),
    children: children.map(nested),
  });
  const flat = ({ name, kind, span, children = [] }: OutlineEntry, containerName?: string): SymbolInformation[] => [
    {
      name: nameOf(name),
      kind: SYMBOL_KINDS[kind],
      location: documents.locationOf(span),
      ...(containerName && { containerName }),
    },
    ...children.flatMap((child) => flat(child, nameOf(name))),
  ];
  return client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
    ? outline.map(nested)
    : outline.flatMap((entry) => flat(entry));
}

export function workspaceEdit(splices: readonly Splice[], documents: Documents): WorkspaceEdit {
  const byFile = groupBy(splices, (splice) => [documents.locationOf(splice).uri]);
  return {
    changes: Object.fromEntries([...byFile].map(([uri, own]) => [uri, own.map((splice) => documents.editOf(splice))])),
  };
}
