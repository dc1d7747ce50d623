// Which Twee files make one story. Tweego is told that; here it follows from StoryData, folders and links.
import type { NamedText } from '../source-files.js';

interface Member {
  readonly file: string;
  readonly text: string;
  readonly folders: readonly string[];
  readonly names: ReadonlySet<string>;
}

const HEADER = /^::[ \t]*((?:[^\\[{\r\n]|\\.)*)/gm;
/** Enough to tell whose file it is. */
const NAMES_COMPARED = 20;

const foldersOf = (file: string): string[] => file.split(/[/\\]/).slice(0, -1);

function memberOf({ file, text }: NamedText): Member {
  const names = new Set(Array.from(text.matchAll(HEADER), ([, name]) => name!.trim()));
  return { file, text, folders: foldersOf(file), names };
}

function sharedDepth(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((folder, depth) => folder !== b[depth]);
  return differs === -1 ? a.length : differs;
}

/** The stories whose first file lies closest in the tree of folders. */
function nearest(stories: readonly Member[][], folders: readonly string[]): Member[][] {
  const depths = stories.map(([first]) => sharedDepth(first!.folders, folders));
  const deepest = depths.reduce((most, depth) => Math.max(most, depth), 0);
  return stories.filter((_, index) => depths[index] === deepest);
}

const has = (story: readonly Member[], name: string): boolean => story.some(({ names }) => names.has(name));

function mentions({ text }: Member, { names }: Member): boolean {
  const linkable = [...names].filter((name) => name !== '' && !/^(Start$|Story[A-Z])/.test(name));
  return linkable
    .slice(0, NAMES_COMPARED)
    .some((name) => [`${name}]`, `[[${name}<-`, `"${name}"`, `'${name}'`].some((link) => text.includes(link)));
}

const isLinked = (story: readonly Member[], member: Member): boolean =>
  story.some((other) => mentions(other, member) || mentions(member, other));

/** A second title begins another story, and so does a second start where no StoryData holds the files together. */
const isRival = (story: readonly Member[], { names }: Member): boolean =>
  (names.has('StoryTitle') && has(story, 'StoryTitle')) ||
  (names.has('Start') && has(story, 'Start') && !has(story, 'StoryData'));

const isHead = ({ names }: Member): boolean => ['StoryData', 'StoryTitle', 'Start'].some((name) => names.has(name));

function storyFor(member: Member, stories: readonly Member[][]): Member[] | undefined {
  if (member.names.has('StoryData')) return undefined;
  const candidates = nearest(stories, member.folders).filter((story) => !isRival(story, member));
  if (candidates.length === 1 && isHead(candidates[0]![0]!)) return candidates[0];
  return candidates.find((story) => isLinked(story, member));
}

/** The files of each story, in the order given. Of files with no StoryData, each joins the nearest story that fits. */
export function groupIntoStories(files: readonly NamedText[]): string[][] {
  const members = files.map(memberOf);
  const rankOf = (member: Member): number => (member.names.has('StoryData') ? 0 : isHead(member) ? 1 : 2);
  const stories: Member[][] = [];
  let waiting = members.toSorted((a, b) => rankOf(a) - rankOf(b));
  // A file may be linked to its story only by way of one that joins later.
  while (waiting.length > 0) {
    const left = waiting.filter((member) => {
      const story = storyFor(member, stories);
      if (story) story.push(member);
      else if (isHead(member)) stories.push([member]);
      return !story && !isHead(member);
    });
    if (left.length === waiting.length) stories.push([left.shift()!]);
    waiting = left;
  }
  const order = new Map(members.map(({ file }, index) => [file, index]));
  const inOrder = (a: string, b: string): number => order.get(a)! - order.get(b)!;
  return stories.map((story) => story.map(({ file }) => file).sort(inOrder)).sort(([a], [b]) => inOrder(a!, b!));
}
