import { expect, test } from 'vitest';
import { accessibilityFaults } from '../../support/accessibility.js';
import { eventually, openEditor } from '../../support/editor.js';

const MARKUP = '<img src=x id=made>';

const MANOR = {
  mapkit: 1,
  title: 'The Manor',
  start: 'hall',
  rooms: {
    hall: {
      description: 'A dusty hall.',
      exits: { north: { to: 'garden', when: { items: ['key'] }, blocked: 'It is locked.' }, east: 'study' },
    },
    study: { description: 'Books.', items: ['key'], exits: { west: 'hall', east: 'pit', south: 'celar' } },
    pit: { title: MARKUP, description: 'No way up.', exits: {} },
    cellar: { description: 'Damp.', exits: { north: 'study' } },
    garden: { description: 'Sunshine.', roomtype: 'win' },
  },
  items: { key: { title: 'brass key', description: 'Heavy.' } },
};

const STORY = `:: StoryData
{ "format": "SugarCube", "start": "Gate" }

:: Gate
A gate. [[Go in|Yard]]

:: Yard
A yard. [[Open the door|Home]] [[Go back|Gate]]

:: Home [win]
You are home. The End.
`;

const textOf = (page, selector: string) => async () => (await page.locator(selector).allInnerTexts()).join();
const outlookOf = (page) => textOf(page, '[aria-label="Outlook"][aria-busy="false"]');
const playerRoom = (page) => page.locator('.canvas-player');

test('the walkthrough and a finding are stepped through by keyboard, and a fix is applied', async () => {
  const { page, button, verdict, saved, tab } = await openEditor(MANOR);
  const state = textOf(page, '.prove-state');
  const step = textOf(page, '.prove-steps [aria-selected="true"]');
  await eventually(verdict).toBe('Winnable in 4 moves, but you can get stuck');
  await page.getByRole('status', { name: 'Verdict' }).getByRole('button').press('Enter');
  await eventually(state).toMatch(/hall\s+Carrying\s+nothing/i);
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  expect(await step()).toMatch(/2\s+take (brass )?key/);
  expect(await state()).toMatch(/study\s+Carrying\s+brass key/i);
  await eventually(() => page.locator('.way.is-walked').count()).toBe(1);
  expect(await page.locator('.way.is-ahead').count()).toBe(1);
  await button('To the end').click();
  expect(await state()).toMatch(/garden/i);

  await page.getByRole('button', { name: /error.*"celar"/ }).click();
  expect(await textOf(page, '.prove-fix')()).toMatch(/^Change .*"cellar".*is what you meant/s);
  expect(await page.locator('.way.is-walked').count()).toBe(0);
  await button('Fix it').click();
  expect((await saved()).rooms.study.exits.south).toBe('cellar');
  await eventually(() => page.getByRole('button', { name: /"celar"/ }).count()).toBe(0);

  await page.getByRole('button', { name: /can make the game unwinnable/ }).click();
  await eventually(state).toContain(MARKUP);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Step back').click();
  await button('Play from here').click();
  await eventually(outlookOf(page)).toMatch(/Can still be won, in 3 moves/);
  await page.keyboard.type('east\n');
  await eventually(outlookOf(page)).toMatch(/Cannot be won from here\s+\S/);
  expect(await page.locator('#made').count()).toBe(0);
  await tab('Findings');
  await eventually(state).toContain(MARKUP);
});

test('the chart and the heat map follow edits, and no old verdict or fix is offered meanwhile', async () => {
  const { page, button, verdict, replaceText, tab } = await openEditor(MANOR);
  await button('Puzzle chart').click();
  await page.getByRole('img', { name: /A chart of \d steps/ }).waitFor();
  await button('As text').click();
  const chart = textOf(page, '.prove-chart-sheet[aria-busy="false"]');
  expect(await chart()).toContain('brass key');
  await replaceText(JSON.stringify(MANOR).replace('brass key', 'iron key'));
  await eventually(chart).toContain('iron key');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('As text').press('Escape');
  expect(await button('Puzzle chart').evaluate((own) => own === document.activeElement)).toBe(true);

  await button('Heat map').click();
  const outcome = textOf(page, '.prove-outcome[aria-busy="false"]');
  await eventually(outcome).toMatch(/[1-9]\d* won.*had no move left/s);
  expect(await page.locator('.room.heat0').count()).toBe(1);
  await replaceText(JSON.stringify(MANOR).replace('"items":["key"],"exits"', '"exits"'));
  await eventually(outcome).toMatch(/\s0 won/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Close the heat map').click();
  expect(await page.locator('.room.heated').count()).toBe(0);

  await eventually(verdict).toBe('Cannot be won');
  await tab('Findings');
  await page.getByRole('button', { name: /error.*"celar"/ }).click();
  // In one task, so that no proof can come between the edit and the look.
  const meanwhile = await button('Undo').evaluate(async (undo: HTMLElement) => {
    undo.click();
    await Promise.resolve();
    const isBusy = document.querySelector('.verdict')!.ariaBusy;
    return [isBusy, document.querySelector<HTMLButtonElement>('.prove-fix button')!.disabled];
  });
  expect(meanwhile).toEqual(['true', true]);
});

test('a game goes on while the map is edited, and can begin in any room', async () => {
  const { page, tab, button, replaceText } = await openEditor(MANOR);
  const [outlook, log] = [outlookOf(page), textOf(page, '.play .log')];
  const type = async (line: string) => {
    await page.getByRole('textbox', { name: 'Command' }).fill(line);
    await page.keyboard.press('Enter');
  };
  await tab('Play');
  await eventually(outlook).toMatch(/Can still be won, in 4 moves/);
  await page.getByRole('group', { name: 'Things to try' }).getByRole('button', { name: 'east' }).click();
  await type('take key');
  await eventually(outlook).toMatch(/in 2 moves/);
  expect(await playerRoom(page).count()).toBe(1);

  const edited = JSON.stringify(MANOR).replaceAll('study', 'library').replaceAll('"key"', '"latchkey"');
  await replaceText(edited.replace('Books.', 'Scrolls.'));
  await tab('Play');
  await eventually(log).toMatch(/The map has changed.*Scrolls\./s);
  await eventually(outlook).toMatch(/in 2 moves/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await type('west');
  await type('north');
  await eventually(outlook).toMatch(/You have won/);

  await button('From a room…').click();
  await page.getByRole('combobox', { name: 'Room', exact: true }).selectOption('cellar');
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).press('Enter');
  await eventually(outlook).toMatch(/in 4 moves/);
  await page.keyboard.type('north\n');
  await eventually(log).toMatch(/Damp\..*Scrolls\./s);
  await button('Restart').click();
  await button('Start again').click();
  await eventually(log).toMatch(/^The Manor/);
  await button('End game').click();
  expect(await playerRoom(page).count()).toBe(0);
  await page.keyboard.press('Enter');
  await eventually(log).toMatch(/^The Manor/);
});

test('a Twine story is walked through and played', async () => {
  const { page, button, verdict } = await openEditor(STORY, { name: 'story.twee' });
  await eventually(verdict).toBe('Winnable in 2 clicks');
  await page.getByRole('status', { name: 'Verdict' }).click();
  await page.getByRole('option', { name: /Go in/ }).click();
  await button('Play from here').click();
  await eventually(outlookOf(page)).toMatch(/Can still be won/);
  await button('Open the door').click();
  await eventually(outlookOf(page)).toMatch(/You have won/);
});

test('what a story leaves open is named in the verdict, and promised neither there nor in play', async () => {
  const story = STORY.replace('[[Open the door|Home]]', '<<if setup.isLucky()>>[[Open the door|Home]]<</if>>');
  const { page, verdict, tab } = await openEditor(story, { name: 'story.twee' });
  await eventually(verdict).toMatch(/^Not known: winnable if .*line 8/);
  await tab('Play');
  await eventually(outlookOf(page)).toMatch(/Can still be won, if/);
});

test('thousands of findings are listed a page at a time, and can be searched', async () => {
  const exits = Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`door${at}`, `nowhere${at}`]));
  const { page, tab } = await openEditor({ ...MANOR, rooms: { ...MANOR.rooms, pit: { description: '', exits } } });
  await tab('Findings');
  const entries = page.locator('li.prove-entry');
  await eventually(() => entries.count()).toBe(50);
  await page.getByRole('button', { name: /Show more \(2,9\d\d left\)/ }).click();
  expect(await entries.count()).toBe(100);
  await page.getByRole('searchbox', { name: 'Search the findings' }).fill('nowhere2999');
  expect(await entries.count()).toBe(1);
});

test('in play the items are drawn where they lie, and the list of floors covers no room', async () => {
  const ids = ['start', 'b', 'c', 'd', 'e', 'f'];
  const rooms = Object.fromEntries(ids.map((id, at) => [id, { exits: { east: ids[at + 1], west: ids[at - 1] } }]));
  rooms.start = { items: ['lamp'], exits: { east: 'b', up: 'loft' } };
  const { page, tab } = await openEditor({ mapkit: 1, drop: true, rooms: { ...rooms, loft: { roomtype: 'win' } } });
  const withLamp = () => page.locator('.canvas .room:has(.items) .name').allTextContents();
  const floors = await page.getByRole('navigation', { name: 'Floors' }).boundingBox();
  expect((await page.locator('.canvas .room.start').boundingBox()).x).toBeGreaterThan(floors.x + floors.width);
  await tab('Play');
  const command = page.getByRole('tabpanel', { name: 'Play' }).getByRole('textbox');
  await command.pressSequentially('take lamp\n');
  await eventually(withLamp).toEqual([]);
  await command.pressSequentially('east\ndrop lamp\n');
  await eventually(withLamp).toEqual(['b']);

  await tab('Describe');
  await eventually(withLamp).toEqual(['start']);
});
