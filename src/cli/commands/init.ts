import type { Command } from 'commander';
import { CLASSIC_STARTER, FULL_STARTER } from '../../edit/starter.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { addExamples, addOutputFlags } from '../flags.js';
import { checkJsonName, emit, type OutputFlags, say } from '../output.js';

const DEFAULT_FILE = 'map.json';

async function init(file: string | undefined, flags: OutputFlags & { classic?: boolean }): Promise<void> {
  if (file !== undefined && flags.output !== undefined) throw new UserError('Name the file once, with or without -o.');
  const output = file ?? flags.output ?? DEFAULT_FILE;
  const starter = flags.classic ? CLASSIC_STARTER : FULL_STARTER;
  checkJsonName(output);
  await emit(starter, { ...flags, output });
  if (output === '-') return;
  const name = /^[\w./\\:-]+$/.test(output) ? output : `"${printable(output)}"`;
  say(`Wrote ${name}: three rooms, winnable. Next:\n  mapkit play ${name}\n  mapkit validate ${name}`);
}

export function define(command: Command): void {
  command
    .description('write a small, winnable map to start from')
    .argument('[file]', `where to write it, or - for standard output (default: ${DEFAULT_FILE})`)
    .option('--classic', 'write a classic map, which other engines can play, instead of a full one')
    .action(init);
  addExamples(addOutputFlags(command, DEFAULT_FILE), 'mapkit init', 'mapkit init --classic castle.json');
}
