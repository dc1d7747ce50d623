// Which story format a story is in, and what each passage is to that format.
import type { PassageRole, StoryFormat, TwinePassage, TwineStory } from './tree.js';
import type { WrittenPassage } from './written.js';

const SIGNS: readonly (readonly [StoryFormat, name: RegExp, markup: RegExp])[] = [
  ['sugarcube', /sugarc|jonah|responsive/i, /<<(?:[a-z]+|=)[\s>]|\]\[\$/g],
  ['harlowe', /harlowe/i, /\((?:set|put|if|unless|else|go-?to|link[\w-]*|click[\w-]*|display|print|either|text-\w+):/g],
  [
    'chapbook',
    /chapbook/i,
    /^[\w.]+: .*\n--$|^\[(?:if |unless |else\]|continue\])|\{(?:link to|embed passage|back link|restart link)/gm,
  ],
  ['snowman', /snowman/i, /<%[=\s]/g],
];
const DATA_NAME = /^(?:Story(?:Title|Data|Settings|Includes)|Twee2Settings|hal\.(?:tracks|config))$/;
const DATA_TAG = /^(?:script|stylesheet|annotation|twee2|Twine\..*)$/;
/** Tweego and Twine 1 keep these whatever the format. */
const CREDITS = /^Story(?:Author|Subtitle)$/;
const SUGARCUBE_MENU =
  /^(?:Story(?:Author|Menu|Subtitle|Banner|Caption|Interface|Share|DisplayTitle)|Menu(?:Options|Share|Story))$/;
/** In the order that they run, after any that are tagged. */
const SUGARCUBE_ROLES = new Map<string, PassageRole>([
  ['StoryInit', 'startup'],
  ['PassageReady', 'header'],
  ['PassageHeader', 'header'],
  ['PassageFooter', 'footer'],
  ['PassageDone', 'footer'],
]);

export function isScript({ tags }: WrittenPassage): boolean {
  return tags.includes('script') && !tags.includes('Twine.private');
}

export function isData({ name, tags }: WrittenPassage): boolean {
  return DATA_NAME.test(name) || tags.some((tag) => DATA_TAG.test(tag));
}

/** With no name and no macro, it is SugarCube, as it is to Tweego. */
export function findFormat(named: unknown, markup: string): StoryFormat {
  const name = typeof named === 'string' ? named : '';
  const known = SIGNS.find(([, pattern]) => pattern.test(name));
  if (known) return known[0];
  // A proofing format says nothing of how the story is played.
  if (name !== '' && !/paperthin|proof|twison|entwee|illume|poof|dotgraph/i.test(name)) return 'other';
  const counts = SIGNS.map(([, , pattern]) => markup.match(pattern)?.length ?? 0);
  return SIGNS[counts.indexOf(Math.max(...counts))]![0];
}

export function roleOf(passage: WrittenPassage, format: StoryFormat): PassageRole {
  const { name, tags } = passage;
  if (isData(passage)) return 'data';
  if (format === 'sugarcube') {
    if (tags.includes('widget')) return 'widgets';
    return tags.includes('init')
      ? 'startup'
      : (SUGARCUBE_ROLES.get(name) ?? (SUGARCUBE_MENU.test(name) ? 'menu' : 'ordinary'));
  }
  const tagged =
    format === 'chapbook' ? undefined : (['startup', 'header', 'footer'] as const).find((role) => tags.includes(role));
  return (
    tagged ??
    (CREDITS.test(name) || tags.some((tag) => /^debug-(?:startup|header|footer)$/.test(tag)) ? 'data' : 'ordinary')
  );
}

/** Whether the story format throws away what the passage shows. */
export function isSilent({ name }: WrittenPassage, role: PassageRole, format: StoryFormat): boolean {
  return (
    format === 'sugarcube' &&
    (role === 'startup' || role === 'widgets' || name === 'PassageReady' || name === 'PassageDone')
  );
}

export function orderSpecial(passages: readonly TwinePassage[], format: StoryFormat): TwineStory['special'] {
  const names = [...SUGARCUBE_ROLES.keys()];
  const compare = (a: TwinePassage, b: TwinePassage): number =>
    format === 'sugarcube'
      ? names.indexOf(a.name) - names.indexOf(b.name)
      : Number(a.name > b.name) - Number(a.name < b.name);
  const withRole = (wanted: PassageRole): TwinePassage[] =>
    // In Harlowe one passage can be both a header and a footer.
    passages
      .filter(
        ({ role, tags }) =>
          role === wanted || (format === 'harlowe' && role !== 'data' && wanted !== 'menu' && tags.includes(wanted)),
      )
      .sort(compare);
  return {
    startup: withRole('startup'),
    header: withRole('header'),
    footer: withRole('footer'),
    menu: withRole('menu'),
  };
}
