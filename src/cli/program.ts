import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printableLines } from '../util/text.js';
import { AdvisingCommand } from './advice.js';
import { checkPaths } from './check-paths.js';
import { addExamples } from './flags.js';
import { describePackage, HELP } from './help.js';
import { settleEncoding } from './settle-encoding.js';

type Load = () => Promise<{ define(command: Command): void }>;

/** Each file gives its command a description, flags and an action. Grouped and ordered as in `mapkit --help`. */
const GROUPS: Record<string, Record<string, Load>> = {
  Check: {
    validate: () => import('./commands/validate.js'),
    diff: () => import('./commands/diff.js'),
    explain: () => import('./commands/explain.js'),
    solve: () => import('./commands/solve.js'),
    stats: () => import('./commands/stats.js'),
  },
  'Play and test': {
    play: () => import('./commands/play.js'),
    test: () => import('./commands/test.js'),
    grade: () => import('./commands/grade.js'),
    simulate: () => import('./commands/simulate.js'),
    winners: () => import('./commands/winners.js'),
    serve: () => import('./commands/serve.js'),
    bot: () => import('./commands/bot.js'),
  },
  'Make and edit': {
    edit: () => import('./commands/edit.js'),
    init: () => import('./commands/init.js'),
    generate: () => import('./commands/generate.js'),
    link: () => import('./commands/link.js'),
    rename: () => import('./commands/rename.js'),
    fmt: () => import('./commands/fmt.js'),
    render: () => import('./commands/render.js'),
    convert: () => import('./commands/convert.js'),
  },
  'Set up': {
    lsp: () => import('./commands/lsp.js'),
    completion: () => import('./commands/completion.js'),
  },
};

/** The command line. If `wanted` names a command, no other is loaded, which keeps start-up short. */
export async function createProgram(wanted?: string): Promise<Command> {
  const program = new AdvisingCommand('mapkit')
    .description('Prove a text-adventure map winnable, find where players get stuck, and play-test it.')
    .version(manifest.version)
    .exitOverride()
    .configureHelp(HELP)
    .showHelpAfterError('Run "mapkit --help" for the commands.')
    .hook('preAction', (_program, command) => checkPaths(command))
    .hook('preAction', (_program, command) => settleEncoding(command))
    .configureOutput({ outputError: (text, write) => write(printableLines(text.replace(/^error:/, 'mapkit:'))) });

  const all = Object.entries(GROUPS).flatMap(([group, commands]) =>
    Object.entries(commands).map(([name, load]) => ({ group, name, load })),
  );
  // Completion scripts are made from all the commands.
  const only = all.find(({ name }) => name === wanted && name !== 'completion');
  for (const { group, name, load } of only ? [only] : all) {
    const command = program.commandsGroup(`${group}:`).command(name);
    (await load()).define(command.showHelpAfterError(`Run "mapkit ${name} --help" for its options.`));
  }
  program.on('beforeAllHelp', ({ error }: { error: boolean }) => {
    // Commander would answer "help nosuch" with the whole help, and no word of why.
    const [first, topic] = program.args;
    if (error && first === 'help') {
      program.error(`error: unknown command '${topic}'`, { code: 'commander.unknownCommand' });
    }
  });
  program.helpCommand('help [command]', "show a command's options, with an example");
  addExamples(program, 'mapkit init cave.json', 'mapkit validate cave.json', 'mapkit play cave.json');
  return program.addHelpText('after', describePackage);
}
