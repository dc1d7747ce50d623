import {
  Disposable,
  Range,
  type TextDocumentChangeEvent,
  type TextEditor,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import type { LanguageClient, Location } from 'vscode-languageclient/node';
import { LIVE_MAP_REQUEST, type LiveMap } from '../../../src/lsp/live-map-protocol.js';
import type { FromPage, ToPage } from './messages.js';
import { pageHtml } from './page-html.js';
import { movedByEdit, roomAt } from './room-places.js';

/** In milliseconds. Nothing is drawn while keystrokes come faster. */
const TYPING_PAUSE = 200;

/** The server and VS Code escape different characters in a URI. */
const normalised = (uri: string): string => Uri.parse(uri).toString();

/** The live map: keeps its page in step with the text, and the cursor with the page. */
export class MapPanel {
  #followed: string | undefined;
  /** The files of the map that is shown, and the places of its rooms and findings. */
  #files: readonly string[] = [];
  #rooms: readonly Location[] = [];
  #findings: readonly Location[] = [];
  #isStale = false;
  #isDrawing = false;
  #isClosed = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly view: WebviewPanel,
    private readonly client: LanguageClient,
    home: Uri,
  ) {
    const { webview } = view;
    const folder = Uri.joinPath(home, 'dist/page');
    view.iconPath = Uri.joinPath(home, 'icon.png');
    webview.options = { enableScripts: true, localResourceRoots: [folder] };
    webview.html = pageHtml(webview.asWebviewUri(Uri.joinPath(folder, 'main.js')).toString());
    const listeners = Disposable.from(
      webview.onDidReceiveMessage((message: FromPage) => this.#receive(message)),
      view.onDidChangeViewState(() => this.#draw()),
      workspace.onDidChangeTextDocument((event) => this.#onEdit(event)),
      window.onDidChangeTextEditorSelection(({ textEditor }) => this.#markCursor(textEditor)),
    );
    view.onDidDispose(() => {
      this.#isClosed = true;
      listeners.dispose();
    });
  }

  get hasMap(): boolean {
    return this.#followed !== undefined;
  }

  reveal(): void {
    if (!this.view.visible) this.view.reveal(ViewColumn.Beside, true);
  }

  follow(uri: Uri): void {
    if (uri.toString() === this.#followed) return;
    this.#followed = uri.toString();
    this.#redrawAfter(0);
  }

  onChecked(uris: readonly string[]): void {
    if (uris.some((uri) => normalised(uri) === this.#followed)) this.#redrawAfter(TYPING_PAUSE);
  }

  #redrawAfter(delay: number): void {
    this.#isStale = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(), delay);
  }

  async #draw(): Promise<void> {
    const uri = this.#followed;
    if (this.#isClosed || !uri || !this.#isStale || this.#isDrawing || !this.view.visible) return;
    [this.#isStale, this.#isDrawing] = [false, true];
    try {
      const map = await this.client.sendRequest(LIVE_MAP_REQUEST, { uri });
      if (uri !== this.#followed || this.#isClosed) return;
      if (map) this.#show(map, !this.#files.includes(uri));
      else this.#post({ kind: 'no-map' });
    } finally {
      this.#isDrawing = false;
      if (this.#isStale) this.#redrawAfter(TYPING_PAUSE);
    }
  }

  #show(map: LiveMap, isAnother: boolean): void {
    const placeOf = ({ location }: { location: Location }): Location => ({
      ...location,
      uri: normalised(location.uri),
    });
    this.#files = map.uris.map(normalised);
    this.#findings = map.findings.map(placeOf);
    if (map.drawing || isAnother) this.#rooms = map.drawing?.rooms.map(placeOf) ?? [];
    this.view.title = `Map: ${map.name}`;
    this.#post({ kind: 'map', map, isAnother });
    if (window.activeTextEditor) this.#markCursor(window.activeTextEditor);
  }

  #onEdit({ document, contentChanges }: TextDocumentChangeEvent): void {
    const uri = document.uri.toString();
    if (contentChanges.length === 0 || !this.#files.includes(uri)) return;
    for (const { range, text } of contentChanges) {
      if (!range.isSingleLine || text.includes('\n')) this.#rooms = movedByEdit(this.#rooms, uri, range, text);
    }
    this.#post({ kind: 'edited' });
  }

  #markCursor({ document, selection }: TextEditor): void {
    const uri = document.uri.toString();
    if (this.#files.includes(uri)) this.#post({ kind: 'cursor', room: roomAt(this.#rooms, uri, selection.active) });
  }

  async #receive(message: FromPage): Promise<void> {
    if (message.kind === 'ready') {
      // The page loads again when its tab is moved to another window.
      this.#files = [];
      return this.#redrawAfter(0);
    }
    const place = (message.kind === 'room' ? this.#rooms : this.#findings)[message.index];
    if (place) await this.#goTo(place);
  }

  async #goTo({ uri, range: { start } }: Location): Promise<void> {
    const editorOf = (files: readonly string[]): TextEditor | undefined =>
      window.visibleTextEditors.find(({ document }) => files.includes(document.uri.toString()));
    const elsewhere = this.view.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
    await window.showTextDocument(Uri.parse(uri), {
      viewColumn: (editorOf([uri]) ?? editorOf(this.#files))?.viewColumn ?? elsewhere,
      selection: new Range(start.line, start.character, start.line, start.character),
    });
  }

  #post(message: ToPage): void {
    void this.view.webview.postMessage(message);
  }
}
