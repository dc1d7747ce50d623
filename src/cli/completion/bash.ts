// Written for bash 3.2, which macOS still ships: no associative arrays, and no need of bash-completion.
import { type Outline, shellQuote, type Values } from './outline.js';

function offerOf(values: Values): string {
  return typeof values === 'string' ? `@${values}` : shellQuote(values.join(' '));
}

/** The branches that say what to offer for `COMMAND --flag` and for `COMMAND POSITION`. */
function valueBranches({ name, flags, operands }: Outline): string[] {
  const ofFlags = flags.flatMap(({ names, values }) =>
    values ? `${names.map((flag) => shellQuote(`${name} ${flag}`)).join('|')}) offer=${offerOf(values)} ;;` : [],
  );
  const ofOperands = operands.map(
    ({ values, repeats }, index) => `'${name} '${repeats ? '[0-9]*' : index + 1}) offer=${offerOf(values)} ;;`,
  );
  return [...ofFlags, ...ofOperands];
}

const flagsOf = ({ flags }: Outline): string => offerOf(flags.flatMap(({ names }) => names));

export function scriptOf(program: Outline): string {
  const { commands } = program;
  return `# Tab completion of mapkit for bash.

# Sets $offer for a command and one of its flags or positions. Fails if that takes no value.
_mapkit_values() {
  case "$1 $2" in
    ' 1') offer=${offerOf(commands.map(({ name }) => name))} ;;
    ${commands.flatMap(valueBranches).join('\n    ')}
    *) offer=''; return 1 ;;
  esac
}

_mapkit_flags() {
  case "$1" in
    '') offer=${flagsOf(program)} ;;
    ${commands.map((command) => `${command.name}) offer=${flagsOf(command)} ;;`).join('\n    ')}
    *) offer='' ;;
  esac
}

_mapkit() {
  local words=() word index offer command='' flag='' position=1 rest="\${COMP_LINE:0:COMP_POINT}" gap
  # Bash splits words at = and : as well, so join again what no space parted.
  for ((index = 0; index <= COMP_CWORD; index++)); do
    gap="\${rest%%[![:space:]]*}"
    rest="\${rest#"$gap"}"
    word="\${COMP_WORDS[index]}"
    ((index == COMP_CWORD)) && word="$rest"
    rest="\${rest#"$word"}"
    if [[ $index -eq 0 || -n $gap ]]; then words+=("$word"); else words[\${#words[@]} - 1]+="$word"; fi
  done
  local last=$((\${#words[@]} - 1))
  local current="\${words[last]}"

  for ((index = 1; index < last; index++)); do
    word="\${words[index]}"
    if [[ -n $flag ]]; then flag=''
    elif [[ $word == -?* ]]; then _mapkit_values "$command" "$word" && flag="$word"
    elif [[ -z $command ]]; then command="$word"
    else position=$((position + 1))
    fi
  done
  if [[ -z $flag && $current == --*=* ]]; then
    flag="\${current%%=*}"
    current="\${current#*=}"
  fi

  if [[ -z $flag && $current == -* ]]; then _mapkit_flags "$command"
  else _mapkit_values "$command" "\${flag:-$position}"
  fi

  COMPREPLY=()
  case "$offer" in
    @files) compopt -o default 2>/dev/null ;;
    @folders) compopt -o dirnames 2>/dev/null ;;
    *)
      # Bash replaces only the part after the last =, which it passes as $2.
      local kept="\${current%"$2"}"
      for word in $offer; do
        [[ $word == "$current"* ]] && COMPREPLY+=("\${word#"$kept"}")
      done
      ;;
  esac
  return 0
}

# Without compopt, paths are offered wherever nothing else is.
if type compopt >/dev/null 2>&1; then complete -F _mapkit mapkit; else complete -o default -F _mapkit mapkit; fi
`;
}
