// What the exits of a Twine story's map are to its reader.
import type { Span } from './finding.js';

/**
 * The player clicks a `link` to leave, and a `click` to stay. An `input` picks or types its label, and a `wait` lets a
 * timer run. A `jump` is made by the story, `code` stands for what unread code may do, and an `ending` for being shown.
 */
export type StoryLinkKind = 'link' | 'click' | 'input' | 'wait' | 'jump' | 'code' | 'ending';

export interface PageLink {
  readonly room: string;
  readonly exit: string;
  readonly kind: StoryLinkKind;
  readonly label: string;
  readonly to: string | undefined;
  readonly span: Span;
}

/** By room, and then by the name of the exit. */
export type LinksByRoom<Link extends PageLink = PageLink> = ReadonlyMap<string, ReadonlyMap<string, Link>>;

export function indexLinks<Link extends PageLink>(links: readonly Link[]): LinksByRoom<Link> {
  const byRoom = new Map<string, Map<string, Link>>();
  for (const link of links) byRoom.set(link.room, (byRoom.get(link.room) ?? new Map()).set(link.exit, link));
  return byRoom;
}
