/** What a player can do that may change the game. Names and ids are exact. */
export type Command =
  | { readonly verb: 'go'; readonly exit: string }
  | { readonly verb: 'take'; readonly item: string }
  | { readonly verb: 'use'; readonly item: string };

/** Why a command was refused. */
export type Refusal =
  'game-over' | 'no-such-exit' | 'undefined-room' | 'blocked' | 'not-ready' | 'not-here' | 'fixed' | 'no-effect';

/** What a command did. Front ends put these into words; `message` is always the author's own. */
export type GameEvent =
  | { readonly type: 'refused'; readonly reason: Refusal; readonly message?: string | undefined }
  | { readonly type: 'said'; readonly message: string }
  | { readonly type: 'took'; readonly item: string }
  | { readonly type: 'entered'; readonly room: number; readonly firstTime: boolean }
  | { readonly type: 'won' | 'lost'; readonly by: 'room' | 'hazard' | 'goal'; readonly message?: string | undefined };
