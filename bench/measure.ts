import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** Prints its tables. `folder` is for scratch files, and is removed afterwards. */
export type Suite = (folder: string) => void | Promise<void>;

export const CLI = fileURLToPath(new URL('../dist/mapkit.cjs', import.meta.url));
const REPORT_MEMORY = fileURLToPath(new URL('report-memory.cjs', import.meta.url));

export interface Run {
  readonly seconds: number;
  readonly peakMegabytes: number;
  readonly status: number | null;
  readonly stdout: string;
}

/** Times one whole Node process. */
export function runNode(args: readonly string[]): Run {
  // Extra certificates add a fixed cost to every start, which would flatter the ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORT_MEMORY, ...args], {
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  return { seconds, peakMegabytes: Number(output[3]) / 1024, status, stdout: output[1] ?? '' };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** The median run of each command. They take turns, so that a busy moment costs them all alike. */
export function compare(commands: readonly (readonly string[])[], repeats: number): Run[] {
  const rounds = Array.from({ length: repeats }, () => commands.map(runNode));
  return commands.map(
    (_, index) => rounds.map((round) => round[index]!).sort((a, b) => a.seconds - b.seconds)[repeats >> 1]!,
  );
}

export function printTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  for (const cells of [headings, headings.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
