// The plays on an instructor's own maps.
import { resolve } from 'node:path';
import type { World } from '../../../model/world.js';
import { readMapFile } from '../../../node/read-map.js';
import { playsFor, typableWorld } from '../../../program/classic/plays.js';
import { portableMap } from '../../../program/classic/portable-map.js';
import { buildScript, type Script } from '../../../program/classic/script.js';
import { quote } from '../../../util/text.js';
import { UserError } from '../../../util/user-error.js';
import { isPlayableMap, validate } from '../../../validate/validate.js';
import type { MarkedPlay } from './built-in-maps.js';
import { rulesTestedBy } from './turn-rules.js';

/** Each is a start of the program, for every student. */
const MAX_PLAYS = 4;

/** The exits that a script takes, and the rules that it tests. */
function testedBy(world: World, script: Script): Set<string> {
  const exits = script.turns.filter(({ kind }) => kind === 'move').map(({ from, command }) => `${from} ${command}`);
  return new Set([...rulesTestedBy(world, script), ...exits]);
}

/** A few of the plays of `mapkit test`: each time the one that tests most of what is left, with an ending first. */
function chooseScripts(world: World): Script[] {
  const candidates = playsFor(world).map(({ commands }) => {
    const script = buildScript(world, commands);
    return { script, untested: testedBy(world, script) };
  });
  const chosen: Script[] = [];
  const worth = ({ untested }: (typeof candidates)[number]): number =>
    untested.has('win-ends') || untested.has('lose-ends') ? untested.size + world.exitTargets.length : untested.size;
  while (chosen.length < MAX_PLAYS) {
    const best = candidates.reduce((one, other) => (worth(other) > worth(one) ? other : one));
    if (best.untested.size === 0) break;
    chosen.push(best.script);
    for (const tested of [...best.untested]) for (const { untested } of candidates) untested.delete(tested);
  }
  return chosen;
}

export async function playsOnOwnMap(folder: string, name: string): Promise<MarkedPlay[]> {
  const path = resolve(folder, name);
  const validation = validate(await readMapFile(path, {}), {});
  const { report } = validation;
  if (!isPlayableMap(validation))
    throw new UserError(`The rubric's map ${quote(name)} cannot be played. "mapkit validate" says why.`);
  if (validation.world.form !== 'classic')
    throw new UserError(`The rubric's map ${quote(name)} is not classic. "mapkit convert --to classic" makes it so.`);
  const file = portableMap(path, validation.document, validation.world, report);
  const world = typableWorld(validation.world);
  return chooseScripts(world).map((script) => ({ file, world, script }));
}
