import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CLI } from './measure.js';

export interface RunningServer {
  readonly url: string;
  /** Kills it with no chance to tidy up. */
  kill(): Promise<unknown>;
}

/** Writes a map with a hangman door of these phrases, and gives its path. */
export function writeHangmanMap(folder: string, phrases: readonly string[]): string {
  const map = {
    mapkit: 1,
    start: 'hall',
    rooms: { hall: { exits: { north: { to: 'garden', puzzle: 'door' } } }, garden: { roomtype: 'win' } },
    puzzles: { door: { kind: 'hangman', phrases, misses: 3 } },
  };
  const path = join(folder, 'map.json');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, JSON.stringify(map));
  return path;
}

/** `mapkit serve` on a free loopback port, with no rate limit. */
export async function startServer(map: string): Promise<RunningServer> {
  const args = [CLI, 'serve', map, '--port', '0', '--rate', '0', '--data', `${map}.data`];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(child, 'close');
  const kill = (): Promise<unknown> => {
    child.kill('SIGKILL');
    return closed;
  };
  for await (const line of createInterface(child.stdout)) return { url: line.slice(line.indexOf('http')), kill };
  throw new Error('mapkit serve did not start.');
}

export async function register(url: string, email: string): Promise<string> {
  const response = await fetch(`${url}register`, { method: 'POST', body: new URLSearchParams({ email }) });
  if (!response.ok) throw new Error(`Registering failed: ${await response.text()}`);
  return (await response.json()).token;
}
