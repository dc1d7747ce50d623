// What Gradescope needs to mark by a rubric: its two scripts, the rubric with its maps, and a copy of this mapkit.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageFile } from '../../node/files.js';
import type { Rubric } from '../check.js';
import { mapsOf } from '../rubric.js';

const NODE_VERSION = 'v20.20.2';

/** Ubuntu's own Node is too old. */
const SETUP = `#!/usr/bin/env bash
# Gradescope runs this once, to build the machine that marks. Add whatever else the rubric's command needs.
set -euo pipefail
apt-get update
apt-get install -y python3 curl ca-certificates

source=$(cd "$(dirname "$0")" && pwd)
release=https://nodejs.org/dist/${NODE_VERSION}
archive=node-${NODE_VERSION}-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz
mkdir -p "$source/node"
cd "$source/node"
curl -fsSLO "$release/$archive"
curl -fsSL "$release/SHASUMS256.txt" | grep " $archive$" | sha256sum --check
tar -xzf "$archive" --strip-components=1
rm "$archive"
`;

const RUN_AUTOGRADER = `#!/usr/bin/env bash
# Gradescope copies this to /autograder, and runs it for each submission.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PWD/source/node/bin:$PATH"
mkdir -p results
# Status 1 means that the submission could not be read, which the results say.
node source/mapkit/dist/mapkit.cjs grade source/rubric.json submission --as student \\
  --format gradescope -o results/results.json --force || [ $? = 1 ]
`;

/** Throws the system's errors. */
export function writeAutograder(rubric: Rubric, target: string): void {
  mkdirSync(target, { recursive: true });
  for (const part of ['package.json', 'LICENSE', 'dist', 'maps'])
    cpSync(packageFile(part), join(target, 'mapkit', part), { recursive: true });
  // A folder each, so that maps with one name keep it.
  const maps = mapsOf(rubric).map((map, at) => {
    const path = `maps/${at + 1}/${basename(map)}`;
    cpSync(map, join(target, path), { dereference: true });
    return path;
  });
  const document = { ...rubric, folder: undefined, $schema: undefined, maps: rubric.maps && maps };
  writeFileSync(join(target, 'rubric.json'), `${JSON.stringify(document, undefined, 2)}\n`);
  writeFileSync(join(target, 'setup.sh'), SETUP, { mode: 0o755 });
  writeFileSync(join(target, 'run_autograder'), RUN_AUTOGRADER, { mode: 0o755 });
}
