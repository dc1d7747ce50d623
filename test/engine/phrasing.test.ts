import { expect, test } from 'vitest';
import { fullWorld, playing } from '../support/play.js';

const quay = fullWorld({
  drop: true,
  inventory: ['cloak', 'lamp'],
  eachTurn: [{ when: { lying: { cloak: 'start' } }, give: ['cloak'], message: 'Too muddy.' }],
  rooms: { start: { items: ['pattens', 'fish', 'rope', 'hook', 'box', 'barrel', 'sign', 'man', 'cat', 'wall'] } },
  items: {
    cloak: {
      uses: [
        { verb: 'hang', on: 'hook', message: 'Hung.' },
        { verb: 'remove', message: 'Off.' },
      ],
    },
    lamp: { description: 'Brass.', uses: [{ verb: 'turn', message: 'Turned.' }] },
    pattens: { uses: [{ verb: 'wear', message: 'Worn.' }] },
    fish: { title: 'fish and chips', uses: [{ verb: ['give', 'show'], on: 'cat', message: 'Purr.' }] },
    rope: { uses: [{ verb: 'throw', on: 'wall', message: 'It holds.' }] },
    hook: { holds: 'on', scenery: true },
    box: { holds: 'in', contents: ['iron key', 'brass key', 'ship'] },
    ship: { title: 'ship in a bottle' },
    barrel: { scenery: true, description: 'Oak.', uses: [{ verb: 'search', message: 'A hole.' }] },
    sign: { scenery: true, description: 'Tin.', uses: [{ verb: 'read', message: 'No fishing.' }] },
    man: { scenery: true, title: 'Mr Pike' },
    cat: { scenery: true },
    wall: { scenery: true, description: 'High.' },
  },
});
const said = (world, lines) => playing(world).type(...lines.split('; '));

test.each([
  ['take off lamp', "You can't take that off."],
  ['take off cloak', 'Off.'],
  ['take cloak off', 'Off.'],
  ['take off unicorn', "You don't see that here."],
  ['hang up cloak', '(on the hook)\nHung.'],
  ['hang cloak up on hook', 'Hung.'],
  ['hang up lamp', "You can't hang that up."],
  ['turn off lamp', "You can't turn that off."],
  ['put on pattens', 'Worn.'],
  ['Put the pattens ON', 'Worn.'],
  ['put on lamp', "You can't put that on."],
  ['look behind barrel', 'A hole.'],
  ['look over wall', 'High.'],
  ['take out ship', 'Taken: ship in a bottle.'],
  ['get in barrel', "You can't get in that."],
  ['put lamp under barrel', "You can't put that under the barrel."],
  ['throw rope over wall', 'It holds.'],
  ['x lamp; take it off', "You can't take that off."],

  ['read sign', 'No fishing.'],
  ['read lamp', 'Brass.'],
  ['search wall', 'High.'],
  ['read unicorn', "You don't see that here."],

  ['give lamp to man', 'You offer the lamp to Mr Pike, but nothing comes of it.'],
  ['give man the lamp', 'You offer the lamp to Mr Pike, but nothing comes of it.'],
  ['give fish to man', 'You offer the fish and chips to Mr Pike, but nothing comes of it.'],
  ['give man the fish', 'You offer the fish and chips to Mr Pike, but nothing comes of it.'],
  ['show lamp to cat', 'You show the lamp to the cat, but nothing comes of it.'],
  ['give wall to man', "You can't give that."],

  ['drop cloak', 'Too muddy.\nYou still have the cloak.'],
  ['drop all', 'Too muddy.\nYou still have the cloak.\nDropped: lamp.'],

  ['take rope and pattens', 'Taken: rope.\nTaken: pattens.'],
  ['get the rope, wall, and ship in a bottle', "Taken: rope.\nwall: You can't take that.\nTaken: ship in a bottle."],
  ['take fish and chips', 'Taken: fish and chips.'],
  ['take rope and unicorn', 'You don\'t see "unicorn" here.'],
  ['take rope and key', 'More than one thing here is called "key". Name it more exactly.'],
  ['take iron key and ship from box', 'Taken: iron key.\nTaken: ship in a bottle.'],
  ['take ship and rope from box', "You don't see the rope in the box."],
  ['take all but key, ship and fish', 'Taken: pattens.\nTaken: rope.'],
  ['take all from box except key', 'Taken: ship in a bottle.'],
  ['take all but key from box', 'Taken: ship in a bottle.'],
  ['take all but key and ship from box', 'You see nothing else to take in the box.'],
  ['drop all but cloak', 'Dropped: lamp.'],
  ['drop all but claok', 'You don\'t see "claok" here.'],
  ['drop all but cloak and lamp', 'You are carrying nothing else.'],
  ['put lamp and cloak in box', 'You put the lamp in the box.\nYou put the cloak in the box.'],
  ['put all but lamp on hook', 'You put the cloak on the hook.'],
  ['x lamp and rope', 'Name one thing at a time.'],
  ['wear pattens and cloak', 'Name one thing at a time.'],
])('%j says %j', (lines, text) => {
  expect(said(quay, lines)).toBe(text);
});

test('"read" examines in a map that has no such verb', () => {
  const world = fullWorld({ rooms: { start: { items: ['note'] } }, items: { note: { description: 'Gone out.' } } });
  expect(said(world, 'read note')).toBe('Gone out.');
});

test("a verb that is only in an item's `verbs` is refused for another item", () => {
  const world = fullWorld({
    rooms: { start: { items: ['note', 'lamp', 'troll'] } },
    items: { note: { verbs: ['read', 'give'], uses: [{ message: 'Used.' }] } },
  });
  expect(said(world, 'read lamp')).toBe("You can't read that.");
  expect(said(world, 'give lamp to troll')).toBe("You can't give that.");
});

test.each([
  ['Service lamp', 'the Service lamp'],
  ['Excalibur', 'Excalibur'],
  ["Tom's hat", "Tom's hat"],
  ['Your hat', 'Your hat'],
])('the title %j is %j within a sentence', (title, words) => {
  const items = { thing: { title }, shelf: { holds: 'on' } };
  const world = fullWorld({ drop: true, inventory: ['thing'], rooms: { start: { items: ['shelf'] } }, items });
  expect(said(world, 'put thing on shelf')).toBe(`You put ${words} on the shelf.`);
});
