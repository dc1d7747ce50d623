import { Argument, type Command, Option } from 'commander';
import {
  FORMS,
  type GenerateOptions,
  MAX_KEYS,
  MAX_ROOMS,
  SHAPE_NAMES,
  type ShapeName,
  THEME_NAMES,
} from '../../generate/options.js';
import { addExamples, addOutputFlags, decimal, seedFlag, wholeNumber } from '../flags.js';
import { checkJsonName, checkOutput, emit, type OutputFlags, say } from '../output.js';
import { startProgress } from '../terminal.js';

type Flags = Omit<GenerateOptions, 'shape' | 'seed'> & OutputFlags & { readonly seed?: number };

// Short enough to type again.
const RANDOM_SEEDS = 1_000_000;

const SHAPE_HELP = `
Shapes:
  hex      a honeycomb with six directions, and the start at its centre
  grid     a square of rooms with many ways round
  maze     winding corridors, with one route between any two rooms
  tower    floors joined by stairs, with the win room at the top
  tangle   twisty passages that fit no grid
  dungeon  locked doors, and keys to go back for

What you leave out gets a default that suits the shape and the number of rooms.`;

async function run(shape: ShapeName, flags: Flags): Promise<void> {
  checkJsonName(flags.output ?? '-');
  checkOutput(flags);
  const { resolveOptions: settle } = await import('../../generate/resolve-options.js');
  const { generateText } = await import('../../generate/generate.js');
  const settings = settle({ ...flags, shape, seed: flags.seed ?? Math.floor(Math.random() * RANDOM_SEEDS) });
  // A bar would be drawn through the map's own text.
  const progress = (flags.output ?? '-') === '-' && process.stdout.isTTY ? undefined : startProgress();
  try {
    await emit(generateText(settings, progress?.update), flags);
  } finally {
    progress?.clear();
  }
  if (flags.seed === undefined) say(`Seed ${settings.seed}. Add --seed ${settings.seed} to make this map again.`);
}

export function define(command: Command): void {
  const count = wholeNumber(0, MAX_ROOMS);
  command
    .description('make a random map that can always be won')
    .addArgument(new Argument('<shape>', 'the kind of map').choices(SHAPE_NAMES))
    .option('--rooms <count>', 'how many rooms, the start and the endings included', wholeNumber(1, MAX_ROOMS))
    .addOption(seedFlag('the same seed gives the same map (default: random, and printed)'))
    .option('--mustvisit <count>', 'how many rooms are required', count)
    .option('--lose <count>', 'how many rooms lose the game', count)
    .option('--loops <share>', 'from 0 (one route between any two rooms) to 1 (all neighbours joined)', decimal(0, 1))
    .option('--one-way <share>', 'the share of the passages on loops that go one way, from 0 to 1', decimal(0, 1))
    .option('--keys <count>', 'how many locked doors a dungeon has', wholeNumber(0, MAX_KEYS))
    .addOption(new Option('--theme <theme>', 'the setting of the descriptions').choices(THEME_NAMES))
    .addOption(new Option('--to <form>', 'a classic map, or a full one').choices(FORMS))
    .addHelpText('after', SHAPE_HELP)
    .action(run);
  addOutputFlags(command);
  addExamples(
    command,
    'mapkit generate hex --rooms 1000 --seed 7 -o nightmare.json',
    'mapkit generate dungeon --rooms 60 --keys 6 --theme station -o station.json',
  );
}
