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

function winnersIn(stored: Stored<WinnersFile>, path: string): Winner[] {
  if (stored.state !== 'unusable') return stored.state === 'sound' ? stored.content.winners : [];
  throw new UserError(
    `The list of winners ${stored.reason}, and has been left as it is. Mend or move ${printable(path)}`,
  );
}

export function readWinners(data: MapData): Winner[] {
  const file = winnersFile(data);
  return winnersIn(file.read(), file.path);
}

/** Adds a winner, unless they have already won at that difficulty. */
export function recordWinner(data: MapData, winner: Winner): Promise<void> {
  const file = winnersFile(data);
  return file.update((stored) => {
    const winners = winnersIn(stored, file.path);
    if (winners.some(({ name, difficulty }) => name === winner.name && difficulty === winner.difficulty))
      return undefined;
    return { version: FORMAT.version, map: data.map, winners: [...winners, winner] };
  });
}
