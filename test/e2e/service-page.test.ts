import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { hangmanMap, serve, serviceFolder } from '../support/service.js';

test('a student registers on the page, plays, and is on the leaderboard', async () => {
  const title = '</title><script>alert(1)</script> <b>& "Co"';
  const server = await serve(serviceFolder({ 'map.json': hangmanMap(['ab'], { title }) }));
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.url);
  expect([await page.title(), await page.textContent('h1')]).toEqual([title, title]);
  // The style and the script must both get past the page's own security policy.
  expect(await page.evaluate(() => getComputedStyle(document.body).maxWidth)).not.toBe('none');

  await page.getByLabel('Email address').fill('ada+class@example.org');
  await page.getByRole('button').click();
  await page.getByText('You are Player 1').waitFor();
  await page.getByRole('button').click();
  await page.getByText('already has a token').waitFor();
  const [token] = (await page.textContent('#answer')).match(/[0-9a-f]{32}/);

  await server.play(token, 'ab');
  await page.reload();
  expect(await page.innerText('#leaderboard')).toMatch(/Player 1\s+100\.0%\s+1/);
  expect(await page.content()).not.toMatch(new RegExp(`${token}|example\\.org`));
});
