import type { RubricDocument } from '../check.js';

export const template: RubricDocument = {
  version: 1,
  title: 'An engine for classic maps',
  file: 'adventure.py',
  command: 'python3 {file} {map}',
  timeout: 5,
  maps: [],
  checks: [
    { check: 'file-exists', points: 5 },
    { check: 'valid-python', points: 5 },
    { check: 'docstrings', points: 5 },
    // Play: 40 points.
    { check: 'start-room', points: 3 },
    { check: 'description', points: 3 },
    { check: 'nothing-else', points: 2 },
    { check: 'prompt', points: 2 },
    { check: 'follow-exit', points: 5 },
    { check: 'any-exit', points: 2 },
    { check: 'exact-command', points: 2 },
    { check: 'unknown-command', points: 3 },
    { check: 'unknown-command-words', points: 1 },
    { check: 'not-ready', points: 3 },
    { check: 'count-once', points: 2 },
    { check: 'not-ready-words', points: 1 },
    { check: 'ready', points: 3 },
    { check: 'win-ends', points: 2 },
    { check: 'lose-ends', points: 2 },
    { check: 'exit-status', points: 1 },
    { check: 'keep-playing', points: 1 },
    { check: 'no-file-written', points: 2 },
    // Style: 5 points.
    { check: 'header-comments', points: 1 },
    { check: 'loading-function', points: 2 },
    { check: 'no-unused-function', points: 1 },
    { check: 'no-commented-code', points: 1 },
  ],
};
