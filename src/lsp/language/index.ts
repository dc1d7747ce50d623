// The features that need no proof: completion, navigation, hover, the outline and renaming.
import {
  DocumentHighlightKind,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { readMap } from '../../formats/read-map.js';
import { isNativeFormat } from '../../formats/source.js';
import { lazy } from '../../util/memo.js';
import { UserError } from '../../util/user-error.js';
import type { DocumentMap, ServerFeature } from '../context.js';
import { Documents } from './documents.js';
import { completeJson } from './json/complete.js';
import { jsonLanguage } from './json/index.js';
import type { CompletionOffer, Language, NamedSymbol } from './language.js';
import { locatedLanguage } from './located.js';
import { completionItems, hoverContent, symbolsOf, workspaceEdit } from './protocol.js';
import { completeTwee } from './twee/complete.js';
import { tweeLanguage } from './twee/index.js';
import { OpenStory } from './twee/story.js';

/** A map at one moment, and what has been worked out of it so far. */
interface Snapshot {
  readonly documents: Documents;
  language(): Promise<Language | undefined>;
  complete(offset: number): CompletionOffer[];
}

/** Quick to read, and with a span for each room and exit. A program is neither. */
const LOCATED_FORMATS = new Set(['json', 'yaml', 'ifm']);
/** An empty file of another kind is not to be offered a map. */
const MAY_BECOME_MAP = /\/(?!\.|package\.|[jt]sconfig\b|[^/]*\bconfig\.)[^/]*\.jsonc?$/i;

function snapshotOf({ format, files }: Pick<DocumentMap, 'format' | 'files'>): Snapshot {
  const documents = new Documents(files);
  const file = documents.files.all[0]!;
  if (format === 'twee') {
    const story = OpenStory.in(documents.files);
    return {
      documents,
      language: async () => story && tweeLanguage(story),
      complete: (offset) => (story ? completeTwee(story, offset) : []),
    };
  }
  const isNative = isNativeFormat(format);
  return {
    documents,
    language: lazy(async () => {
      if (isNative) return jsonLanguage(file);
      return LOCATED_FORMATS.has(format) ? locatedLanguage(await readMap(file.text, { file: file.file })) : undefined;
    }),
    // A classic map is JSON of some other shape until a room has all its fields.
    complete: (offset) => (isNative || format === 'json' ? completeJson(file.text, offset) : []),
  };
}

/** The editor shows the reason. */
function refusal(error: unknown): never {
  throw error instanceof UserError ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
}

export const languageFeatures: ServerFeature = ({ connection, mapOf, documentOf, clientCapabilities }) => {
  let latest: Snapshot | undefined;

  async function snapshotFor(uri: string): Promise<Snapshot | undefined> {
    const map = await mapOf(uri);
    if (map && !latest?.documents.matches(map.files)) latest = snapshotOf(map);
    return map && latest;
  }

  function snapshotOfNewMap(uri: string): Snapshot | undefined {
    const document = MAY_BECOME_MAP.test(uri) ? documentOf(uri) : undefined;
    return document && snapshotOf({ format: 'json', files: [document] });
  }

  /** Answers null unless the cursor is on a name. */
  function onSubject<Params extends TextDocumentPositionParams, Result>(
    answer: (subject: NamedSymbol, documents: Documents, params: Params, language: Language) => Result,
  ): (params: Params) => Promise<Awaited<Result> | null> {
    return async (params): Promise<Awaited<Result> | null> => {
      const { textDocument, position } = params;
      const snapshot = await snapshotFor(textDocument.uri);
      const language = await snapshot?.language();
      const subject = language?.subjectAt(snapshot!.documents.offsetAt(textDocument.uri, position));
      return subject ? await answer(subject, snapshot!.documents, params, language!) : null;
    };
  }

  connection.onCompletion(async ({ textDocument: { uri }, position }) => {
    const snapshot = (await snapshotFor(uri)) ?? snapshotOfNewMap(uri);
    if (!snapshot) return null;
    const { documents, complete } = snapshot;
    return completionItems(complete(documents.offsetAt(uri, position)), documents, clientCapabilities());
  });

  connection.onDefinition(
    onSubject(({ mentions }, documents) =>
      mentions.filter(({ role }) => role === 'definition').map((span) => documents.locationOf(span)),
    ),
  );

  connection.onReferences(
    onSubject(({ mentions }, documents, { context }) =>
      mentions
        .filter(({ role }) => context.includeDeclaration || role !== 'definition')
        .map((span) => documents.locationOf(span)),
    ),
  );

  connection.onDocumentHighlight(
    onSubject(({ mentions }, documents, { textDocument }) =>
      mentions.flatMap((mention) => {
        const { uri, range } = documents.locationOf(mention);
        const kind = mention.role === 'read' ? DocumentHighlightKind.Read : DocumentHighlightKind.Write;
        return uri === textDocument.uri ? [{ range, kind }] : [];
      }),
    ),
  );

  connection.onPrepareRename(
    onSubject(async (subject, documents, _, language) => {
      // A trial gives any reason to refuse before the author has typed a name.
      await language.rename(subject, 'mapkit trial name').catch(refusal);
      return { range: documents.rangeOf(subject.span), placeholder: subject.name };
    }),
  );

  connection.onRenameRequest(
    onSubject(async (subject, documents, { newName }, language) => {
      if (newName === subject.name) return { changes: {} };
      const { splices, notes } = await language.rename(subject, newName).catch(refusal);
      if (notes.length > 0)
        await connection.sendNotification(ShowMessageNotification.type, {
          type: MessageType.Info,
          message: notes.join(' '),
        });
      return workspaceEdit(splices, documents);
    }),
  );

  connection.onHover(async ({ textDocument: { uri }, position }) => {
    const snapshot = await snapshotFor(uri);
    const summary = (await snapshot?.language())?.summaryAt?.(snapshot!.documents.offsetAt(uri, position));
    return summary
      ? { contents: hoverContent(summary, clientCapabilities()), range: snapshot!.documents.rangeOf(summary.span) }
      : null;
  });

  connection.onDocumentSymbol(async ({ textDocument: { uri } }) => {
    const snapshot = await snapshotFor(uri);
    const language = await snapshot?.language();
    if (!snapshot || !language) return null;
    const { documents } = snapshot;
    const own = language.outline().filter(({ span }) => documents.locationOf(span).uri === uri);
    return symbolsOf(own, documents, clientCapabilities());
  });

  return {
    completionProvider: { triggerCharacters: ['"', "'", '[', '>', '|', '{', '$'] },
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: { prepareProvider: true },
    hoverProvider: true,
    documentSymbolProvider: true,
  };
};
