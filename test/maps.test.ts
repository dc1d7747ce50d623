import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapkit, ROOT } from './support/cli.js';

const FOLDER = join(ROOT, 'maps');
const MAPS = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));

// It has too many states for every soft-lock to be ruled out.
const PARTLY_CHECKED = 'tidewaiter.json';
const OPEN_SOFT_LOCKS = expect.objectContaining({
  rule: 'partly-checked',
  message: expect.stringContaining('it may have soft-locks that are not reported'),
});

test('every sample map is winnable and has no fault, even with --verbose', () => {
  const { stdout } = mapkit(['validate', '--verbose', '--format', 'json', ...MAPS], { cwd: FOLDER });
  const results = JSON.parse(stdout).files.map(({ file, verdict, diagnostics }) => [file, { verdict, diagnostics }]);
  expect(MAPS).toContain('lighthouse.json');
  expect(Object.fromEntries(results)).toEqual(
    Object.fromEntries(
      MAPS.map((file) => [
        file,
        { verdict: 'winnable', diagnostics: file === PARTLY_CHECKED ? [OPEN_SOFT_LOCKS] : [] },
      ]),
    ),
  );
});

test('nightmare.json is what its command writes', () => {
  const { stdout } = mapkit(['generate', 'hex', '--rooms', '1000', '--seed', '7']);
  expect(stdout).toBe(readFileSync(join(FOLDER, 'nightmare.json'), 'utf8'));
});
