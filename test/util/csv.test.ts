import { expect, test } from 'vitest';
import { toCsv } from '../../src/util/csv.js';

test('writes UTF-8 for Excel, with numbers bare and text quoted', () => {
  expect(toCsv([['Zoë, "Z"', 4.5, ''], ['a\nb']])).toBe('\ufeff"Zoë, ""Z""",4.5,\r\n"a\nb"\r\n');
});

test.each(['=1+1', ' =A1', '+x', '-x', '@x', '\tx', '007', '12345678901234567', '1e5', '3/4', 'Mar3', 'TRUE', "'t"])(
  'keeps %j as text',
  (name) => expect(toCsv([[name]])).toBe(`\ufeff"'${name}"\r\n`),
);

test.each(['ann', 's007', 'marcus3', 'May', 'a=b', 'ann@example.org', '李'])('leaves %j alone', (name) =>
  expect(toCsv([[name]])).toBe(`\ufeff"${name}"\r\n`),
);
