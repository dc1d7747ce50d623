import type { Rule } from '../rule.js';
import { conflictingFields } from './conflicting-fields.js';
import { crash } from './crash.js';
import { danglingExit } from './dangling-exit.js';
import { deadEnd } from './dead-end.js';
import { descriptionExits } from './description-exits.js';
import { duplicateItem } from './duplicate-item.js';
import { duplicateKey } from './duplicate-key.js';
import { expectation } from './expectation.js';
import { geometry } from './geometry.js';
import { ignoredExits } from './ignored-exits.js';
import { ignoredHidden } from './ignored-hidden.js';
import { invalidHolder } from './invalid-holder.js';
import { invalidPuzzle } from './invalid-puzzle.js';
import { limit } from './limit.js';
import { lockedOutRoom } from './locked-out-room.js';
import { mismatchedReturn } from './mismatched-return.js';
import { missingStart } from './missing-start.js';
import { mustvisitConflict } from './mustvisit-conflict.js';
import { mustvisitDeadEnd } from './mustvisit-dead-end.js';
import { mustvisitEndsGame } from './mustvisit-ends-game.js';
import { mustvisitUnreachable } from './mustvisit-unreachable.js';
import { neverApplies } from './never-applies.js';
import { noWinRoom } from './no-win-room.js';
import { notModelled } from './not-modelled.js';
import { notPortable } from './not-portable.js';
import { notRead } from './not-read.js';
import { oneWayExit } from './one-way-exit.js';
import { partlyChecked } from './partly-checked.js';
import { schema } from './schema.js';
import { shadowedCommand } from './shadowed-command.js';
import { softLock } from './soft-lock.js';
import { syntax } from './syntax.js';
import { undecided } from './undecided.js';
import { unknownField } from './unknown-field.js';
import { unknownReference } from './unknown-reference.js';
import { unobtainableItem } from './unobtainable-item.js';
import { unreachableRoom } from './unreachable-room.js';
import { unsetVariable } from './unset-variable.js';
import { unusedCounter } from './unused-counter.js';
import { unusedItem } from './unused-item.js';
import { unwinnable } from './unwinnable.js';

/** In the order that users see them listed, which also settles ties. After a change, run `npm run rules`. */
export const ALL_RULES: readonly Rule[] = [
  syntax,
  limit,
  notRead,
  schema,
  conflictingFields,
  duplicateKey,
  missingStart,
  crash,
  danglingExit,
  unknownReference,
  duplicateItem,
  invalidHolder,
  invalidPuzzle,
  unreachableRoom,
  noWinRoom,
  mustvisitUnreachable,
  mustvisitEndsGame,
  mustvisitDeadEnd,
  mustvisitConflict,
  unwinnable,
  expectation,
  undecided,
  notModelled,
  softLock,
  deadEnd,
  lockedOutRoom,
  unobtainableItem,
  neverApplies,
  unsetVariable,
  partlyChecked,
  unknownField,
  notPortable,
  ignoredExits,
  ignoredHidden,
  mismatchedReturn,
  oneWayExit,
  geometry,
  descriptionExits,
  unusedItem,
  unusedCounter,
  shadowedCommand,
];
