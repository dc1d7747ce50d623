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
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_MAX_WARNINGS: ${{ inputs.max-warnings }}
      run: |
        args=("--format=$INPUT_FORMAT")
        if [ -n "$INPUT_OUTPUT" ]; then args+=("--output=$INPUT_OUTPUT" --force); fi
        if [ -n "$INPUT_CONFIG" ]; then args+=("--config=$INPUT_CONFIG"); fi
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
