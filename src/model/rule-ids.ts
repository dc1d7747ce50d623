export type Severity = 'error' | 'warning' | 'info';
export type Level = Severity | 'off';

/**
 * The `meta` of each rule in validate/rules/, copied here by `npm run rules`: readers report findings by id, and may
 * not import validate/.
 */
// biome-ignore format: written by a script
export const RULES = {
  'syntax': { severity: 'error', summary: 'The text cannot be parsed.' },
  'limit': { severity: 'error', summary: 'The file is past a limit of size or nesting.' },
  'not-read': { severity: 'error', summary: 'The file is in a language or style that mapkit does not read.' },
  'schema': { severity: 'error', summary: 'A field is missing, or has a wrong type or value.' },
  'conflicting-fields': { severity: 'error', summary: 'Two fields contradict each other.' },
  'duplicate-key': { severity: 'error', summary: 'A room, exit or field is written twice.' },
  'missing-start': { severity: 'error', summary: 'The map has no start room.' },
  'crash': { severity: 'error', summary: 'A Python game stops with an error on a move that a player will make.' },
  'dangling-exit': { severity: 'error', summary: 'An exit leads to a room that is not defined.' },
  'unknown-reference': { severity: 'error', summary: 'An item, room, flag, counter, puzzle or bank is named but does not exist.' },
  'duplicate-item': { severity: 'error', summary: 'An item starts in two places.' },
  'invalid-holder': { severity: 'error', summary: 'A holder does not lie in one room for good, or lacks "holds".' },
  'invalid-puzzle': { severity: 'error', summary: 'A puzzle cannot be played or passed.' },
  'unreachable-room': { severity: 'error', summary: 'No chain of exits leads to a room from the start.' },
  'no-win-room': { severity: 'error', summary: 'The map has no way to win.' },
  'mustvisit-unreachable': { severity: 'error', summary: 'A required room cannot be reached.' },
  'mustvisit-ends-game': { severity: 'error', summary: 'A required room ends the game.' },
  'mustvisit-dead-end': { severity: 'error', summary: 'No win room can be reached from a required room.' },
  'mustvisit-conflict': { severity: 'error', summary: 'Two required rooms cannot be visited in one play.' },
  'unwinnable': { severity: 'error', summary: 'No sequence of commands wins the game.' },
  'expectation': { severity: 'error', summary: 'Something listed in "expect" is not true of the game.' },
  'undecided': { severity: 'error', summary: 'The budget ran out before there was a verdict.' },
  'not-modelled': { severity: 'warning', summary: 'The verdict hangs on a part of a foreign file that was not understood.' },
  'soft-lock': { severity: 'warning', summary: 'A command can leave the player alive but unable to win.' },
  'dead-end': { severity: 'warning', summary: 'In a map with nothing to win, an exit leads into a trap.' },
  'locked-out-room': { severity: 'warning', summary: 'Exits lead to a room, but no play gets there.' },
  'unobtainable-item': { severity: 'warning', summary: 'No play gets hold of an item.' },
  'never-applies': { severity: 'warning', summary: 'The condition of an exit, use, variant or event holds in no play.' },
  'unset-variable': { severity: 'warning', summary: 'A story reads a variable that it never sets.' },
  'partly-checked': { severity: 'warning', summary: 'There is a verdict, but the budget left other questions open.' },
  'unknown-field': { severity: 'warning', summary: 'A field means nothing to mapkit.' },
  'not-portable': { severity: 'warning', summary: 'A strict JSON reader would refuse this classic map.' },
  'ignored-exits': { severity: 'warning', summary: 'A room that ends the game has exits.' },
  'ignored-hidden': { severity: 'warning', summary: 'An exit or item is hidden, but has no condition.' },
  'mismatched-return': { severity: 'warning', summary: 'The way back is not the opposite direction.' },
  'one-way-exit': { severity: 'info', summary: 'An exit has no way back.' },
  'geometry': { severity: 'info', summary: 'The directions of some exits fit no grid.' },
  'description-exits': { severity: 'info', summary: 'A description names a direction that has no exit.' },
  'unused-item': { severity: 'info', summary: 'Nothing needs or uses an item.' },
  'unused-counter': { severity: 'info', summary: 'Nothing shows or tests a counter.' },
  'shadowed-command': { severity: 'info', summary: 'An exit has the name of a built-in command.' },
} as const satisfies Record<string, { severity: Severity; summary: string }>;

export type RuleId = keyof typeof RULES;

export function isRuleId(id: string): id is RuleId {
  return Object.hasOwn(RULES, id);
}
