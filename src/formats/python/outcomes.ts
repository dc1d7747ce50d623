// What the events of a room mean: who wins there, and who loses.

import type { Span } from '../../model/finding.js';
import { addTo } from '../../util/groups.js';
import { DECISIVE } from '../shared/ending-sentiment.js';
import type { Need } from '../shared/imported-map.js';
import {
  ALL,
  allowsEmptyHands,
  either,
  type Holdings,
  isWithin,
  NONE,
  opposite,
  overlap,
  signatureOf,
  unionOf,
} from './interpreter/inventory-domain.js';
import type { Event } from './per-room-pass.js';

/** The events that happen with the same things in hand, which are mostly one branch of the code. */
interface Scene {
  readonly reach: Holdings;
  readonly events: readonly Event[];
  readonly tone: number;
  readonly stops: boolean;
  readonly at: Span;
}

export interface TracedOutcome {
  /** What wins here. `need` is undefined if arriving is enough. */
  readonly win?:
    | { readonly need: Need | undefined; readonly stops: boolean; readonly tone: number; readonly at: Span }
    | undefined;
  /** What loses here. `unless` is undefined if nothing saves the player. */
  readonly loss?: { readonly unless: Need | undefined; readonly tone: number; readonly at: Span } | undefined;
  /** The game ends both ways here, by a test that could not be followed. */
  readonly isUnclear?: boolean;
  /** A player who does not win here is told of a defeat, though the game goes on. */
  readonly isFought?: boolean;
}

const toneOfAll = (parts: readonly { readonly tone: number }[]): number =>
  parts.reduce((sum, { tone }) => sum + tone, 0);

function scenesOf(events: readonly Event[], generalStops: Holdings): Scene[] {
  const stops = unionOf(events.filter(({ kind }) => kind === 'stop'));
  const endsWith = (reach: Holdings): boolean =>
    allowsEmptyHands(reach) ? allowsEmptyHands(stops) : overlap(stops, reach) || isWithin(reach, generalStops);
  const groups = new Map<string, Event[]>();
  for (const event of events) {
    if (event.kind !== 'say' && event.kind !== 'stop') continue;
    const signature = signatureOf(event.reach);
    addTo(groups, signature, event);
  }
  return [...groups.values()].map((group) => {
    const { reach, testAt } = group[0]!;
    return { reach, events: group, tone: toneOfAll(group), stops: endsWith(reach), at: testAt };
  });
}

/** Where the words are no help, the branch that needs items is the one that wins. */
function winOf(scenes: readonly Scene[]): TracedOutcome['win'] {
  const earned = scenes.filter(({ reach }) => !allowsEmptyHands(reach));
  const cheered = earned.filter(({ tone, stops }) => tone >= DECISIVE || (stops && tone > 0));
  const isSpoken = ({ events }: Scene): boolean => events.some(({ kind }) => kind === 'say');
  const quiet = earned.filter((scene) => scene.stops && scene.tone > -DECISIVE && isSpoken(scene));
  const hardest = quiet.filter((scene) =>
    quiet.every((other) => other === scene || !isWithin(other.reach, scene.reach)),
  );
  const isWarned = scenes.some(({ tone }) => tone < 0);
  const counted = earned.filter(
    ({ reach, tone }) => reach.every(({ least }) => least > 1) && (tone > 0 || (tone === 0 && isWarned)),
  );
  const won = [cheered, hardest, counted].find((some) => some.length > 0) ?? [];
  if (won.length === 0) return undefined;
  const { at } = won[0]!;
  return { need: { holdings: unionOf(won), at }, stops: won.some(({ stops }) => stops), tone: toneOfAll(won), at };
}

function isFatal({ events, tone, stops }: Scene): boolean {
  const sure = events.filter(({ isInDoubt }) => !isInDoubt);
  if (tone >= DECISIVE || sure.length === 0) return false;
  return stops || sure.some((event) => event.tone <= -DECISIVE);
}

function plainOutcome({ events, tone, stops, at }: Scene): TracedOutcome {
  const cheers = events.some((event) => event.tone >= DECISIVE - 1);
  const mourns = events.some((event) => event.tone < 0 && event.isInDoubt);
  const isSure = events.some(({ kind, isInDoubt }) => kind === 'stop' && !isInDoubt);
  const win = { need: undefined, stops, tone, at: events[0]!.at };
  if (cheers && mourns && stops) return { win, isUnclear: true };
  if (stops && tone > 0) return { win };
  const isDoom = events.some((event) => event.tone < 0 && !event.isInDoubt) && stops;
  return isSure || isDoom ? { loss: { unless: undefined, tone, at } } : {};
}

/** `generalStops` are the inventories with which the game ends wherever the player is. */
export function outcomeOf(events: readonly Event[], generalStops: Holdings): TracedOutcome {
  const scenes = scenesOf(events, generalStops);
  const plain = scenes.find(({ reach }) => isWithin(ALL, either(reach, generalStops)));
  const fatal = scenes.filter((scene) => scene !== plain && allowsEmptyHands(scene.reach) && isFatal(scene));
  const win = winOf(scenes);
  const lost = fatal.length > 0 && opposite(unionOf(fatal));
  if (lost) {
    const { at } = fatal[0]!;
    return { win, loss: { unless: lost.length > 0 ? { holdings: lost, at } : undefined, tone: toneOfAll(fatal), at } };
  }
  const otherwise = plain ? plainOutcome(plain) : {};
  if (!win) return otherwise;
  const isFought = scenes.some(({ tone }) => tone <= 1 - DECISIVE);
  return { win, isFought, loss: otherwise.loss && { ...otherwise.loss, unless: win.need } };
}

/** What wins wherever the player is. */
export function generalWin(events: readonly Event[]): TracedOutcome['win'] {
  return winOf(
    scenesOf(
      events.filter(({ reach }) => !allowsEmptyHands(reach)),
      NONE,
    ),
  );
}
