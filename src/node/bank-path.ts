import { join } from 'node:path';

/** The file that a bank's name stands for. A map written on Windows must find its banks elsewhere too. */
export function bankPathOf(folder: string, name: string): string {
  return join(folder, name.replaceAll('\\', '/'));
}
