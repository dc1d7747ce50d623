import type { ReactNode } from 'react';
import { useEditorState, useObserved } from '../store/context.js';
import type { Keeper, KeeperState } from './keeper.js';

function describe({ isDirty, isNew, trouble }: KeeperState, isOffline: boolean): string {
  if (trouble?.kind === 'conflict') return 'Not saved';
  if (isDirty) return trouble ? 'Not saved' : 'Saving…';
  if (isNew) return 'New game';
  return isOffline ? 'Draft kept in this browser' : 'Saved';
}

export function SaveState({ keeper }: { readonly keeper: Keeper }): ReactNode {
  const words = useObserved(keeper, (state) => describe(state, keeper.isOffline));
  const isHeld = useEditorState(({ conversion }) => conversion !== undefined);
  const isForeign = useEditorState(({ context }) => context.isForeign);
  const isOpen = useEditorState(({ opening }) => opening > 0);
  return isOpen && <span className="save-state faint">{isForeign ? 'Read-only' : isHeld ? 'Not saved' : words}</span>;
}
