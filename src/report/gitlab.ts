import type { Severity } from '../model/rule-ids.js';
import { sha256Hex } from '../util/sha256.js';
import type { Diagnostic } from '../validate/report.js';
import { jsonList } from './json-list.js';
import type { Reporter, ReportOptions } from './reporter.js';

const SEVERITIES: Record<Severity, string> = { error: 'major', warning: 'minor', info: 'info' };

type Spot = Pick<Diagnostic, 'file' | 'line'>;

export function createReporter({ paths }: ReportOptions): Reporter {
  const list = jsonList(0);
  return {
    *add({ file, notes, diagnostics }, files) {
      const seen = new Map<string, number>();
      const entryOf = (name: string, about: string, description: string, severity: Severity, at: Spot): string => {
        const path = paths.inRepository(at.file ?? file);
        // Without the line, a finding stays the same one when its room moves. The count keeps twins apart.
        const identity = JSON.stringify([path, name, about]);
        const count = (seen.get(identity) ?? 0) + 1;
        seen.set(identity, count);
        return list.add({
          description: `${name}: ${description}`,
          check_name: name,
          fingerprint: sha256Hex(`${identity}${count}`).slice(0, 32),
          severity: SEVERITIES[severity],
          location: { path, lines: { begin: at.line } },
        });
      };
      for (const each of diagnostics)
        yield entryOf(each.rule, each.pointer, `${each.message} ${each.help}`, each.severity, each);
      // GitLab needs a file, and a story may be a folder.
      const top = { file: files.all[0]!.file, line: 1 };
      for (const note of notes) yield entryOf('note', note.replace(/\bline \d+/g, ''), note, 'info', top);
    },
    finish: () => [`${list.close()}\n`],
  };
}
