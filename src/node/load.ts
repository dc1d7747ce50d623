import { createReadStream, readFileSync, statSync } from 'node:fs';
import { type Decoding, decode } from '../formats/encoding.js';
import { soundText } from '../formats/sound-text.js';
import type { DecodedText } from '../formats/source.js';
import { causeOf } from './files.js';

/** All of a stream, or undefined if that is too much. */
export async function gather(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

/** The bytes of a file, or of standard input for `-`. Undefined if it is too large. Throws the system's errors. */
export async function loadBytes(path: string, maxBytes: number): Promise<Buffer | undefined> {
  if (path === '-') return gather(process.stdin, maxBytes);
  const stats = statSync(path);
  // A pipe has no size until it ends, which it may never do.
  if (!stats.isFile()) return gather(createReadStream(path), maxBytes);
  return stats.size > maxBytes ? undefined : readFileSync(path);
}

/** As `loadBytes`, decoded. `label` names the encoding of a file that is not UTF-8. */
export async function loadText(path: string, maxBytes: number, label?: string): Promise<Decoding | undefined> {
  const bytes = await loadBytes(path, maxBytes);
  return bytes && decode(bytes, label);
}

/** A file that must be sound text, or what is wrong with it, as the end of a sentence. */
export async function loadSoundText(
  path: string,
  maxBytes: number,
  label?: string,
): Promise<DecodedText | { problem: string }> {
  try {
    return soundText(await loadText(path, maxBytes, label), maxBytes);
  } catch (error) {
    return { problem: causeOf(error) };
  }
}
