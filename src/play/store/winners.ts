import { join } from 'node:path';
import type { Winner, WinnersFile } from '../../model/generated/winners.js';
import { validate } from '../../model/generated/winners-validator.js';
import type { Stored } from '../../session/stored.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { MapData } from './data-folder.js';
import { JsonFile } from './json-file.js';

const FORMAT = { version: 1, validate } as const;

export function winnersFile({ folder }: MapData): JsonFile<WinnersFile> {
  return new JsonFile(join(folder, 'winners.json'), FORMAT);
}

function contentOf(stored: Stored<WinnersFile>, data: MapData): WinnersFile {
  if (stored.state === 'sound') return stored.content;
  if (stored.state === 'missing') return { version: FORMAT.version, map: data.map, winners: [] };
  const path = printable(winnersFile(data).path);
  throw new UserError(`The list of winners ${stored.reason}, and has been left as it is. Mend or move ${path}`);
}

export function readWinners(data: MapData): Winner[] {
  return contentOf(winnersFile(data).read(), data).winners;
}

/** Adds a winner, unless they have already won at that difficulty. Refuses one who has been told an answer. */
export function recordWinner(data: MapData, winner: Winner): Promise<void> {
  return winnersFile(data).update((stored) => {
    const content = contentOf(stored, data);
    const { winners, told } = content;
    if (winners.some(({ name, difficulty }) => name === winner.name && difficulty === winner.difficulty))
      return undefined;
    if (told?.includes(winner.name)) throw new UserError('A game under this name has been told an answer.');
    return { ...content, map: data.map, winners: [...winners, winner] };
  });
}

export function wasTold(data: MapData, player: string): boolean {
  const stored = winnersFile(data).read();
  return stored.state === 'sound' && stored.content.told?.includes(player) === true;
}

export function recordTold(data: MapData, player: string): Promise<void> {
  return winnersFile(data).update((stored) => {
    const content = contentOf(stored, data);
    return { ...content, told: [...new Set(content.told).add(player)] };
  });
}
