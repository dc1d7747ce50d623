// What the live map's panel and its page say to one another. Rooms and findings go by index.
import type { LiveMap } from '../../../src/lsp/live-map-protocol.js';

export type ToPage =
  | { readonly kind: 'map'; readonly map: LiveMap; readonly isAnother: boolean }
  | { readonly kind: 'edited' | 'no-map' }
  | { readonly kind: 'cursor'; readonly room: number | undefined };

export type FromPage = { readonly kind: 'ready' } | { readonly kind: 'room' | 'finding'; readonly index: number };
