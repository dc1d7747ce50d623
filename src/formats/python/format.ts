import type { ReadableFormat, WritableFormat } from '../descriptor.js';
import { hasHashComments } from '../hash-comments.js';
import { MEGABYTE } from '../limits.js';

const TELLING_LINE =
  /^(def \w+\(|class \w+[(:]|import \w|from [\w.]+ import |[\w.]+(: ?[\w[\], ]{1,60})? ?= ?[{[]|print\()/m;
/** PEP 263: a comment on the first line, or on the second if the first holds no code. */
const CODING = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

export const python: ReadableFormat<'python'> & WritableFormat<'python'> = {
  name: 'python',
  title: 'Python map',
  endings: ['.py', '.pyw'],
  unsoughtEndings: ['.pyw'],
  reader: {
    language: 'Python',
    maxBytes: 64 * MEGABYTE,
    sign: { weight: 2, matches: (sample) => TELLING_LINE.test(sample) },
    encodingDeclaration: CODING,
    // As many an __init__.py is.
    isOftenEmpty: true,
    mayHoldNative: true,
    hasComments: hasHashComments,
    load: async () => (await import('./read.js')).readPython,
  },
  writer: {
    subject: 'Python',
    holds: 'everything',
    load: async () => (await import('./write.js')).writePython,
  },
};
