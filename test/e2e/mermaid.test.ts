// Flowcharts as the real Mermaid draws them, with its default settings.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { mapkit, ROOT } from '../support/cli.js';
import { HOSTILE_NAMES, hostileMap, MARKED_MAP } from '../support/pictures.js';

const MERMAID = join(ROOT, 'test/e2e/tools/node_modules/mermaid/dist/mermaid.min.js');
const SAMPLES = readdirSync(join(ROOT, 'maps')).filter((file) => file.endsWith('.json') && file !== 'nightmare.json');

let browser: Browser;
let page: Page;

beforeAll(async () => {
  if (!existsSync(MERMAID)) throw new Error('These tests need "npm ci --prefix test/e2e/tools".');
  browser = await launchBrowser();
  page = await browser.newPage({ offline: true });
  await page.addScriptTag({ path: MERMAID });
});

afterAll(() => browser?.close());

const chartOf = (map) => mapkit(['render', '-', '--format', 'mermaid'], { input: JSON.stringify(map) });
const squeezed = (text) => text.replace(/[\s\u2060]/g, '');

/** The words of each box that Mermaid draws. */
function drawn(chart) {
  return page.evaluate(async (text) => {
    document.body.innerHTML = (await window.mermaid.render(`chart${text.length}`, text)).svg;
    return [...document.querySelectorAll('.node')].map((node) => node.textContent);
  }, chart);
}

/** A ring of 70 rooms whose titles make the chart longer by so many characters. An "&" takes four. */
function paddedChart(padding) {
  const rooms = {};
  for (let at = 0; at < 70; at++) {
    const share = Math.floor((padding + at) / 70);
    const title = `${at} ${'&'.repeat(Math.floor(share / 4))}${'x'.repeat(1 + (share % 4))}`;
    rooms[`r${at}`] = { title, description: 'A room.', exits: { onwards: `r${(at + 1) % 70}` } };
  }
  return chartOf({ mapkit: 1, sandbox: true, start: 'r0', rooms });
}

test.each(SAMPLES)('%s has a box for each room, and the legend', async (file) => {
  const path = join('maps', file);
  const [{ rooms }] = JSON.parse(mapkit(['validate', path, '--format', 'json']).stdout).files;
  const { stdout, stderr } = mapkit(['render', path, '--format', 'mermaid']);
  expect([(await drawn(stdout)).length, stderr]).toEqual([rooms + 1, '']);
});

test('marks, items, findings and undefined rooms are drawn', async () => {
  expect((await drawn(chartOf(MARKED_MAP).stdout)).map(squeezed)).toEqual(
    expect.arrayContaining(['Great Hall (start) ◆ brass key, wand error 1', 'celar (no such room)'].map(squeezed)),
  );
});

test('names that look like markup stay text', async () => {
  const words = squeezed((await drawn(chartOf(hostileMap()).stdout)).join());
  for (const name of HOSTILE_NAMES.slice(0, 5)) expect(words).toContain(squeezed(name));
});

test('the note on length comes exactly when Mermaid refuses', async () => {
  const spare = 50_000 - paddedChart(0).stdout.length;
  const [fits, tooLong] = [paddedChart(spare), paddedChart(spare + 1)];
  expect([fits.stdout.length, fits.stderr, (await drawn(fits.stdout)).length]).toEqual([50_000, '', 71]);
  expect(tooLong.stderr).toContain('has 50,001 characters');
  await expect(drawn(tooLong.stdout)).rejects.toThrow(/maxTextSize/);
});

test('a puzzle chart has a box for each step, with its marks', async () => {
  const draw = (format) => mapkit(['render', 'maps/cloak.json', '--view', 'puzzles', '--format', format]).stdout;
  const boxes = (await drawn(draw('mermaid'))).map(squeezed);
  const { steps } = JSON.parse(draw('json'));
  expect(boxes).toHaveLength(steps.length + 1);
  for (const { label } of steps) expect(boxes.some((box) => box.startsWith(squeezed(label)))).toBe(true);
  expect(boxes.filter((box) => box.endsWith('canbefatal'))).toHaveLength(steps.filter(({ fatal }) => fatal).length);
});
