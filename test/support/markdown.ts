import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.js';

/** The fenced blocks of a page, in order. */
export function blocksOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$/gms)].map(([, language, file, content]) => ({
    language,
    file,
    content,
  }));
}

/** The commands of a shell block, each with the status that its `# exits 1` asks for. */
export function commandsOf({ language, content }) {
  if (language !== 'sh') return [];
  return content
    .trim()
    .split('\n')
    .map((line) => ({ command: line.replace(/\s+#.*/, ''), status: Number(/# exits (\d)/.exec(line)?.[1] ?? 0) }));
}
