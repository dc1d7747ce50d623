import type { TargetView } from '../shared/imported-map.js';
import { allowsEmptyHands, type Holdings, isWithin, signatureOf, unionOf } from './interpreter/inventory-domain.js';
import type { Event, Visit } from './per-room-pass.js';

export interface SortedEvents {
  /** What happens in some rooms and not in others. */
  readonly local: ReadonlyMap<TargetView, readonly Event[]>;
  /** What happens wherever the player is. */
  readonly general: readonly Event[];
  /** The inventories with which the game ends wherever the player is. */
  readonly stops: Holdings;
}

function commonest(events: readonly Event[]): { readonly event: Event; readonly count: number } {
  const counts = new Map<string, { event: Event; count: number }>();
  for (const event of events) {
    const signature = signatureOf(event.reach);
    counts.set(signature, { event, count: (counts.get(signature)?.count ?? 0) + 1 });
  }
  return [...counts.values()].reduce((best, next) => (next.count > best.count ? next : best));
}

/** Tells what is special about each room by comparing it with the others. */
export function sortEvents(visits: ReadonlyMap<TargetView, Visit>, start: TargetView | undefined): SortedEvents {
  const bySite = new Map<string, Map<TargetView, Event>>();
  for (const [room, { events }] of visits) {
    for (const [site, event] of events) (bySite.get(site) ?? bySite.set(site, new Map()).get(site)!).set(room, event);
  }
  const local = new Map<TargetView, Event[]>([...visits.keys()].map((room) => [room, []]));
  const general: Event[] = [];
  const half = [...visits.keys()].filter((room) => typeof room !== 'string').length / 2;
  for (const rooms of bySite.values()) {
    const inRooms = [...rooms].flatMap(([room, event]) => (typeof room === 'string' ? [] : [event]));
    const usual = inRooms.length > 1 && inRooms.length >= half ? commonest(inRooms) : undefined;
    const isFree = usual !== undefined && allowsEmptyHands(usual.event.reach);
    if (!usual || (inRooms.length === half && isFree && !rooms.has(start ?? ''))) {
      for (const [room, event] of rooms) local.get(room)!.push(event);
      continue;
    }
    if (usual.count * 2 <= inRooms.length && usual.event.kind !== 'move') continue;
    general.push(usual.event);
    for (const [room, event] of rooms) {
      // A move that takes an item in one room only shows a lock. Anything else is special if it happens more freely.
      const isSpecial =
        event.kind === 'move'
          ? isFree && !allowsEmptyHands(event.reach)
          : !isFree && !isWithin(event.reach, usual.event.reach);
      if (isSpecial) local.get(room)!.push(event);
    }
  }
  const earnedStops = general.filter(({ kind, reach }) => kind === 'stop' && !allowsEmptyHands(reach));
  return { local, general, stops: unionOf(earnedStops) };
}
