import type { GameOptions } from '../engine/game.js';
import { addSaveCommands } from '../session/save-commands.js';
import { tidyName } from '../session/saves.js';
import { Session } from '../session/session.js';
import type { PlayableMap } from '../validate/validate.js';
import { joinCampaign } from './campaign/campaign.js';
import type { MapData } from './store/data-folder.js';
import { slotFile, slotNames } from './store/saves.js';

export interface SessionOptions extends GameOptions {
  readonly data: MapData;
  readonly player?: string | undefined;
  /** Who gives the lines. A program is asked nothing, and a script only what `player` leaves open. */
  readonly playedBy: 'person' | 'script' | 'program';
}

/** A session with `save` and `load`, and with a campaign's questions and saving if the map is one. */
export async function openSession(map: PlayableMap, options: SessionOptions): Promise<Session> {
  const { data, difficulty, playedBy } = options;
  const session = new Session(map, options);
  const player = options.player === undefined ? undefined : tidyName(options.player);
  session.player = player;
  addSaveCommands(session, {
    map: data.map,
    slot: (name) => slotFile(data, session.player, name),
    names: () => slotNames(data, session.player),
  });
  if (map.world.campaign && (player !== undefined || playedBy !== 'program')) {
    const asksDifficulty = playedBy === 'person' || player === undefined;
    await joinCampaign(session, { data, player, difficulty, asksDifficulty, asksBeforeTelling: playedBy === 'person' });
  }
  return session;
}
