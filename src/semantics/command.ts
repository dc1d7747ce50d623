/** What a player can do that may change the game. Names and ids are exact. */
export type Command =
  | { readonly verb: 'go'; readonly exit: string }
  | { readonly verb: 'take'; readonly item: string }
  | { readonly verb: 'use'; readonly item: string };

/** Why a command was refused. */
export type RefusalReason =
  'game-over' | 'no-such-exit' | 'undefined-room' | 'blocked' | 'not-ready' | 'not-here' | 'fixed' | 'no-effect';
