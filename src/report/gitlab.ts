import type { Severity } from '../model/rule-ids.js';
import { sha256Hex } from '../util/sha256.js';
import { jsonList } from './json-list.js';
import type { Reporter, ReportOptions } from './reporter.js';

const SEVERITIES: Record<Severity, string> = { error: 'major', warning: 'minor', info: 'info' };

export function createReporter({ paths }: ReportOptions): Reporter {
  const list = jsonList(0);
  return {
    *add({ file, diagnostics }) {
      const path = paths.inRepository(file);
      const seen = new Map<string, number>();
      for (const { rule, severity, message, help, pointer, line } of diagnostics) {
        // Without the line, a finding stays the same one when its room moves. The count keeps twins apart.
        const identity = JSON.stringify([path, rule, pointer]);
        const count = (seen.get(identity) ?? 0) + 1;
        seen.set(identity, count);
        yield list.add({
          description: `${rule}: ${message} ${help}`,
          check_name: rule,
          fingerprint: sha256Hex(`${identity}${count}`).slice(0, 32),
          severity: SEVERITIES[severity],
          location: { path, lines: { begin: line } },
        });
      }
    },
    finish: () => [`${list.close()}\n`],
  };
}
