import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/source.js';
import type { Winner } from '../../model/generated/winners.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { checkNotInput } from '../check-inputs.js';
import { addExamples, addOutputFlags, addReadFlags, formatFlag } from '../flags.js';
import { emit, type OutputFlags, say, toJson } from '../output.js';

interface WinnersFlags extends ReadOptions, OutputFlags {
  readonly format: 'text' | 'json';
}

function rowOf({ finishedAt, difficulty, name }: Winner): string {
  return `${printable(finishedAt.slice(0, 10))}  ${difficulty.padEnd('intermediate'.length)}  ${printable(name)}\n`;
}

async function listWinners(path: string, flags: WinnersFlags): Promise<void> {
  if (path === '-') throw new UserError("Winners are kept by the map's path, so the map must be a file.");
  const [{ openMap }, { mapDataFor }, { readWinners, winnersFile }] = await Promise.all([
    import('../open-map.js'),
    import('../../play/store/data-folder.js'),
    import('../../play/store/winners.js'),
  ]);
  const { world } = await openMap(path, flags);
  checkNotInput(flags, [winnersFile(mapDataFor(path)).path], 'where the winners are kept');
  const winners = readWinners(mapDataFor(path));
  if (winners.length === 0) {
    const name = printable(path);
    say(world.campaign ? `Nobody has finished ${name} yet.` : `${name} keeps no winners: it lacks "campaign": true.`);
  }
  await emit(flags.format === 'json' ? toJson({ winners }) : winners.map(rowOf), flags);
}

export function define(command: Command): void {
  command
    .description('list who has finished a campaign')
    .argument('<map>', 'the map file')
    .addOption(formatFlag(['text', 'json']).default('text'))
    .action(listWinners);
  addReadFlags(addOutputFlags(command));
  addExamples(command, 'mapkit winners gauntlet.json');
}
