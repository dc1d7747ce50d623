import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

type Pieces = Iterable<string | Uint8Array>;

function withFile(path: string, flags: string, use: (file: number) => void): void {
  const file = openSync(path, flags);
  try {
    use(file);
  } finally {
    closeSync(file);
  }
}

function writePieces(file: number, pieces: Pieces): void {
  for (const piece of pieces) writeFileSync(file, piece);
}

function copyRights(file: number, { uid, gid, mode }: Stats): void {
  // Only root may give a file away, and root is who edits other people's files in a container.
  if (process.getuid?.() === 0) fchownSync(file, uid, gid);
  fchmodSync(file, mode);
}

/** Writes beside the file and then renames, so that a failure leaves the old one whole. Links and mode are kept. */
export function replaceFile(path: string, pieces: Pieces): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/null, must be written to and not replaced.
  if (existing && !existing.isFile()) {
    withFile(path, 'w', (file) => writePieces(file, pieces));
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.mapkit-${process.pid}-${Date.now()}.tmp`);
  try {
    withFile(temporary, 'wx', (file) => {
      if (existing) copyRights(file, existing);
      writePieces(file, pieces);
      if (existing) fsyncSync(file);
    });
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
