name: mapkit validate
description: Check that text-adventure maps can be won, and annotate what is wrong with them.
branding:
  icon: map
  color: green
inputs:
  paths:
    description: Map files, folders or globs, one on each line.
    default: maps
  format:
    description: github, pretty, json, sarif, junit or gitlab.
    default: github
  output:
    description: A file to write the report to, instead of the log.
    default: ""
  config:
    description: A settings file to use instead of the nearest mapkit.config.json.
    default: ""
  strict:
    description: true to fail on any warning.
    default: "false"
  max-warnings:
    description: Fail if there are more warnings than this.
    default: ""
  baseline:
    description: A file of known findings, which are counted but not shown, and do not fail.
    default: ""
  base:
    description: A git revision. The job summary then says what has changed in each game since.
    default: ""
runs:
  using: composite
  steps:
    - name: Build mapkit
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/ready.mjs"
    - name: Validate maps
      shell: bash
      # Inputs arrive as variables, so that the shell never reads one as code.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_MAX_WARNINGS: ${{ inputs.max-warnings }}
      run: |
        args=("--format=$INPUT_FORMAT")
        if [ -n "$INPUT_OUTPUT" ]; then args+=("--output=$INPUT_OUTPUT" --force); fi
        if [ -n "$INPUT_CONFIG" ]; then args+=("--config=$INPUT_CONFIG"); fi
        if [ -n "$INPUT_BASELINE" ]; then args+=("--baseline=$INPUT_BASELINE"); fi
        if [ -n "$INPUT_MAX_WARNINGS" ]; then args+=("--max-warnings=$INPUT_MAX_WARNINGS"); fi
        case "$INPUT_STRICT" in
          true) args+=(--strict) ;;
          false | '') ;;
          *) echo 'mapkit: The input "strict" must be true or false.' >&2; exit 2 ;;
        esac
        args+=(--)
        while read -r path; do
          path="${path%$'\r'}"
          if [ -n "$path" ]; then args+=("$path"); fi
        done <<< "$INPUT_PATHS"
        node "$GITHUB_ACTION_PATH/dist/mapkit.cjs" validate "${args[@]}"
    - name: Summarise changes
      if: ${{ !cancelled() && inputs.base != '' }}
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASE: ${{ inputs.base }}
      run: |
        # A branch's first push has all zeros for the commit before it.
        if [[ "$INPUT_BASE" =~ ^0*$ ]]; then exit 0; fi
        base="$INPUT_BASE"
        if ! git rev-parse --quiet --verify --end-of-options "$base^{tree}" >/dev/null; then
          depth=()
          if [ "$(git rev-parse --is-shallow-repository)" = true ]; then depth=(--depth=1); fi
          git fetch --quiet --no-tags "${depth[@]}" --end-of-options origin "${base#origin/}"
          base=FETCH_HEAD
        fi
        args=("--base=$base" --format=markdown)
        if [ -n "$INPUT_CONFIG" ]; then args+=("--config=$INPUT_CONFIG"); fi
        args+=(--)
        while read -r path; do
          path="${path%$'\r'}"
          if [ -n "$path" ]; then args+=("$path"); fi
        done <<< "$INPUT_PATHS"
        # Whether the job passes is for validate to say, since a baseline may accept what got worse.
        node "$GITHUB_ACTION_PATH/dist/mapkit.cjs" diff "${args[@]}" >> "$GITHUB_STEP_SUMMARY" || [ $? = 1 ]
