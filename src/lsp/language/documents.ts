// The documents of one map as they are at one moment, in one space of offsets.
import { unescape as decodeUri } from 'node:querystring';
import type { Location, Position, Range, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Splice } from '../../edit/splice.js';
import { type SourceFile, SourceFiles } from '../../formats/source-files.js';
import type { Span } from '../../model/finding.js';

interface Member {
  /** A copy, since an open document changes in place. */
  readonly document: TextDocument;
  /** The offset of the document's first character. That is before its file's `start` if it has a byte-order mark. */
  readonly base: number;
}

export class Documents {
  readonly files: SourceFiles;
  private readonly members = new Map<SourceFile, Member>();

  constructor(all: readonly TextDocument[]) {
    const nameOf = (uri: string): string => decodeUri(uri.slice(uri.lastIndexOf('/') + 1));
    this.files = new SourceFiles(
      all.map((each) => ({ file: nameOf(each.uri), text: each.getText().replace(/^\ufeff/, '') })),
    );
    for (const [at, file] of this.files.all.entries()) {
      const [{ uri, languageId, version }, text] = [all[at]!, all[at]!.getText()];
      const document = TextDocument.create(uri, languageId, version, text);
      this.members.set(file, { document, base: file.start + file.text.length - text.length });
    }
  }

  /** Whether it was made from the same documents with the same texts. */
  matches(all: readonly TextDocument[]): boolean {
    const own = [...this.members.values()];
    const isSame = ({ document }: Member, at: number): boolean =>
      document.uri === all[at]!.uri && document.getText() === all[at]!.getText();
    return own.length === all.length && own.every(isSame);
  }

  offsetAt(uri: string, position: Position): number {
    const [file, { document, base }] = [...this.members].find(([, each]) => each.document.uri === uri)!;
    return Math.max(file.start, base + document.offsetAt(position));
  }

  locationOf({ start, end }: Span): Location {
    const { document, base } = this.members.get(this.files.fileAt(start))!;
    return {
      uri: document.uri,
      range: { start: document.positionAt(start - base), end: document.positionAt(end - base) },
    };
  }

  rangeOf(span: Span): Range {
    return this.locationOf(span).range;
  }

  editOf(splice: Splice): TextEdit {
    return { range: this.rangeOf(splice), newText: splice.text };
  }
}
