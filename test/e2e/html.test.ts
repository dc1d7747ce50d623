import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { folderWith, mapkit } from '../support/cli.js';
import { HOSTILE_NAMES, hostileMap, MARKED_MAP, REAL_MAP } from '../support/pictures.js';

const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Opens the page of a map. The test fails if the page has an error, shows a dialog or fetches anything. */
async function open(map, { flags = [], files = {}, device = {} } = {}) {
  const folder = folderWith({ 'map.json': map, ...files });
  expect(mapkit(['render', 'map.json', '-o', 'map.html', ...flags], { cwd: folder }).status).toBe(0);
  const url = pathToFileURL(join(folder, 'map.html')).href;
  const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

async function type(page, ...lines) {
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await page.keyboard.press('Enter');
  }
}

const wordsOnMap = async (page) => (await page.locator('#sheet text:visible').allTextContents()).sort();
const firstRoom = (page) => page.locator('[data-room="0"] .wall').boundingBox();

describe('the map', () => {
  test('it pans and zooms by mouse and by keys', async () => {
    const page = await open(MARKED_MAP);
    const fitted = await firstRoom(page);
    await page.mouse.move(fitted.x + 20, fitted.y + 20);
    await page.mouse.down();
    await page.mouse.move(fitted.x + 70, fitted.y + 20, { steps: 3 });
    await page.mouse.up();
    expect((await firstRoom(page)).x).toBeCloseTo(fitted.x + 50, 0);
    expect(await page.isVisible('#details')).toBe(false);
    await page.mouse.wheel(0, -200);
    await expect.poll(async () => (await firstRoom(page)).width).toBeGreaterThan(fitted.width * 1.3);
    await page.keyboard.press('0');
    await page.keyboard.press('ArrowDown');
    expect((await firstRoom(page)).y).toBeCloseTo(fitted.y - 90, 0);
    await page.keyboard.press('-');
    expect((await firstRoom(page)).width).toBeLessThan(fitted.width);
  });

  test('a room opens on a click, and its exits lead on', async () => {
    const page = await open(MARKED_MAP);
    await page.click('[data-room="0"]');
    expect(await page.innerText('#details')).toMatch(/Great Hall.*Banners hang.*brass key/s);
    await page.getByRole('button', { name: 'north → Study' }).click();
    expect(await page.innerText('#details h3')).toBe('Study');
    await page.keyboard.press('Escape');
    expect(await page.isVisible('#details')).toBe(false);
  });

  test('search looks in names, descriptions and items, from the keyboard', async () => {
    const page = await open(MARKED_MAP);
    await page.keyboard.press('/');
    await type(page, 'BRÄSS banners');
    expect(await page.textContent('#found')).toBe('1 room found');
    expect(await page.innerText('#details h3')).toBe('Great Hall');
    await page.fill('#search', 'dragon');
    expect(await page.locator('#results button, .match').count()).toBe(0);
  });

  test('a finding shows its help and its rooms', async () => {
    const page = await open(MARKED_MAP);
    await page.getByRole('button', { name: /"shed" cannot be reached/ }).click();
    expect(await page.innerText('#details')).toContain('unreachable-room');
    expect(await page.locator('.chosen .name').allTextContents()).toEqual(['Shed']);
  });
});

describe('the game', () => {
  test('the map follows the player, and shows only what has been seen', async () => {
    const page = await open(MARKED_MAP, { flags: ['--play'] });
    expect(await wordsOnMap(page)).toEqual(['Great Hall', 'Ground floor']);
    expect(await page.locator('#sheet .room:visible').count()).toBe(2);
    expect(await page.innerText('body')).not.toMatch(/Vault|Lawn|celar|can be won/);
    await type(page, 'take key');
    expect(await page.locator('#sheet .room:visible').count()).toBe(3);
    await type(page, 'n');
    const fills = await page
      .locator('#sheet .room:visible:not(.visited) .wall')
      .evaluateAll((walls) => walls.map((wall) => getComputedStyle(wall).fill));
    expect([fills.length, new Set(fills).size]).toEqual([2, 1]);
    await type(page, 'u');
    const [here, viewport] = await Promise.all(
      ['.here .wall', '#viewport'].map((part) => page.locator(part).boundingBox()),
    );
    expect(here.y + here.height / 2).toBeCloseTo(viewport.y + viewport.height / 2, 0);
    expect(await page.textContent('.here .name')).toBe('Attic');
    await page.check('#spoilers');
    expect(await wordsOnMap(page)).toContain('Lawn');
    await page.uncheck('#spoilers');
    await page.click('#restart');
    expect(await wordsOnMap(page)).toEqual(['Great Hall', 'Ground floor']);
  });

  test('it says what the command line says, riddle and all', async () => {
    const lines = ['take key', 'xyzzy', 'north', 'north', 'five', 'four'];
    const page = await open(MARKED_MAP);
    await page.click('#show-play');
    await type(page, ...lines);
    const cwd = folderWith({ 'map.json': MARKED_MAP });
    const { stdout } = mapkit(['play', 'map.json', '--jsonl'], { cwd, input: `${lines.join('\n')}\n` });
    const turns = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const wordsOf = (texts) => texts.join(' ').split(/\s+/);
    expect(turns.at(-1).status).toBe('won');
    expect(wordsOf(await page.locator('#log p:not(.typed)').allTextContents())).toEqual(
      wordsOf(turns.map(({ text }) => text)),
    );
  });

  test('a one-way exit to a deadly room looks like any other', async () => {
    const rooms = {
      start: { exits: { east: 'pit', west: 'yard' } },
      pit: { roomtype: 'lose' },
      yard: { exits: { east: 'start' } },
    };
    const page = await open({ mapkit: 1, sandbox: true, rooms }, { flags: ['--play'] });
    const widths = await page.locator('.link').evaluateAll((links) => links.map((link) => link.getBBox().width));
    expect(widths).toEqual([widths[0], widths[0]]);
    expect(await page.locator('#sheet .head:visible, [href="#lose-icon"]:visible').count()).toBe(0);
  });

  test('a bank travels with the page', async () => {
    const rooms = { start: { exits: { north: { to: 'out', puzzle: 'word' } } }, out: { roomtype: 'win' } };
    const map = { mapkit: 1, rooms, puzzles: { word: { kind: 'hangman', bank: 'words.txt' } } };
    const page = await open(map, { flags: ['--play'], files: { 'words.txt': 'ox\n' } });
    await type(page, 'n', 'o', 'x');
    expect(await page.locator('#log .won').count()).toBe(1);
  });

  test('on a phone it fits, plays by taps and zooms by pinching', async () => {
    const page = await open(MARKED_MAP, { flags: ['--play'], device: PHONE });
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([360, 700]);
    const before = await firstRoom(page);
    const touch = await page.context().newCDPSession(page);
    for (const [type, spread] of [
      ['touchStart', 30],
      ['touchMove', 45],
      ['touchMove', 60],
      ['touchEnd', 0],
    ]) {
      const touchPoints = spread === 0 ? [] : [-1, 1].map((side) => ({ x: 180 + side * spread, y: 150 }));
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect.poll(async () => (await firstRoom(page)).width).toBeCloseTo(2 * before.width, 0);
    for (const name of ['take brass key', 'down']) await page.getByRole('button', { name, exact: true }).tap();
    expect(await page.locator('#log .lost').count()).toBe(1);
  });
});

test("the map's text stays text", async () => {
  const page = await open(hostileMap());
  expect(await page.title()).toBe(HOSTILE_NAMES[1]);
  await page.click('[data-room="2"]');
  expect(await page.textContent('#details h3')).toBe(HOSTILE_NAMES[2]);
  await page.click('#show-play');
  await type(page, HOSTILE_NAMES[0]);
  expect(await page.locator('#log .description').allTextContents()).toEqual(HOSTILE_NAMES.slice(0, 2));
  expect(await page.locator('script').count()).toBe(2);
});

test('a real game is played by buttons and by typing, and nothing is given away', async () => {
  const page = await open(REAL_MAP, { flags: ['--play'] });
  const choices = () => page.locator('#choices button').allTextContents();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  expect(await choices()).toEqual(['down', 'take lamp', 'take iron key', 'use plinth', 'look']);
  await type(page, 'plugh', 'out');
  expect(await wordsOnMap(page)).toEqual(['Ground floor', 'nook', 'out', 'start']);
  await press('take iron key');
  await press('take lamp');
  await page.focus('#line');
  await type(page, 'turn key in gate', 'light lamp');
  expect(await page.innerText('#counters')).toBe('lamp oil 5');
  for (const name of ['down', 'drop iron key', 'take idol', 'up', 'put idol on plinth']) await press(name);
  expect(await choices()).toEqual(['play again']);
  expect(await page.locator('#log .won').count()).toBe(1);
});
