import { Argument, type Command } from 'commander';
import { addExamples } from '../flags.js';
import { emit } from '../output.js';

const SHELLS = {
  bash: () => import('../completion/bash.js'),
  zsh: () => import('../completion/zsh.js'),
  fish: () => import('../completion/fish.js'),
};

export function define(command: Command): void {
  command
    .description('print a script that makes Tab complete mapkit commands')
    .addArgument(new Argument('<shell>', 'the shell to print it for').choices(Object.keys(SHELLS)))
    .action(async (shell: keyof typeof SHELLS) => {
      const { buildOutline: outlineOf } = await import('../completion/outline.js');
      const { scriptOf } = await SHELLS[shell]();
      await emit(scriptOf(outlineOf(command.parent!)));
    });
  addExamples(
    command,
    'eval "$(mapkit completion bash)"   # in ~/.bashrc',
    'eval "$(mapkit completion zsh)"    # in ~/.zshrc, after compinit',
    'mapkit completion fish > ~/.config/fish/completions/mapkit.fish',
  );
}
