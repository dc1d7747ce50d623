import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { ReadOptions } from '../../formats/source.js';
import type { Config } from '../../model/generated/config.js';
import { isRuleId, type Level, type RuleId } from '../../model/rule-ids.js';
import { isLevel, unknownLevel, unknownRule } from '../../model/rule-names.js';
import { findConfig } from '../../node/find-config.js';
import type { ReportFormat } from '../../report/formats.js';
import type { ValidateOptions } from '../../validate/validate.js';
import type { OutputFlags } from '../output.js';

type Levels = Partial<Record<RuleId, Level>>;

export interface ValidateFlags extends ReadOptions, OutputFlags {
  readonly format: ReportFormat;
  readonly rule?: Levels;
  readonly config?: string;
  readonly maxWarnings?: number;
  readonly strict?: boolean;
  readonly verbose?: boolean;
  readonly all?: boolean;
  readonly budget?: number;
  readonly fix?: boolean;
  readonly fixUnsafe?: boolean;
  readonly watch?: boolean;
  /** False for `--no-baseline`. */
  readonly baseline?: string | false;
  readonly updateBaseline?: boolean;
}

/** The flags laid over the config file. */
export interface Settings {
  readonly options: ReadOptions & ValidateOptions;
  readonly maxWarnings: number;
  readonly baseline: string | undefined;
  /** The absolute paths of the files that a search leaves out. */
  readonly ignored: ReadonlySet<string>;
}

/** Adds the value of one `--rule` to those before it. */
export function parseRuleFlag(text: string, earlier: Levels = {}): Levels {
  const levels = { ...earlier };
  for (const setting of text.split(',')) {
    const [id = '', level, ...rest] = setting.split('=').map((part) => part.trim());
    if (level === undefined || rest.length > 0) throw new InvalidArgumentError('Write it as in "soft-lock=error".');
    if (!isRuleId(id)) throw new InvalidArgumentError(unknownRule(id));
    if (!isLevel(level)) throw new InvalidArgumentError(unknownLevel(level));
    levels[id] = level;
  }
  return levels;
}

export async function readSettings(
  flags: Pick<ValidateFlags, 'config' | 'encoding'>,
): Promise<{ config: Config; ignored: string[] }> {
  const path = findConfig(flags);
  if (path === undefined) return { config: {}, ignored: [] };
  const { readConfig, ignoredBy, baselineOf } = await import('../../node/config.js');
  const config = await readConfig(path, flags.encoding);
  return {
    config: { ...config, ...(config.baseline && { baseline: baselineOf(config, path)! }) },
    ignored: await ignoredBy(config, path),
  };
}

const limitOf = ({ strict, maxWarnings }: Config | ValidateFlags): number | undefined => (strict ? 0 : maxWarnings);

export async function settingsFor(flags: ValidateFlags): Promise<Settings> {
  const { config, ignored } = await readSettings(flags);
  const baseline = flags.baseline === false ? undefined : (flags.baseline ?? config.baseline);
  const { from, story, start, villain, win, lose, linksOnly } = flags;
  return {
    options: {
      from,
      story,
      start,
      villain,
      win,
      lose,
      linksOnly,
      encoding: flags.encoding ?? config.encoding,
      rules: { ...config.rules, ...flags.rule },
      verbose: flags.verbose ?? config.verbose,
      budget: flags.budget ?? config.budget,
    },
    maxWarnings: limitOf(flags) ?? limitOf(config) ?? Number.POSITIVE_INFINITY,
    baseline,
    ignored: new Set(baseline === undefined ? ignored : [...ignored, resolve(baseline)]),
  };
}
