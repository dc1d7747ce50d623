import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/source.js';
import { addExamples, addOutputFlags, addReadFlags } from '../flags.js';
import type { OutputFlags } from '../output.js';

export function define(command: Command): void {
  command
    .description('rename a room in place; every reference to it follows')
    .argument('<map>', 'the map file, or - to edit standard input to standard output')
    .argument('<old>', "the room's name now")
    .argument('<new>', 'its new name')
    .action(async (path: string, from: string, to: string, flags: ReadOptions & OutputFlags) => {
      const { editFile } = await import('../edit-file.js');
      const { renameRoom } = await import('../../edit/rename.js');
      const { asPlayed } = await import('../../validate/as-played.js');
      await editFile(path, flags, (source) => renameRoom(source, from, to, asPlayed));
    });
  addExamples(addReadFlags(addOutputFlags(command)), 'mapkit rename map.json study "old library"');
}
