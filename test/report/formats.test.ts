import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { beforeEach, expect, test, vi } from 'vitest';
import { REPORT_FORMATS } from '../../src/report/formats.js';
import { folderWith } from '../support/cli.js';
import { diagnosticOf, fileOf, printed } from './reports.js';

const ODD = '::error::a\n::warning::b\r\x1b[2J\x9b\0 ##[error]c %0A <&"]]> \ufffe\ud800\u2028';
const odd = fileOf(
  [diagnosticOf({ message: ODD, help: ODD, pointer: ODD, moves: [ODD], rooms: [ODD], endColumn: 99 })],
  {
    file: ODD,
    notes: [ODD],
  },
);
const warning = diagnosticOf({ rule: 'soft-lock', severity: 'warning', moves: ['east'], line: 4, endLine: 6 });
const mixed = [fileOf([warning, diagnosticOf()], { file: 'old maps/a,b.json' }), fileOf()];

function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

beforeEach(() => {
  vi.stubEnv('GITHUB_WORKSPACE', '');
  vi.stubEnv('CI_PROJECT_DIR', '');
});

test.each(REPORT_FORMATS)('in %s, names and map text stay text', async (format) => {
  const output = await printed(format, [odd], { text: ODD });
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u2028]|##\[/u);
  expect(output.match(/^\s*::/gm) ?? []).toHaveLength(format === 'github' ? 1 : 0);
});

test('json is what JSON.stringify would print, and loses nothing to escaping', async () => {
  for (const files of [[], mixed]) {
    expect(await printed('json', files)).toBe(`${JSON.stringify({ files }, undefined, 2)}\n`);
  }
  expect(JSON.parse(await printed('json', [odd]))).toEqual({ files: [odd] });
});

test('github puts errors first, escapes properties, and gives columns only within a line', async () => {
  expect((await printed('github', mixed)).split('\n').slice(0, 2)).toEqual([
    '::error file=old maps/a%2Cb.json,line=1,endLine=1,col=1,endColumn=2,title=mapkit (dangling-exit)::old maps/a,b.json:1:1 dangling-exit: Wrong.%0Ahelp: Mend it.',
    '::warning file=old maps/a%2Cb.json,line=4,endLine=6,title=mapkit (soft-lock)::old maps/a,b.json:4:1 soft-lock: Wrong.%0Aroute: east%0Ahelp: Mend it.',
  ]);
  expect(await printed('github', [odd])).toContain('%250A');
});

test('paths start from the checkout', async () => {
  const checkout = folderWith({ 'maps/a.json': '{}' });
  vi.stubEnv('GITHUB_WORKSPACE', checkout);
  const report = fileOf([warning], { file: join(checkout, 'maps/a.json') });
  expect(await printed('github', [report])).toContain('file=maps/a.json,');
});

test('sarif results point at their rules and places', async () => {
  const remark = diagnosticOf({ severity: 'info', message: 'A { is open.' });
  const [run] = JSON.parse(await printed('sarif', [...mixed, fileOf([remark])])).runs;
  expect(run.results.map(({ level }) => level)).toEqual(['warning', 'error', 'note']);
  for (const { ruleId, ruleIndex } of run.results) expect(run.tool.driver.rules[ruleIndex].id).toBe(ruleId);
  expect(run.results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'old%20maps/a%2Cb.json' },
    region: { startLine: 4, startColumn: 1, endLine: 6, endColumn: 2 },
  });
  expect(run.results[2].message.text).toContain('A {{ is open.');
  expect(JSON.parse(await printed('sarif', [fileOf()])).runs[0].results).toEqual([]);
});

test('junit is well formed, counts its cases and names each once', async () => {
  const elements = elementsOf(await printed('junit', [fileOf([warning, warning]), fileOf(), odd]));
  expect(elements[0]).toMatchObject({ tag: 'testsuites', tests: '5', failures: '3' });
  const names = elements.filter(({ tag }) => tag === 'testcase').map(({ name }) => name);
  expect(names.slice(0, 3)).toEqual(['soft-lock /hall', 'soft-lock /hall (2)', 'no findings']);
  expect(elements.findLast(({ message }) => message).message).toContain('##[error]c %0A <&"]]>');
});

test.each(['pretty', 'json', 'github', 'sarif', 'junit', 'gitlab'])(
  '%s has the notes, and the file of each finding',
  async (format) => {
    const report = fileOf([{ ...warning, file: 'tale/b.twee' }], { file: 'tale', notes: ['Play starts in the hall.'] });
    const output = await printed(format, [report]);
    expect(output).toContain('Play starts in the hall.');
    expect(output).toContain('tale/b.twee');
  },
);

test('gitlab fingerprints differ between twins and survive a move', async () => {
  const issuesOf = async (...diagnostics) => JSON.parse(await printed('gitlab', [fileOf(diagnostics)]));
  const [first, twin] = await issuesOf(warning, warning);
  const [moved] = await issuesOf({ ...warning, line: 40 });
  expect(first).toMatchObject({
    check_name: 'soft-lock',
    severity: 'minor',
    location: { path: 'cave.json', lines: { begin: 4 } },
  });
  expect(twin.fingerprint).not.toBe(first.fingerprint);
  expect(moved.fingerprint).toBe(first.fingerprint);
  expect(await issuesOf()).toEqual([]);
});
