// The lists and types that are made from the registry.
import { listOf, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { ReadableFormat, WritableFormat } from './descriptor.js';
import * as registry from './registry.js';
import { isNativeFormat } from './source.js';

type Registered = (typeof registry)[keyof typeof registry];

export type FormatName = Extract<Registered, ReadableFormat>['name'];
export type TargetName = Extract<Registered, WritableFormat>['name'];

/** Mapkit's own first, then by name. */
const ALL: readonly Registered[] = Object.values(registry).sort(
  (a, b) => Number(isNativeFormat(b.name)) - Number(isNativeFormat(a.name)) || (a.name < b.name ? -1 : 1),
);

export const READABLE_FORMATS: readonly ReadableFormat<FormatName>[] = ALL.filter((format) => 'reader' in format);
const WRITABLE_FORMATS: readonly WritableFormat<TargetName>[] = ALL.filter((format) => 'writer' in format);

export const FORMAT_NAMES = READABLE_FORMATS.map(({ name }) => name);
export const TARGET_NAMES = WRITABLE_FORMATS.map(({ name }) => name);

/** Throws a `UserError` for a name that is not among `FORMAT_NAMES`. */
export function formatNamed(name: string): ReadableFormat<FormatName> {
  const format = READABLE_FORMATS.find((each) => each.name === name);
  if (!format) throw new UserError(`No format ${quote(name)} can be read. The formats are ${listOf(FORMAT_NAMES)}.`);
  return format;
}

/** What a file was read as. It is `unknown` for one in a language that is not read. */
export type ReportedFormat = FormatName | 'unknown';

export function reportedFormat(name: string): ReportedFormat {
  return name === 'unknown' ? name : formatNamed(name).name;
}

export function targetNamed(name: TargetName): WritableFormat<TargetName> {
  return WRITABLE_FORMATS.find((each) => each.name === name)!;
}

export function targetWithEnding(ending: string): TargetName | undefined {
  const wanted = ending.toLowerCase();
  return WRITABLE_FORMATS.find(
    ({ endings, unwrittenEndings }) => endings.includes(wanted) && !unwrittenEndings?.includes(wanted),
  )?.name;
}
