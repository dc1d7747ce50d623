const BLOCK_LENGTH = 65_536;

/** Joins small pieces, since each one that is written costs a system call. */
export function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = '';
  for (const piece of pieces) {
    block += piece;
    if (block.length < BLOCK_LENGTH) continue;
    yield block;
    block = '';
  }
  if (block) yield block;
}
