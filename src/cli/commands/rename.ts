import { type Command, Option } from 'commander';
import type { RenamedKind } from '../../edit/rename.js';
import type { ReadOptions } from '../../formats/source.js';
import { addExamples, addOutputFlags, addReadFlags } from '../flags.js';
import type { OutputFlags } from '../output.js';

type Flags = ReadOptions & OutputFlags & Partial<Record<RenamedKind, boolean>>;

const KINDS: readonly RenamedKind[] = ['room', 'item', 'flag', 'counter'];

export function define(command: Command): void {
  command
    .description('rename a room, item, flag or counter in place; every reference follows')
    .argument('<map>', 'the map file, or - to edit standard input to standard output')
    .argument('<old>', 'its name now')
    .argument('<new>', 'its new name')
    .action(async (path: string, from: string, to: string, flags: Flags) => {
      const { editFile } = await import('../edit-file.js');
      const { rename } = await import('../../edit/rename.js');
      const { asPlayed } = await import('../../validate/as-played.js');
      const kind = KINDS.find((each) => flags[each]);
      await editFile(path, flags, (source) => rename(source, { from, to, kind }, asPlayed));
    });
  for (const kind of KINDS) {
    const option = new Option(`--${kind}`, `rename the ${kind}, where several things have the name`);
    command.addOption(option.conflicts(KINDS.filter((other) => other !== kind)));
  }
  addExamples(
    addReadFlags(addOutputFlags(command, 'changing the map')),
    'mapkit rename map.json study "old library"',
    'mapkit rename map.json --flag lamp lit',
  );
}
