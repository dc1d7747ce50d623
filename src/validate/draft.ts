import type { MapSource } from '../formats/source.js';
import { buildWorld } from '../model/build-world.js';
import { isObject, type JsonPath, pointerOf } from '../model/document.js';
import type { Finding } from '../model/finding.js';
import type { MapDocument } from '../model/generated/map.js';
import { indexLinks } from '../model/page-links.js';
import type { World } from '../model/world.js';
import { lazy } from '../util/memo.js';
import { bestCaseOf, mayHaveLostWin, namesLost } from './schema/best-case.js';
import { checkSchema, type SchemaCheck } from './schema/check-schema.js';

/** What is known of the parts that could not be read, and have been shut or left out. */
export interface Losses {
  /** The findings that say so. */
  readonly findings: readonly Finding[];
  readonly names: ReadonlySet<string>;
  readonly mayIncludeWin: boolean;
  /** Whether one of them, such as an event, could have made the game easier or harder. */
  readonly hasNoBestCase: boolean;
  bestCase(): Pick<Draft, 'document' | 'world'>;
}

/** A map made usable in spite of its schema errors. */
export interface Draft {
  readonly document: MapDocument;
  readonly world: World;
  readonly findings: readonly Finding[];
  readonly losses: Losses | undefined;
  /** Whether a path lies in a stand-in, of which there is nothing more to tell the author. */
  isStandIn(path: JsonPath): boolean;
}

/** What is left of a file that holds no usable map: any findings beyond the reader's that say why. */
export interface NoDraft extends Pick<Draft, 'findings'> {
  readonly document?: undefined;
  readonly world?: undefined;
}

export function loadDraft(source: MapSource): Draft | NoDraft {
  const written = source.document;
  if (!isObject(written)) return { findings: [] };
  const checked: SchemaCheck | Finding = source.world
    ? { document: written as MapDocument, diagnoses: [], lossy: [] }
    : checkSchema(written);
  if ('rule' in checked) return { findings: [checked] };
  const { document, diagnoses, lossy } = checked;
  const standIns = new Set(lossy.flatMap(({ standIn }) => standIn.map(({ path }) => pointerOf(path))));
  const losses: Losses | undefined =
    lossy.length === 0
      ? undefined
      : {
          findings: diagnoses.filter(({ isLossy }) => isLossy).map(({ finding }) => finding),
          names: namesLost(written, checked),
          mayIncludeWin: mayHaveLostWin(checked),
          hasNoBestCase: lossy.some(({ hasNoBestCase }) => hasNoBestCase),
          bestCase: lazy(() => {
            const best = bestCaseOf(written, checked);
            return { document: best, world: buildWorld(best, source.banks) };
          }),
        };
  const world = source.world ?? buildWorld(document, source.banks);
  const links = source.story && indexLinks(source.story.links);
  const endingKinds =
    source.story && new Map(source.story.passages.map(({ room, endings }) => [room, endings.map(({ kind }) => kind)]));
  const isInDoubt = source.isInDoubt || diagnoses.concat(lossy).some(({ castsDoubt }) => castsDoubt);
  return {
    document,
    world:
      isInDoubt || source.terms || links ? { ...world, isInDoubt, terms: source.terms, links, endingKinds } : world,
    findings: diagnoses.map(({ finding }) => finding),
    losses,
    isStandIn: (path) => standIns.size > 0 && path.some((_, at) => standIns.has(pointerOf(path.slice(0, at + 1)))),
  };
}
