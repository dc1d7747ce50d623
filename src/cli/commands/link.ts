import { type Command, Option } from 'commander';
import type { LinkOptions } from '../../edit/operations.js';
import type { ReadOptions } from '../../formats/source.js';
import { addExamples, addOutputFlags, addReadFlags } from '../flags.js';
import type { OutputFlags } from '../output.js';

type Flags = LinkOptions & ReadOptions & OutputFlags;

export function define(command: Command): void {
  command
    .description('add an exit in place, with the way back, and the room if it is new')
    .argument('<map>', 'the map file, or - to edit standard input to standard output')
    .argument('<from>', 'the room that gets the exit')
    .argument('<direction>', 'a direction such as north or n, or any other name for the exit')
    .argument('<to>', 'the room that it leads to')
    .option('--one-way', 'make no way back')
    .addOption(new Option('--back <name>', 'name the way back (default: the opposite direction)').conflicts('oneWay'))
    .action(async (path: string, from: string, direction: string, to: string, flags: Flags) => {
      const { editFile } = await import('../edit-file.js');
      const { linkRooms } = await import('../../edit/operations.js');
      await editFile(path, flags, (source) => linkRooms(source, from, direction, to, flags));
    });
  addExamples(
    addReadFlags(addOutputFlags(command, 'changing the map')),
    'mapkit link map.json hall down cellar',
    'mapkit link map.json study "climb ladder" loft --back down',
  );
}
