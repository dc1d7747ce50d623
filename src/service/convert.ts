// A map in another format, and an account of what did not get there.

import { commentsIn } from '../edit/spacing.js';
import { asWritten } from '../formats/as-written.js';
import type { WriterDescriptor } from '../formats/descriptor.js';
import { readerOf } from '../formats/detect.js';
import { type FeatureLoss, findLosses } from '../formats/features.js';
import { type TargetName, targetNamed } from '../formats/formats.js';
import type { MapSource } from '../formats/source.js';
import type { MapToWrite, Written } from '../formats/writer.js';
import { buildWorld } from '../model/build-world.js';
import type { JsonObject } from '../model/document.js';
import type { MapDocument } from '../model/generated/map.js';
import type { World } from '../model/world.js';
import { inBlocks } from '../util/blocks.js';
import { countOf, quoteList } from '../util/text.js';
import { describeHope } from '../validate/opaque/wording.js';
import type { FileReport } from '../validate/report.js';

interface Checked {
  readonly source: MapSource;
  readonly report: FileReport;
  readonly document: MapDocument;
  readonly world: World;
}

function describeLosses({ subject }: WriterDescriptor, losses: readonly FeatureLoss[]): string[] {
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[heading, ...lines].join('\n  - ')] : [];
  const costly = losses.filter(({ cost }) => cost).map(({ what, cost }) => `${what}: ${cost}`);
  const others = losses.filter(({ cost }) => !cost).map(({ what }) => what);
  return [
    ...section(`The game changes, because ${subject} cannot hold:`, costly),
    ...section(`Left out, with no change to the rules, because ${subject} cannot hold:`, others),
  ];
}

function describeAssumptions(source: MapSource): string[] {
  const hopes =
    source.opaque?.parts.filter(({ isSafeguard }) => !isSafeguard).map((part) => describeHope(source, part)) ?? [];
  return hopes.length > 0 ? [['Not modelled, so the new map assumes that:', ...hopes].join('\n  - ')] : [];
}

function hasComments({ format, text }: MapSource): boolean {
  const reader = readerOf(format);
  if (reader) return reader.hasComments?.(text) ?? false;
  return /[/#]/.test(text) && commentsIn(text, { start: 0, end: text.length }).length > 0;
}

function copiesDocument({ form }: World, target: TargetName, { holds }: WriterDescriptor): boolean {
  return holds === 'everything' || (target === 'classic' && form === 'classic');
}

/** What the file has that never reached the map, or reached it only as a stand-in. */
function describeUnread({ source, report, world }: Checked, target: TargetName, writer: WriterDescriptor): string[] {
  const linesOf = (...rules: string[]): number[] =>
    report.diagnostics.filter(({ rule }) => rules.includes(rule)).map(({ line }) => line);
  const at = (lines: readonly number[]): string => `${lines.length > 1 ? 'from' : 'on'} line ${lines[0]}`;
  const isCopy = copiesDocument(world, target, writer);
  const repeats = readerOf(source.format)?.handlesNamesakes ? [] : linesOf('duplicate-key');
  const faults = isCopy ? [] : linesOf('schema');
  const unknown = isCopy || target === 'classic' ? [] : linesOf('unknown-field');
  const banks = writer.holds === 'everything' ? [...source.banks.keys()] : [];
  return [
    ...(repeats.length > 0
      ? [`Kept only the last value of ${countOf(repeats.length, 'repeated name')}, ${at(repeats)}.`]
      : []),
    ...(faults.length > 0
      ? [
          `Wrote ${countOf(faults.length, 'faulty part')} (${at(faults)}) as mapkit plays them: mended, left out or shut.`,
        ]
      : []),
    ...(unknown.length > 0 ? [`Left out ${countOf(unknown.length, 'unknown field')}, ${at(unknown)}.`] : []),
    ...(hasComments(source) ? ["Left out the file's comments."] : []),
    ...(banks.length > 0 ? [`The new map looks for ${quoteList(banks)} from its own folder.`] : []),
  ];
}

/** A format that copies the document needs no order in the world, and a game never asks for the document. */
function inWrittenOrder({ source, document, world }: Checked, isCopy: boolean): MapToWrite {
  const draft = isCopy ? document : (asWritten(document, source, () => false) as MapDocument);
  return {
    get written(): JsonObject {
      return asWritten(source.document, source, () => true) as JsonObject;
    },
    world: draft === document ? world : buildWorld(draft, source.banks),
  };
}

export async function convert(map: Checked, target: TargetName): Promise<Required<Written>> {
  const { world } = map;
  const { writer } = targetNamed(target);
  const write = await writer.load();
  const { pieces, notes = [] } = write(inWrittenOrder(map, copiesDocument(world, target, writer)));
  const losses = writer.holds === 'everything' ? [] : findLosses(world, writer.holds);
  return {
    pieces: inBlocks(pieces),
    notes: [
      ...describeLosses(writer, losses),
      ...notes,
      ...describeAssumptions(map.source),
      ...describeUnread(map, target, writer),
    ],
  };
}
