import { jsonAt } from './escape.js';
import { jsonList } from './json-list.js';
import type { Reporter } from './reporter.js';

export function createReporter(): Reporter {
  const files = jsonList(1, '{\n  "files": ');
  return {
    *add({ diagnostics, ...facts }) {
      const fields = Object.entries(facts).map(([name, value]) => `      "${name}": ${jsonAt(3, value)},\n`);
      const list = jsonList(3, `${files.next()}{\n${fields.join('')}      "diagnostics": `);
      for (const diagnostic of diagnostics) yield list.add(diagnostic);
      yield `${list.close()}\n    }`;
    },
    finish: () => [`${files.close()}\n}\n`],
  };
}
