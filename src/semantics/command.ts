/** What a player can do that may change the game. Names and ids are exact. */
export type Command =
  | { readonly verb: 'go'; readonly exit: string }
  | { readonly verb: 'take'; readonly item: string }
  | { readonly verb: 'drop'; readonly item: string }
  | { readonly verb: 'put'; readonly item: string; readonly holder: string }
  /** `word` is the author's verb, and is left out for "use". `on` is the second item. */
  | { readonly verb: 'use'; readonly item: string; readonly word?: string; readonly on?: string };

/** Why a command was refused. */
export type RefusalReason =
  | 'game-over'
  | 'no-such-exit'
  | 'undefined-room'
  | 'blocked'
  | 'not-ready'
  | 'not-here'
  | 'fixed'
  | 'no-effect'
  | 'hands-full'
  | 'no-dropping'
  | 'not-carried'
  /** The second item, or the holder, is not in reach. */
  | 'other-not-here'
  | 'not-a-holder'
  | 'holder-shut';
