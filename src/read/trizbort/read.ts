import { UserError } from '../../model/user-error.js';
import type { Reading, ReadOptions } from '../source.js';

export function readTrizbort(_text: string, _options: ReadOptions): Reading {
  throw new UserError('This format cannot be read yet.');
}
