import {
  commands,
  type ExtensionContext,
  languages,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import { CHECKED_NOTIFICATION } from '../../../src/lsp/live-map-protocol.js';
import { createClient, SHOW_MAP, SHOW_RULE } from './client.js';
import { MAY_BE_MAPS } from './documents.js';
import { MapPanel } from './map-panel.js';
import { OpenMaps } from './open-maps.js';
import { ServerKeeper } from './server-keeper.js';

const MAP_VIEW = 'mapkit.map';

let keeper: ServerKeeper;

export function activate(extension: ExtensionContext): void {
  const client = createClient(extension);
  const hasFindings = (): boolean => workspace.textDocuments.some(({ uri }) => client.diagnostics?.get(uri)?.length);
  keeper = new ServerKeeper(client, () => maps.isAnyOpen || hasFindings());
  const maps: OpenMaps = new OpenMaps(client, keeper);
  let panel: MapPanel | undefined;

  function adopt(view: WebviewPanel): MapPanel {
    view.onDidDispose(() => {
      panel = undefined;
    });
    panel = new MapPanel(view, client, extension.extensionUri);
    return panel;
  }

  async function lookAtEditors(): Promise<void> {
    for (const { document } of window.visibleTextEditors) {
      const isMap = await maps.isMap(document);
      if (isMap && (document === window.activeTextEditor?.document || !panel?.hasMap)) panel?.follow(document.uri);
    }
  }

  /** The editor's title button gives a `Uri`, the verdict a string, and the command palette nothing. */
  async function showMap(target?: Uri | string): Promise<void> {
    const uri = typeof target === 'string' ? Uri.parse(target) : (target ?? window.activeTextEditor?.document.uri);
    if (!uri || !(await maps.isMap(await workspace.openTextDocument(uri)))) {
      void window.showInformationMessage('Open a map, a Twine story or a Python game first. mapkit finds none here.');
      return;
    }
    const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const shown = panel ?? adopt(window.createWebviewPanel(MAP_VIEW, 'Map', beside, { retainContextWhenHidden: true }));
    shown.follow(uri);
    shown.reveal();
  }

  const showRule = (rule: string): Thenable<unknown> =>
    commands.executeCommand(
      'markdown.showPreviewToSide',
      Uri.joinPath(extension.extensionUri, `docs/rules/${rule}.md`),
    );

  async function restartServer(): Promise<void> {
    // Stopping fails if the server hangs, and its process is then killed.
    await keeper.sleep().catch(() => {});
    await keeper.wake();
    await lookAtEditors();
  }

  extension.subscriptions.push(
    commands.registerCommand(SHOW_MAP, showMap),
    commands.registerCommand(SHOW_RULE, showRule),
    commands.registerCommand('mapkit.restartServer', restartServer),
    window.onDidChangeActiveTextEditor(lookAtEditors),
    window.onDidChangeVisibleTextEditors(lookAtEditors),
    workspace.onDidSaveTextDocument(lookAtEditors),
    workspace.onDidChangeTextDocument(({ document }) => languages.match(MAY_BE_MAPS, document) && keeper.wake()),
    window.registerWebviewPanelSerializer(MAP_VIEW, {
      deserializeWebviewPanel(view) {
        adopt(view);
        return lookAtEditors();
      },
    }),
    client.onNotification(CHECKED_NOTIFICATION, ({ uris }) => {
      panel?.onChecked(uris);
      void lookAtEditors();
    }),
  );
  void lookAtEditors();
}

export const deactivate = (): Promise<void> => keeper.sleep();
