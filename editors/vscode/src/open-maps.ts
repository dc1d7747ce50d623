import { commands, languages, type TextDocument } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { isNativeFormat } from '../../../src/formats/source.js';
import { FORMAT_REQUEST } from '../../../src/lsp/live-map-protocol.js';
import { MAP_LANGUAGE, MAY_BE_MAPS } from './documents.js';
import type { ServerKeeper } from './server-keeper.js';

/** Which of the open documents are maps. Only the server can tell. */
export class OpenMaps {
  readonly #maps = new Set<TextDocument>();
  /** Each is given its language mode once, so that the user can change it back. */
  readonly #claimed = new WeakSet<TextDocument>();

  constructor(
    private readonly client: LanguageClient,
    private readonly keeper: ServerKeeper,
  ) {}

  get isAnyOpen(): boolean {
    return [...this.#maps].some(({ isClosed }) => !isClosed);
  }

  async isMap(document: TextDocument): Promise<boolean> {
    if (!languages.match(MAY_BE_MAPS, document)) return false;
    await this.keeper.wake();
    const uri = this.client.code2ProtocolConverter.asUri(document.uri);
    const format = await this.client.sendRequest(FORMAT_REQUEST, { uri });
    if (format) this.#maps.add(document);
    else this.#maps.delete(document);
    await this.#showButtons();
    if (format && isNativeFormat(format)) await this.#claim(document);
    return format !== null;
  }

  async #showButtons(): Promise<void> {
    for (const document of this.#maps) if (document.isClosed) this.#maps.delete(document);
    const uris = Array.from(this.#maps, ({ uri }) => uri);
    await commands.executeCommand('setContext', 'mapkit.maps', uris);
  }

  /** In a language mode of its own, a map gets no second set of findings, completions and outline from JSON's. */
  async #claim(document: TextDocument): Promise<void> {
    if (this.#claimed.has(document) || document.isClosed) return;
    this.#claimed.add(document);
    if (['json', 'jsonc'].includes(document.languageId))
      await languages.setTextDocumentLanguage(document, MAP_LANGUAGE);
  }
}
