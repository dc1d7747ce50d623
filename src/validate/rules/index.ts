import type { RuleId } from '../../model/rule-ids.js';
import type { Check } from '../context.js';
import { danglingExit } from './dangling-exit.js';
import { deadEnd } from './dead-end.js';
import { descriptionExits } from './description-exits.js';
import { duplicateItem } from './duplicate-item.js';
import { geometry } from './geometry.js';
import { ignoredExits } from './ignored-exits.js';
import { ignoredHidden } from './ignored-hidden.js';
import { invalidPuzzle } from './invalid-puzzle.js';
import { lockedOutRoom } from './locked-out-room.js';
import { mismatchedReturn } from './mismatched-return.js';
import { missingStart } from './missing-start.js';
import { mustvisitConflict } from './mustvisit-conflict.js';
import { mustvisitDeadEnd } from './mustvisit-dead-end.js';
import { mustvisitEndsGame } from './mustvisit-ends-game.js';
import { mustvisitUnreachable } from './mustvisit-unreachable.js';
import { noWinRoom } from './no-win-room.js';
import { oneWayExit } from './one-way-exit.js';
import { partlyChecked } from './partly-checked.js';
import { shadowedCommand } from './shadowed-command.js';
import { softLock } from './soft-lock.js';
import { undecided } from './undecided.js';
import { unknownReference } from './unknown-reference.js';
import { unobtainableItem } from './unobtainable-item.js';
import { unreachableRoom } from './unreachable-room.js';
import { unusedItem } from './unused-item.js';
import { unwinnable } from './unwinnable.js';

/**
 * Which map a rule looks at when a misspelt exit has a likely room, so that one mistake gives one finding.
 * `as-mended` suits a fault that would stay, and is there already. `both` suits one that mending could also create.
 */
export type WorldVersion = 'as-written' | 'as-mended' | 'both';

/** Causes come before their effects. The reader and the schema check make the findings of the other rules. */
export const CHECKS: readonly (readonly [RuleId, Check, WorldVersion])[] = [
  ['missing-start', missingStart, 'as-written'],
  ['dangling-exit', danglingExit, 'as-written'],
  ['unknown-reference', unknownReference, 'as-written'],
  ['duplicate-item', duplicateItem, 'as-written'],
  ['invalid-puzzle', invalidPuzzle, 'as-written'],
  ['unreachable-room', unreachableRoom, 'as-mended'],
  ['no-win-room', noWinRoom, 'as-written'],
  ['mustvisit-unreachable', mustvisitUnreachable, 'as-mended'],
  ['mustvisit-ends-game', mustvisitEndsGame, 'as-written'],
  ['mustvisit-dead-end', mustvisitDeadEnd, 'as-mended'],
  ['mustvisit-conflict', mustvisitConflict, 'as-mended'],
  ['unwinnable', unwinnable, 'as-mended'],
  ['undecided', undecided, 'as-written'],
  ['soft-lock', softLock, 'both'],
  ['dead-end', deadEnd, 'both'],
  ['locked-out-room', lockedOutRoom, 'both'],
  ['unobtainable-item', unobtainableItem, 'both'],
  ['partly-checked', partlyChecked, 'as-written'],
  ['ignored-exits', ignoredExits, 'as-written'],
  ['ignored-hidden', ignoredHidden, 'as-written'],
  ['mismatched-return', mismatchedReturn, 'as-mended'],
  ['one-way-exit', oneWayExit, 'as-mended'],
  ['geometry', geometry, 'as-written'],
  ['description-exits', descriptionExits, 'as-written'],
  ['unused-item', unusedItem, 'as-written'],
  ['shadowed-command', shadowedCommand, 'as-written'],
];
