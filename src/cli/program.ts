import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printableLines } from '../model/text.js';

/** Each file gives its command a description, flags and an action. In the order of `mapkit --help`. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  validate: () => import('./commands/validate.js'),
  explain: () => import('./commands/explain.js'),
  solve: () => import('./commands/solve.js'),
  stats: () => import('./commands/stats.js'),
  generate: () => import('./commands/generate.js'),
  play: () => import('./commands/play.js'),
  render: () => import('./commands/render.js'),
  init: () => import('./commands/init.js'),
  fmt: () => import('./commands/fmt.js'),
  rename: () => import('./commands/rename.js'),
  link: () => import('./commands/link.js'),
  convert: () => import('./commands/convert.js'),
  test: () => import('./commands/test.js'),
  simulate: () => import('./commands/simulate.js'),
  serve: () => import('./commands/serve.js'),
  bot: () => import('./commands/bot.js'),
  winners: () => import('./commands/winners.js'),
  completion: () => import('./commands/completion.js'),
};

/** The command line. If `only` names a command, no other is loaded, which keeps start-up short. */
export async function createProgram(only?: string): Promise<Command> {
  const program = new Command('mapkit')
    .description('Prove a text-adventure map winnable, find where players get stuck, and play-test it.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printableLines(text.replace(/^error:/, 'mapkit:'))) });
  // Completion scripts are made from all the commands.
  const isEnough = only !== undefined && only !== 'completion' && Object.hasOwn(COMMANDS, only);
  const names = isEnough ? [only] : Object.keys(COMMANDS);
  for (const name of names) {
    const command = program.command(name).showHelpAfterError(`Run "mapkit ${name} --help" for its options.`);
    (await COMMANDS[name]!()).define(command);
  }
  return program;
}
