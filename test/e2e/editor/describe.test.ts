import { expect, test } from 'vitest';
import { CLASSIC_STARTER } from '../../../src/edit/starter.js';
import { parseJsonText } from '../../../src/formats/json/forgiving.js';
import { accessibilityFaults } from '../../support/accessibility.js';
import { describing } from '../../support/describe.js';
import { eventually, openEditor } from '../../support/editor.js';

test('a game with a lock, a container and a counter is made without JSON', async () => {
  const { page, verdict, saved } = await openEditor();
  const { panel, press, group, pick, add, goTo, addExit } = describing(page);
  await panel.getByLabel('Title', { exact: true }).fill('The Vault');
  await goTo('start');
  await panel.getByLabel('Description', { exact: true }).pressSequentially('A hall.');
  await press('Add an exit');
  await panel.getByLabel('The player types').fill('east');
  await panel.getByLabel('Leads to').fill('study');
  await press('Add the exit');
  await addExit('north', 'vault');
  await goTo('vault');
  await addExit('up', 'roof');
  await goTo('roof');
  await panel.getByLabel('Entering this room').selectOption('Wins the game');
  await eventually(verdict).toMatch(/Winnable in 2 moves/);

  await goTo('study');
  await pick('Items here', 'chest');
  await press('chest');
  await panel.getByLabel('Holds other items').selectOption('Inside, like a chest');
  await press('Shut until the player opens it');
  await add(group('Use 1'), 'an effect', 'Change a counter', 'score');
  await group('Use 1').getByLabel('Number').fill('5');
  expect(await accessibilityFaults(page)).toEqual([]);

  await goTo('start');
  await press('north to vault');
  const unlocked = await saved();
  await press('Lock with a new key');
  await eventually(verdict).toMatch(/Winnable in 3 moves/);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await saved()).toEqual(unlocked);
  await page.keyboard.press('ControlOrMeta+y');
  await pick('“vault key” starts in', 'chest');
  await add(panel, 'a condition', 'A counter has a value', 'score');
  await eventually(verdict).toMatch(/Winnable in 6 moves/);

  await goTo('score');
  await panel.getByLabel('Highest value').fill('');
  await panel.getByLabel('Shown to the player').check();
  await press('Rename this counter');
  await page.keyboard.type('points');
  await page.keyboard.press('Enter');
  await press('Delete this counter');
  expect(await page.getByRole('dialog').innerText()).toContain('named by exit "north" of "start" and item "chest"');
  await page.keyboard.press('Escape');
  await press('Game');
  await page.emulateMedia({ colorScheme: 'dark' });
  await panel.getByLabel('Find or add an item').pressSequentially('ch');
  expect(await accessibilityFaults(page)).toEqual([]);

  const lock = { when: { items: ['vault key'] }, blocked: 'The door is locked.' };
  const { rooms, ...rest } = await saved();
  expect(rooms.start).toEqual({
    description: 'A hall.',
    exits: {
      east: 'study',
      north: { to: 'vault', ...lock, when: { ...lock.when, counters: { points: { atLeast: 1 } } } },
    },
  });
  expect(rooms.vault.exits).toEqual({ south: { to: 'start', ...lock }, up: 'roof' });
  expect(rest).toEqual({
    mapkit: 1,
    title: 'The Vault',
    counters: { points: { max: 100, show: true } },
    items: {
      chest: {
        holds: 'in',
        contents: ['vault key'],
        open: { flags: ['chest open'] },
        uses: [{ verb: 'open', set: ['chest open'], message: 'It is open now.', add: { points: 5 } }],
      },
    },
  });
});

const DRAFT = `{
  "mapkit": 1,
  "rooms": {
    "start": {
      "title": 7, // to do
      "music": "rain.ogg",
      "items": ["lamp", "rope"],
      "exits": { "north": "yard" /* muddy */ }
    },
    "yard": { "roomtype": "win" }
  }
}
`;

test('by keyboard: what is unfinished is not written, and what is odd is not lost', async () => {
  const { page, notices, savedText } = await openEditor(DRAFT);
  const saved = async () => parseJsonText(await savedText()).value;
  const { panel, press, group, pick, add, goTo } = describing(page);
  const focused = () => page.locator(':focus').evaluate((element) => element.ariaLabel ?? element.textContent);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await goTo('start');
  expect(await panel.innerText()).toMatch(/“Title” should be text. The file has 7.*“music” is not a field/s);
  await press('More');
  await press('Add a hazard');
  await panel.getByLabel('On losing, the player reads').fill('You slip.');
  expect(await group('Hazard').last().innerText()).toContain('Not saved until it has “The player loses unless”.');
  expect(await savedText()).toBe(DRAFT);
  await add(panel, 'a condition', 'The player carries an item', 'rope');
  expect((await saved()).rooms.start.hazard).toEqual({ message: 'You slip.', unless: { items: ['rope'] } });
  await press('Remove hazard');
  expect(await savedText()).toBe(DRAFT);

  await press('Add a description');
  await panel.getByLabel('The player reads', { exact: true }).fill('It is dark.');
  await press('north to yard');
  await eventually(notices).toContain('was not saved, since it still needed “While”');
  expect(await focused()).toBe('Exit north');
  await panel.getByLabel('Leads to').focus();
  await keys('Tab', 'Enter', 'Tab', 'Enter');
  expect(await focused()).toBe('Item');
  expect(await savedText()).toBe(DRAFT);
  await keys('l', 'Enter', 'Shift+Tab', 'ArrowDown');
  await add(panel, 'a condition', 'Any one of several…');
  await add(group('Option 1'), 'a condition', 'A flag is set', 'dry');
  await add(group('Option 2'), 'a condition', 'Enough of several…');
  await add(
    group('Option 2').first().getByRole('group', { name: 'Option 1' }),
    'a condition',
    'An item lies somewhere',
    'rope',
  );
  await pick('Place', 'yard');
  const when = {
    not: { items: ['lamp'] },
    any: [{ flags: ['dry'] }, { atLeast: { count: 1, of: [{ lying: { rope: 'yard' } }] } }],
  };
  expect((await saved()).rooms.start.exits.north).toEqual({ to: 'yard', when });
  expect(await accessibilityFaults(page)).toEqual([]);
  await panel.getByRole('button', { name: 'Remove condition 1' }).first().press('Enter');
  await panel.getByRole('button', { name: 'Remove condition 1' }).last().press('Enter');
  expect(await focused()).toBe('Add a condition');
  expect(await savedText()).toBe(DRAFT);

  await press('Add an alternative');
  expect(await savedText()).toBe(DRAFT);
  await page.keyboard.type('start\n');
  await press('Move alternative 2 up');
  expect((await saved()).rooms.start.exits.north).toEqual([{ to: 'start' }, { to: 'yard' }]);
  await press('Remove alternative 1');
  expect(await savedText()).toBe(DRAFT);

  await press('More');
  await pick('Puzzle to solve first', 'sphinx');
  await press('Edit the puzzle');
  await panel.getByLabel('Kind of puzzle').selectOption('Quiz');
  await press('Explain the fields');
  await panel.getByLabel('Questions asked').fill('0');
  expect(await panel.innerText()).toMatch(/Type a whole number from 1.*How many different questions are asked/s);
  expect((await saved()).puzzles.sphinx).toMatchObject({ kind: 'quiz', count: 1 });
});

test('a classic map stays classic until a change needs more', async () => {
  const { page, button, saved, savedText } = await openEditor(CLASSIC_STARTER);
  const { panel, press, goTo } = describing(page);
  await goTo('study');
  await panel.getByLabel('Must be visited before winning').uncheck();
  expect(await savedText()).toBe(CLASSIC_STARTER.replace('"mustvisit": true', '"mustvisit": false'));
  await press('west to start');
  await press('Lock with a new key');
  await button('Make it a full map').click();
  const { rooms } = await saved();
  expect(rooms.start.items).toEqual(['study key']);
  expect([rooms.start.exits.east.when, rooms.study.exits.west.when]).toEqual(Array(2).fill({ items: ['study key'] }));
});

test('nothing that is typed is lost, cut short or moved from its comment', async () => {
  const { page, button, savedText, replaceText, tab, saveState } = await openEditor(CLASSIC_STARTER);
  const { panel, press, pick, goTo } = describing(page);
  const title = panel.getByLabel('Title', { exact: true });
  await title.pressSequentially('The old mill\n');
  expect([await title.inputValue(), await saveState()]).toEqual(['The old mill', 'Not saved']);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Make it a full map').click();
  expect(await savedText()).toContain('"title": "The old mill"');

  const mapWith = (...ways) =>
    `{ "mapkit": 1, "counters": { "oil": { "max": 25 } }, "rooms": { "a": {}, "b": {}, "start": { "exits": { "go": [\n${ways.join(',\n')}\n] } } } }`;
  const ways = ['a', 'b', 'start'].map((to) => `// To ${to}.\n{ "to": "${to}" }`);
  await replaceText(mapWith(...ways));
  await tab('Describe');
  await goTo('oil');
  const highest = panel.getByLabel('Highest value');
  await highest.selectText();
  await highest.pressSequentially('99999999999999');
  await highest.blur();
  expect(await panel.innerText()).toContain('This one is not saved.');
  expect(await savedText()).toBe(mapWith(...ways));

  await goTo('start');
  await press('go to a or b or start');
  await press('Add an alternative');
  const added = panel.getByRole('group', { name: /^Alternative/ }).last();
  await added.getByRole('button', { name: 'Add a condition' }).first().click();
  await press('A flag is set');
  await press('Move alternative 2 up');
  expect(await savedText()).toBe(mapWith(ways[1], ways[0], ways[2]));
  await press('Remove alternative 1');
  await press('Remove alternative 1');
  await pick('Flag', 'lit');
  expect(parseJsonText(await savedText()).value.rooms.start.exits.go).toEqual([
    { to: 'start' },
    { when: { flags: ['lit'] } },
  ]);
});
