import { expect, test } from 'vitest';
import { moveFormOf, spell, takeFormOf } from '../../../src/program/guided/forms.js';
import { RoomFinder } from '../../../src/program/guided/room-finder.js';

test.each([
  ['go North', 'south', 'go South'],
  ['go North', 's', 'go South'],
  ['n', 'South', 's'],
  ['N', 'south', 'S'],
  ['walk north now', 'UP', 'walk up now'],
  ['gehe {exit}', 'Norden', 'gehe Norden'],
  ['move', 'West', 'move West'],
  ['go', 'go west', 'go west'],
])('--move %j spells the exit %j as %j', (form, exit, line) => {
  expect(spell(moveFormOf(form), exit)).toBe(line);
});

test.each([
  ['get {item}', 'get Rye flour'],
  ['get', 'get Rye flour'],
  ['pick item up', 'pick rye flour up'],
  ['get Item', 'get Rye Flour'],
])('--take %j spells a pickup as %j', (form, line) => {
  expect(spell(takeFormOf(form), 'Rye flour')).toBe(line);
});

const ROOMS = [
  { id: 'hall', title: 'Hall', descriptions: [] },
  { id: 'great_hall', title: 'great_hall', descriptions: [] },
  { id: 'cellar', title: 'The Cellar', descriptions: [] },
  { id: '7', title: '7', descriptions: ['Cold water drips\nfrom the roof.'] },
];

test.each([
  ['You are in the Great Hall.', 'hall', 'great_hall'],
  ['== GREAT HALL ==', 'great_hall', 'great_hall'],
  ['You are in the Hall\nDown: Cellar', 'cellar', 'hall'],
  ['You leave the Hall for the cellar.', 'cellar', 'cellar'],
  ['You are in the cellar steps.', 'hall', undefined],
  ['Cold water drips from the roof.', '7', '7'],
  ['Moves: 7', '7', undefined],
])('%j, when %j is expected, puts the player in %j', (reply, expected, room) => {
  expect(new RoomFinder(ROOMS).find(reply, expected)).toBe(room);
});
