import type { Flag, Outline, Values } from './outline.js';

const fishQuote = (text: string): string => `'${text.replace(/[\\']/g, '\\$&')}'`;

function offerOf(values: Values): string {
  if (values === 'files') return '-F';
  if (values === 'folders') return "-f -a '(__fish_complete_directories (commandline -ct))'";
  return values.length > 0 ? `-f -a ${fishQuote(values.join(' '))}` : '-f';
}

function flagLine(condition: string, { names, description, values }: Flag): string {
  const spellings = names.map((name) => (name.startsWith('--') ? `-l ${name.slice(2)}` : `-s ${name.slice(1)}`));
  const value = values ? ` -r ${offerOf(values)}` : '';
  return `complete -c mapkit -n ${fishQuote(condition)} ${spellings.join(' ')}${value} -d ${fishQuote(description)}`;
}

function commandLines({ name, description, flags, operands }: Outline): string[] {
  const withValues = flags.flatMap(({ names, values }) => (values ? names : []));
  return [
    `complete -c mapkit -n __fish_use_subcommand -a ${name} -d ${fishQuote(description)}`,
    ...flags.map((flag) => flagLine(`__mapkit_in ${name}`, flag)),
    ...operands.map(({ values, repeats }, index) => {
      const position = `(__mapkit_position ${withValues.join(' ')}) ${repeats ? '-ge' : '-eq'} ${index + 1}`;
      return `complete -c mapkit -n ${fishQuote(`__mapkit_in ${name}; and test ${position}`)} ${offerOf(values)}`;
    }),
  ];
}

export function scriptOf({ flags, commands }: Outline): string {
  return `# Tab completion of mapkit for fish.

function __mapkit_in
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end

# Which of the command's operands is being typed; 0 for a flag's value. The arguments are the flags that take one.
function __mapkit_position
    set -l position 1
    set -l flag
    set -l words (commandline -opc)
    set -e words[1..2]
    for word in $words
        if test -n "$flag"
            set flag
        else if contains -- $word $argv
            set flag $word
        else if not string match -qr -- '^-.' $word
            set position (math $position + 1)
        end
    end
    test -n "$flag"; and echo 0; or echo $position
end

complete -c mapkit -e
complete -c mapkit -f
${[...flags.map((flag) => flagLine('__fish_use_subcommand', flag)), ...commands.flatMap(commandLines)].join('\n')}
`;
}
