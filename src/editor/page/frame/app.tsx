import './frame.css';
import { type ReactNode, useEffect } from 'react';
import { MapPane } from '../canvas/map-pane.js';
import { ForeignBanner } from '../keeping/foreign-banner.js';
import type { Keeper } from '../keeping/keeper.js';
import { TroubleBanner } from '../keeping/trouble-banner.js';
import { useEditor, useEditorState } from '../store/context.js';
import type { Editor } from '../store/editor.js';
import { TABS } from '../tabs.js';
import { Boundary } from '../ui/boundary.js';
import { Tabs } from '../ui/tabs.js';
import { FullMapBanner } from './full-map-banner.js';
import { Header } from './header.js';
import { Notices, QuestionDialog } from './messages.js';

/** A field that is no part of the map, such as a search box, keeps the browser's own undo. */
function undoOnKey(editor: Editor, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  if (event.defaultPrevented || (event.target as Element).closest('dialog, .cm-panel, [data-own-undo]')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}

function Panes(): ReactNode {
  const editor = useEditor();
  const tab = useEditorState((state) => state.tab ?? TABS[0]!.id);
  return (
    <div className="panes">
      <main className="map-area" aria-label="Map">
        <Boundary>
          <MapPane />
        </Boundary>
        <Notices />
      </main>
      <aside className="side" aria-label="Side panel">
        <Tabs label="Panes" tabs={TABS} shown={tab} onShow={(id) => editor.showTab(id)} />
      </aside>
    </div>
  );
}

export function App({ keeper }: { readonly keeper: Keeper }): ReactNode {
  const editor = useEditor();
  const opening = useEditorState((state) => state.opening);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => undoOnKey(editor, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [editor]);
  return (
    <div className="app">
      <Header keeper={keeper} />
      <section aria-label="The file">
        <TroubleBanner keeper={keeper} />
        <ForeignBanner keeper={keeper} />
        <FullMapBanner />
      </section>
      {opening > 0 && <Panes key={opening} />}
      <QuestionDialog />
    </div>
  );
}
