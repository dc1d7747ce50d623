import type { Command } from 'commander';
import { loadReporter, REPORT_FORMATS, type ReportFormat } from '../../report/formats.js';
import { addReadFlags, budgetFlag, formatFlag } from '../flags.js';
import { checkMap } from '../open-map.js';
import { emit } from '../output.js';
import { wantsColor } from '../terminal.js';

export function define(command: Command): void {
  addReadFlags(command)
    .description('check maps: can they be won, and where can a player get stuck?')
    .argument('<paths...>', 'map files')
    .addOption(formatFlag(REPORT_FORMATS).default('pretty'))
    .addOption(budgetFlag())
    .option('--verbose', 'also run the info rules')
    .option('--all', 'show every finding')
    .action(async (paths: string[], flags: { format: ReportFormat; all?: boolean; verbose?: boolean }) => {
      const reporter = await loadReporter(flags.format, { color: wantsColor(process.stdout), all: flags.all });
      for (const path of paths) {
        const { report, source } = await checkMap(path, flags);
        if (report.diagnostics.some(({ severity }) => severity === 'error')) process.exitCode = 1;
        await emit(await reporter.add(report, source.text));
      }
      await emit(reporter.finish());
    });
}
