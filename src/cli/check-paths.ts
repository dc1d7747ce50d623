// Mistakes in the paths of a call, caught alike for every command that reads a map.

import { readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import type { Command } from 'commander';
import { hasMapEnding } from '../formats/detect.js';
import { packageFile, statOf } from '../node/files.js';
import { findConfig } from '../node/find-config.js';
import { printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { checkNotInput, type WrittenFlags } from './check-inputs.js';
import { isGlob } from './find-maps.js';
import { usageOf } from './help.js';
import type { ValidateFlags } from './validate/settings.js';

/** These write a map, which may well take the place of the one read. */
const REWRITERS = ['convert', 'link', 'rename'];

async function fileMeant(path: string): Promise<string | undefined> {
  const { suggest } = await import('../util/suggest.js');
  const [folder, wanted] = [dirname(path), basename(path)];
  let names: string[];
  try {
    names = readdirSync(folder).filter(hasMapEnding).sort();
  } catch {
    return undefined;
  }
  // A link to nothing is listed, and is missing too.
  if (names.includes(wanted)) return undefined;
  const name = names.find((each) => parse(each).name === wanted) ?? suggest(wanted, names);
  return name && join(folder, name);
}

/** The manual says "maps/cloak.json", which is there only in a clone. */
function sampleMeant(path: string): string | undefined {
  if (!['.', 'maps'].includes(dirname(path))) return undefined;
  const sample = packageFile(`maps/${basename(path, '.json')}.json`);
  return statOf(sample) && sample;
}

async function adviseOnMissing(command: Command, path: string, others: readonly string[]): Promise<void> {
  const refusal = (advice: string): UserError =>
    new UserError(`Cannot open ${quote(path)}: there is no such file or folder. ${advice}`);
  const meant = await fileMeant(path);
  if (meant) throw refusal(`Did you mean ${quote(meant)}?`);
  if (others.some((other) => statOf(other)?.isFile())) throw refusal(`The map comes first: ${usageOf(command)}`);
  const sample = sampleMeant(path);
  if (sample) throw refusal(`To use the sample of that name, copy it or give its path:\n  ${printable(sample)}`);
}

export async function checkPaths(command: Command): Promise<void> {
  const operand = command.registeredArguments[0]?.name();
  if (operand !== 'map' && operand !== 'paths') return;
  const flags = command.opts<ValidateFlags & WrittenFlags>();
  const [path = '-', ...others] = command.args;
  if (!REWRITERS.includes(command.name())) {
    checkNotInput(flags, operand === 'map' ? [path] : command.args, 'the map itself');
  }
  const settings = (flags.output ?? flags.record) && findConfig(flags);
  if (settings) checkNotInput(flags, [settings], 'the settings file');
  // Among several paths, or those of a glob or a watch, one that is missing does not stop the rest.
  const isOneFile =
    !isGlob(path) && (operand === 'map' || (others.length === 0 && !flags.watch && command.name() !== 'diff'));
  if (isOneFile && path !== '-' && !statOf(path)) await adviseOnMissing(command, path, others);
  // `test` has its own answer.
  if (isOneFile && path.endsWith('.transcript') && !flags.from && command.name() !== 'test') {
    throw new UserError(`${quote(path)} is a transcript, not a map. To replay it: mapkit test <map> ${quote(path)}`);
  }
}
