// Very many of one thing in one place, where a cost that grows as the square would show.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatNumber } from '../../src/util/text.js';
import { CROWD_KINDS, crowdedRoom } from '../../test/support/item-maps.js';
import { CLI, compare, printTable, type Run, type Suite } from '../measure.js';

const REPEATS = 3;
const [FEW, MANY] = [2500, 10_000];
const BUDGET_SECONDS = 1;
const SIMULATED = ['items, all needed', 'items that are used up', 'flags', 'exits, an item behind each'] as const;
const BOTS = ['random', 'explorer'];
const YAML_BYTES = 15_800_000;

type Kind = (typeof CROWD_KINDS)[number];

const times = (ratio: number): string => `${ratio.toFixed(1)} ×`;

function writeCrowd(folder: string, kind: Kind, count: number): string {
  const file = join(folder, `crowd-${count}.json`);
  writeFileSync(file, JSON.stringify(crowdedRoom(kind, count)));
  return file;
}

function budgetRow(folder: string, kind: Kind): string[] {
  const flags = [writeCrowd(folder, kind, MANY), '--budget', String(BUDGET_SECONDS), '--format', 'json'];
  const runs = compare(
    ['solve', 'validate'].map((command) => [CLI, command, ...flags]),
    REPEATS,
  );
  const { verdict } = JSON.parse(runs[0]!.stdout);
  if (verdict !== 'winnable' && verdict !== 'unknown') throw new Error(`Wrong answer for "${kind}": ${verdict}`);
  return [kind, ...runs.map(({ seconds }) => times(seconds / BUDGET_SECONDS))];
}

function simulateRow(folder: string, kind: Kind): string[] {
  const files = [FEW, MANY].map((count) => writeCrowd(folder, kind, count));
  const secondsAMove = ({ seconds, stdout }: Run): number => seconds / JSON.parse(stdout).moves;
  const ratios = BOTS.map((bot) => {
    const flags = ['--bot', bot, '--games', '20', '--max-moves', '100000', '--format', 'json'];
    const [few, many] = compare(
      files.map((file) => [CLI, 'simulate', file, ...flags]),
      REPEATS,
    );
    return times(secondsAMove(many!) / secondsAMove(few!));
  });
  return [kind, ...ratios];
}

function yamlRow(folder: string): string[] {
  const file = join(folder, 'list.yaml');
  writeFileSync(file, '- 1\n'.repeat(YAML_BYTES / 4));
  const twin = join(folder, 'list.json');
  writeFileSync(twin, `[${'1,'.repeat(YAML_BYTES / 4 - 1)}1]`);
  const [json, yaml] = compare(
    [twin, file].map((each) => [CLI, 'validate', each, '--format', 'json']),
    REPEATS,
  );
  const { rule } = JSON.parse(yaml!.stdout).files[0].diagnostics[0];
  if (rule !== 'limit') throw new Error(`Wrong answer for the YAML list: ${rule}`);
  return [`${YAML_BYTES / 1e6} MB`, `${yaml!.seconds.toFixed(1)} s`, times(yaml!.seconds / json!.seconds)];
}

export const run: Suite = (folder) => {
  printTable(
    [`${formatNumber(MANY)} in one room`, 'solve, to its budget', 'validate, to its budget'],
    CROWD_KINDS.map((kind) => budgetRow(folder, kind)),
  );
  printTable(
    [`a simulated move among ${formatNumber(MANY)}, to one among ${formatNumber(FEW)}`, ...BOTS],
    SIMULATED.map((kind) => simulateRow(folder, kind)),
  );
  printTable(['a YAML list', 'refused in', 'to the same list as JSON'], [yamlRow(folder)]);
};
