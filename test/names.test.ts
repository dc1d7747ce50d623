import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.js';

test('no two files of src/ export a type of the same name', () => {
  // Generated types keep the names that the schemas give them.
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && !file.includes('generated'),
  );
  const homes = new Map();
  for (const file of files) {
    const source = readFileSync(join(ROOT, 'src', file), 'utf8');
    for (const [, name] of source.matchAll(/^export (?:interface|type|(?:abstract )?class) (\w+)/gm)) {
      homes.set(name, [...(homes.get(name) ?? []), file]);
    }
  }
  expect(homes.get('World')).toHaveLength(1);
  expect([...homes].filter(([, files]) => files.length > 1)).toEqual([]);
});
