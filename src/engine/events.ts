import type { RefusalReason } from '../semantics/command.js';

/** What a command did. Front ends put these into words; `message` is always the author's own, with its counters filled in. */
export type GameEvent =
  | { readonly type: 'refused'; readonly reason: RefusalReason; readonly message?: string | undefined }
  | { readonly type: 'said'; readonly message: string }
  | { readonly type: 'took' | 'given'; readonly item: string }
  | { readonly type: 'dropped'; readonly item: string; readonly holder?: string | undefined }
  | { readonly type: 'entered'; readonly room: number; readonly firstTime: boolean }
  | {
      readonly type: 'won' | 'lost';
      readonly by: 'room' | 'hazard' | 'goal' | 'effect';
      readonly message?: string | undefined;
    };
