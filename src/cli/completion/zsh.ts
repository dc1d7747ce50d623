import { type Flag, type Outline, shellQuote, type Values } from './outline.js';

/** Escapes what `_arguments` and `_describe` would take for their own syntax. */
const plain = (text: string): string => text.replace(/[\\[\]:]/g, '\\$&');

function actionOf(values: Values): string {
  if (values === 'files') return '_files';
  if (values === 'folders') return '_files -/';
  return values.length > 0 ? `(${values.map(plain).join(' ')})` : ' ';
}

function specsOf({ names, description, values }: Flag): string[] {
  return names.map((name) => {
    if (!values) return `${name}[${plain(description)}]`;
    // The star lets a flag such as --rule be given again.
    return `*${name}${name.startsWith('--') ? '=' : '+'}[${plain(description)}]:value:${actionOf(values)}`;
  });
}

function branchOf({ name, flags, operands }: Outline): string {
  const specs = [
    ...flags.flatMap(specsOf),
    ...operands.map(({ name, values, repeats }) => `${repeats ? '*' : ''}:${plain(name)}:${actionOf(values)}`),
  ];
  return `    ${name})\n      ${['_arguments -S', ...specs.map(shellQuote)].join(' \\\n        ')}\n      ;;`;
}

export function scriptOf({ flags, commands }: Outline): string {
  return `#compdef mapkit
# Tab completion of mapkit for zsh.

_mapkit() {
  if ((CURRENT == 2)); then
    local -a commands=(
      ${commands.map(({ name, description }) => shellQuote(`${name}:${description}`)).join('\n      ')}
    )
    if [[ $PREFIX == -* ]]; then
      _arguments ${flags.flatMap(specsOf).map(shellQuote).join(' ')}
    else
      _describe command commands
    fi
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
${commands.map(branchOf).join('\n')}
  esac
}

# Saved as _mapkit in $fpath, this file is the function's body; otherwise it is being sourced.
if [[ $funcstack[1] == _mapkit ]]; then _mapkit "$@"; else compdef _mapkit mapkit; fi
`;
}
