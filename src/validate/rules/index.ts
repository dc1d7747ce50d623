import type { RuleId } from '../../model/rules.js';
import type { Check } from '../context.js';
import { duplicateItem } from './duplicate-item.js';
import { geometry } from './geometry.js';
import { invalidPuzzle } from './invalid-puzzle.js';
import { lockedOutRoom } from './locked-out-room.js';
import { partlyChecked } from './partly-checked.js';
import { shadowedCommand } from './shadowed-command.js';
import { softLock } from './soft-lock.js';
import { undecided } from './undecided.js';
import { unknownReference } from './unknown-reference.js';
import { unobtainableItem } from './unobtainable-item.js';
import { unusedItem } from './unused-item.js';
import { unwinnable } from './unwinnable.js';

export const CHECKS: readonly (readonly [RuleId, Check])[] = [
  ['unknown-reference', unknownReference],
  ['duplicate-item', duplicateItem],
  ['unobtainable-item', unobtainableItem],
  ['unused-item', unusedItem],
  ['undecided', undecided],
  ['partly-checked', partlyChecked],
  ['invalid-puzzle', invalidPuzzle],
  ['shadowed-command', shadowedCommand],
  ['geometry', geometry],
  ['soft-lock', softLock],
  ['unwinnable', unwinnable],
  ['locked-out-room', lockedOutRoom],
];
