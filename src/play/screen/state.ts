import type { ParagraphKind } from '../../engine/output.js';
import type { Camera } from './camera.js';
import type { MapPlace } from './panes.js';
import { EMPTY_PROMPT, type Prompt } from './prompt.js';
import { addEntry, EMPTY_STORY, type Story, type StoryEntry } from './story.js';

/** All that the screen remembers beyond the game itself. */
export interface ScreenState {
  readonly prompt: Prompt;
  readonly story: Story;
  readonly camera: Camera;
  readonly isMapOpen: boolean;
  /** A short reply, shown under the open map until the next key. */
  readonly aside?: string | undefined;
}

export const FIRST_STATE: ScreenState = { prompt: EMPTY_PROMPT, story: EMPTY_STORY, camera: {}, isMapOpen: false };

/** With the map open, a reply longer than this would be cut short. */
const LONGEST_ASIDE = 78;

const SHOWN_BY_THE_MAP: readonly ParagraphKind[] = ['room', 'description', 'items', 'exits'];
const MINOR: readonly ParagraphKind[] = ['message', 'refusal', 'notice'];

/** Adds to the story. The map goes back to the player if they moved, and closes for anything that must be read. */
export function tell(state: ScreenState, entry: StoryEntry): ScreenState {
  const rest = entry.paragraphs.filter(({ kind }) => !SHOWN_BY_THE_MAP.includes(kind));
  const aside = rest.map(({ text }) => text).join(' ');
  const isMapOpen = state.isMapOpen && aside.length <= LONGEST_ASIDE && rest.every(({ kind }) => MINOR.includes(kind));
  const follows = !isMapOpen || entry.paragraphs.some(({ kind }) => kind === 'room');
  return {
    ...state,
    story: addEntry(state.story, entry),
    camera: follows ? { zoom: state.camera.zoom } : state.camera,
    isMapOpen,
    aside: isMapOpen && aside !== '' ? aside : undefined,
  };
}

export function setMapOpen(state: ScreenState, isMapOpen: boolean): ScreenState {
  return { ...state, isMapOpen, camera: { zoom: state.camera.zoom } };
}

export function mapPlaceOf({ isMapOpen, story }: ScreenState): MapPlace {
  if (isMapOpen) return 'full';
  return story.entries.at(-1)?.paragraphs.some(({ kind }) => kind === 'help') ? 'hidden' : 'beside';
}
