import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseRuleFlag } from '../../src/cli/validate/settings.js';
import { readConfig } from '../../src/node/config.js';
import { folderWith, mapkit } from '../support/cli.js';
import { broken, warned } from './maps.js';

const configOf = (content) => readConfig(join(folderWith({ 'c.json': content }), 'c.json'));

test.each([
  [{}, [], 0],
  [{}, ['--strict'], 1],
  [{}, ['--max-warnings', '2'], 0],
  [{}, ['--max-warnings', '1'], 1],
  [{ maxWarnings: 1 }, [], 1],
  [{ strict: true }, ['--max-warnings', '2'], 0],
  [{ rules: { 'unknown-field': 'error' } }, [], 1],
  [{ rules: { 'unknown-field': 'error' } }, ['--rule', 'unknown-field=info', '--strict'], 0],
  [{ strict: true }, ['--config', '../lax.json'], 0],
  [{}, ['--config', 'missing.json'], 2],
])('two warnings under %j in a folder above, and %j, give status %i', (config, flags, status) => {
  const folder = folderWith({
    'mapkit.config.json': config,
    'lax.json': {},
    'maps/a.json': warned,
    'maps/b.json': warned,
  });
  expect(mapkit(['validate', '.', ...flags], { cwd: join(folder, 'maps') }).status).toBe(status);
});

test('ignore is for searches, and starts from the folder of the settings', () => {
  const files = {
    'mapkit.config.json': { ignore: ['maps/drafts'] },
    'maps/a.json': warned,
    'maps/drafts/b.json': broken,
  };
  const cwd = join(folderWith(files), 'maps');
  expect(mapkit(['validate', '.'], { cwd }).status).toBe(0);
  expect(mapkit(['validate', 'drafts/b.json'], { cwd }).status).toBe(1);
});

test('a file that could not be checked fails even with its rule off', () => {
  const result = mapkit(['validate', '-', '--rule', 'syntax=off'], { input: '{' });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('could not be checked') });
});

test('--rule adds up, and says what is wrong', () => {
  expect(parseRuleFlag('geometry=info, soft-lock=off', { 'soft-lock': 'error', schema: 'off' })).toEqual({
    geometry: 'info',
    'soft-lock': 'off',
    schema: 'off',
  });
  expect(() => parseRuleFlag('softlock=off')).toThrow('Did you mean "soft-lock"?');
  expect(() => parseRuleFlag('soft-lock=warn')).toThrow('"warn" is not a level.');
  expect(() => parseRuleFlag('soft-lock')).toThrow('Write it as in');
});

test.each([
  ['a byte-order mark', '\ufeff{ "strict": true }'],
  ['comments and a trailing comma', '// Ours.\r\n{ /* yes */ "strict": true, }\r\n'],
  ['UTF-16', Buffer.from('\ufeff{ "strict": true }', 'utf16le')],
])('settings may have %s', async (_, content) => {
  expect(await configOf(content)).toEqual({ strict: true });
});

test.each([
  ['{ "max-warnings": 1 }', ':1:3 There is no setting "max-warnings". Did you mean "maxWarnings"?'],
  ['{ "__proto__": {} }', 'There is no setting "__proto__".'],
  ['{ "rules": {\n "soft-lok": "off" } }', ':2:2 There is no rule "soft-lok". Did you mean "soft-lock"?'],
  ['{ "rules": { "geometry": 2 } }', ':1:26 "2" is not a level.'],
  ['{ "strict": "yes" }', '"strict" must be true or false.'],
  ['{ "budget": -1 }', '"budget" must be 0 or more.'],
  ['{ "ignore": ["a", 1] }', ':1:19 Each entry of "ignore" must be text in quotes.'],
  ['{ "version": 2 }', 'upgrade mapkit'],
  ['[]', 'The settings must be an object'],
  ['{ "strict": true "budget": 1 }', 'comma'],
  ['{ "strict": true, "strict": false }', 'twice'],
])('%s is refused', async (content, message) => {
  await expect(configOf(content)).rejects.toThrow(message);
});

test('endless nesting is refused', async () => {
  await expect(configOf('['.repeat(100_000))).rejects.toThrow(/nest|deep/);
});
