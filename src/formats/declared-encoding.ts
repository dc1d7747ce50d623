import { readerOf } from './detect.js';

/** How far into a file a declaration is looked for. */
export const HEAD_LENGTH = 1024;

/** The label by which a file names its own encoding, if its format has a way to. */
export function declaredEncoding(head: string, format: string): string | undefined {
  return readerOf(format)?.encodingDeclaration?.exec(head)?.[1];
}
