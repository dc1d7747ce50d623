import type { Connection, Diagnostic } from 'vscode-languageserver';
import { groupBy } from '../util/groups.js';
import type { FileDiagnostic } from './diagnostics.js';
import type { Files } from './files.js';

interface Share {
  /** Of the text that they were found in. */
  readonly stamp: string;
  readonly diagnostics: readonly Diagnostic[];
}

const keyOf = ({ range, code, message }: Diagnostic): string => JSON.stringify([range, code, message]);

/** An editor takes one list for each file, but two maps may have findings in one module. */
export class Publisher {
  readonly #shown = new Map<string, { uri: string; readonly shares: Map<object, Share> }>();

  constructor(
    private readonly connection: Connection,
    private readonly files: Files,
  ) {}

  /** Replaces all that `owner` has shown. Each of `sound` gets a list even if that is empty. */
  show(owner: object, found: readonly FileDiagnostic[], sound: readonly string[] = []): void {
    const byFile = groupBy(found, ({ file }) => [file]);
    const wanted = new Set([...byFile.keys(), ...sound]);
    for (const [file, { shares }] of this.#shown) if (!wanted.has(file) && shares.delete(owner)) this.#send(file);
    for (const file of wanted) {
      const diagnostics = byFile.get(file)?.map(({ diagnostic }) => diagnostic) ?? [];
      const shares = this.#shown.get(file)?.shares ?? new Map<object, Share>();
      shares.set(owner, { stamp: this.files.stampOf(file), diagnostics });
      this.#shown.set(file, { uri: this.files.uriOf(file), shares });
      this.#send(file);
    }
  }

  #send(file: string): void {
    const { uri, shares } = this.#shown.get(file)!;
    const document = this.files.documentOf(file);
    const current = [...shares.values()].filter(({ stamp }) => !document || stamp === this.files.stampOf(file));
    const all = current.flatMap(({ diagnostics }) => diagnostics);
    const diagnostics = current.length > 1 ? [...new Map(all.map((each) => [keyOf(each), each])).values()] : all;
    if (shares.size === 0) this.#shown.delete(file);
    void this.connection.sendDiagnostics({ uri, ...(document && { version: document.version }), diagnostics });
  }
}
