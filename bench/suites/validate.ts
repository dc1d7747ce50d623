// Whole-process `mapkit validate`, beside Node only parsing the file and ajv-cli only checking the schema.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/node/files.js';
import { formatNumber } from '../../src/util/text.js';
import { CLI, compare, printTable, type Run, runNode, type Suite } from '../measure.js';

const PARSE = 'JSON.parse(require("node:fs").readFileSync(process.argv[1], "utf8"))';
const AJV = [packageFile('node_modules/ajv-cli/dist/index.js'), '-s', packageFile('schema/map.schema.json'), '-d'];
const SIZES = [
  { rooms: 1000, repeats: 21 },
  { rooms: 100_000, repeats: 7 },
  { rooms: 1_000_000, repeats: 3 },
];

export const run: Suite = (folder) => {
  const rows = SIZES.map(({ rooms, repeats }) => {
    const file = join(folder, 'hex.json');
    runNode([CLI, 'generate', 'hex', '--rooms', String(rooms), '--seed', '7', '-o', file]);
    const runs = compare(
      [
        ['-e', PARSE, file],
        [...AJV, file],
        [CLI, 'validate', file],
      ],
      repeats,
    );
    if (runs.some(({ status }) => status !== 0)) throw new Error(`A run on ${rooms} rooms failed.`);
    const [parse, ajv, mapkit] = runs as [Run, Run, Run];
    const megabytes = statSync(file).size / 1e6;
    rmSync(file);
    return [
      formatNumber(rooms),
      `${megabytes.toFixed(1)} MB`,
      `${parse.seconds.toFixed(2)} s`,
      `${(ajv.seconds / parse.seconds).toFixed(2)} ×`,
      `${(mapkit.seconds / parse.seconds).toFixed(2)} ×`,
      `${(mapkit.peakMegabytes / parse.peakMegabytes).toFixed(2)} ×`,
    ];
  });
  printTable(['rooms', 'file', 'parse', 'ajv-cli', 'mapkit validate', 'its peak memory'], rows);
};
