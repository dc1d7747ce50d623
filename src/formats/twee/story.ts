// Which passages are places, and where each leads.
import { isObject, type JsonObject } from '../../model/document.js';
import { MAX_TWEE_LINKS } from '../limits.js';
import { linksIn, stringsIn, type TweeLink } from './links.js';
import { hasLogic, withoutComments, withoutLiterals } from './markup.js';
import { isSpecial, type TweePassage } from './passages.js';

export interface TweeScene {
  readonly passage: TweePassage;
  /** Without its comments. */
  readonly body: string;
  readonly links: TweeLink[];
}

export interface TweeStory {
  /** In the order of the file, each with the links of the passages that it shows as well as its own. */
  readonly places: readonly TweeScene[];
  /** Passages that are only shown inside others, or that only menus and scripts name. */
  readonly asides: readonly TweePassage[];
  /** Passages that code names in quotes, and that were linked for that reason alone. */
  readonly guessed: readonly TweePassage[];
  /** Passages with conditions or chance in them. */
  readonly withLogic: readonly TweePassage[];
  /** Whether a header, a menu or a script can lead somewhere from any passage. */
  readonly hasCommonLinks: boolean;
}

/** Whether the story declares its endings with tags, as mapkit writes them, so that nothing is to be guessed. */
export function isDeclared(data: JsonObject): boolean {
  const colours = data['tag-colors'];
  return isObject(colours) && ['win', 'lose', 'mustvisit'].every((tag) => tag in colours);
}

function scenesOf(passages: readonly TweePassage[], { format }: JsonObject): TweeScene[] {
  const names = new Set(passages.map(({ name }) => name));
  const isHarlowe =
    typeof format === 'string' ? /harlowe/i.test(format) : passages.some(({ body }) => /\((set|if):/.test(body));
  const dialect = { isHarlowe, has: (name: string) => names.has(name) };
  return passages.map((passage) => {
    // The title is plain text, whatever it looks like.
    const body = passage.name === 'StoryTitle' ? '' : withoutComments(passage.body, isHarlowe);
    const isCode = passage.name === 'StoryData' || passage.tags.some((tag) => /^(script|stylesheet|Twine\.)/.test(tag));
    return {
      passage,
      body,
      links: isCode ? [] : linksIn(withoutLiterals(body, isHarlowe), passage.bodyStart, dialect),
    };
  });
}

const targetsOf = (scenes: readonly TweeScene[], ...kinds: TweeLink['kind'][]): string[] =>
  scenes.flatMap(({ links }) => links.filter(({ kind }) => kinds.includes(kind)).map(({ target }) => target));

/** Links each passage that has no other way in from those whose code names it: `(goto: (either: "a", "b"))`. */
function linkMentions(
  scenes: readonly TweeScene[],
  byName: ReadonlyMap<string, TweeScene>,
  start: string,
): TweePassage[] {
  const linked = new Set([start, ...targetsOf(scenes, 'link', 'include')]);
  const guessed = new Set<TweePassage>();
  for (const { passage, links } of scenes) {
    if (/^Story(Data|Title)$/.test(passage.name) || !(isSpecial(passage) || /<<|<%|\([\w-]+:/.test(passage.body)))
      continue;
    const isComputing = links.some(({ kind }) => kind === 'computed');
    const own = new Set([passage.name, ...links.map(({ target }) => target)]);
    for (const target of new Set(stringsIn(passage.body))) {
      if (!byName.has(target) || own.has(target) || (linked.has(target) && !isComputing)) continue;
      links.push({ kind: 'link', label: target, target, at: passage.at });
      if (!isSpecial(passage)) guessed.add(byName.get(target)!.passage);
    }
  }
  return [...guessed];
}

function reachedFrom(first: readonly string[], byName: ReadonlyMap<string, TweeScene>): Set<string> {
  const reached = new Set(first);
  for (const name of reached) {
    for (const { kind, target } of byName.get(name)?.links ?? [])
      if (kind === 'link' || kind === 'include') reached.add(target);
  }
  return reached;
}

/** Undefined if that is too much work. A passage that is shown but missing stays, as a link that dangles. */
function withIncludes(places: readonly TweeScene[], byName: ReadonlyMap<string, TweeScene>): TweeScene[] | undefined {
  let followed = 0;
  const expanded: TweeScene[] = [];
  for (const place of places) {
    const shown = new Set([place]);
    const links: TweeLink[] = [];
    for (const scene of shown) {
      followed += scene.links.length;
      for (const link of scene.links) {
        const inner = link.kind === 'include' ? byName.get(link.target) : undefined;
        if (inner) shown.add(inner);
        else links.push(link);
      }
    }
    if (followed > MAX_TWEE_LINKS) return undefined;
    expanded.push({ ...place, links });
  }
  return expanded;
}

/** Undefined if the story has too many links to follow. */
export function parseStory(passages: readonly TweePassage[], data: JsonObject, start: string): TweeStory | undefined {
  const scenes = scenesOf(passages, data);
  const byName = new Map(scenes.toReversed().map((scene) => [scene.passage.name, scene]));
  const guessed = isDeclared(data) ? [] : linkMentions(scenes, byName, start);
  const special = scenes.filter(({ passage }) => isSpecial(passage) && passage.name !== start);
  const ordinary = scenes.filter(({ passage }) => !isSpecial(passage) || passage.name === start);

  const inStory = reachedFrom([start], byName);
  const fromMenus = reachedFrom(targetsOf(special, 'link', 'include'), byName);
  const linked = new Set([start, ...targetsOf(ordinary, 'link')]);
  const included = new Set(targetsOf(scenes, 'include'));
  const isAside = ({ passage: { name } }: TweeScene): boolean =>
    !isDeclared(data) && ((included.has(name) && !linked.has(name)) || (fromMenus.has(name) && !inStory.has(name)));

  const visitedSpecial = special.filter(({ passage }) => linked.has(passage.name));
  const places = withIncludes([...ordinary.filter((scene) => !isAside(scene)), ...visitedSpecial], byName);
  const asides = ordinary.filter(isAside).map(({ passage }) => passage);
  const withLogic = scenes.filter(({ body }) => hasLogic(body)).map(({ passage }) => passage);
  return places && { places, asides, guessed, withLogic, hasCommonLinks: targetsOf(special, 'link').length > 0 };
}
