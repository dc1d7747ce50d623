import type { ReactNode } from 'react';
import { quoteList } from '../../../util/text.js';
import { useEditor, useEditorState } from '../store/context.js';
import { Button } from '../ui/button.js';

/** Not a dialog, which would take the keys meant for the field whose first letter raised the question. */
export function FullMapBanner(): ReactNode {
  const editor = useEditor();
  const conversion = useEditorState((state) => state.conversion);
  if (!conversion) return undefined;
  const { dormantFields } = conversion;
  return (
    <div className="banner row tone-warning">
      <p role="alert">
        <b>Make this a full map?</b> Your change needs one, and engines for classic maps cannot play it.{' '}
        {dormantFields.length > 0 && `Its rooms' ${quoteList(dormantFields)}, ignored so far, will then count. `}
        Nothing is saved until you choose.
      </p>
      <Button look="primary" onClick={() => editor.acceptConversion()}>
        Make it a full map
      </Button>
      <Button onClick={() => editor.undoConversion()}>Undo back to the classic map</Button>
    </div>
  );
}
