import { expect, test } from 'vitest';
import { groupIntoStories } from '../../../src/formats/twee/group-files.js';

const DATA = ':: StoryData\n{}\n';

test.each([
  [
    'one StoryData holds a tree together',
    { 'src/a/data.twee': DATA, 'src/b/x.twee': ':: Start', 'y.twee': ':: Unlinked' },
    [3],
  ],
  [
    'each file joins the nearest StoryData',
    { 'a/d.twee': DATA, 'a/x/1.twee': ':: Start', 'b/1.twee': ':: Start', 'b/d.twee': DATA },
    [2, 2],
  ],
  [
    'in one folder, links decide',
    {
      'a.twee': `${DATA}:: A\n[[Pier]]`,
      'b.twee': `${DATA}:: B\n[[go->Mill]]`,
      'c.twee': ':: Mill [x]\n[[Loft]]',
      'd.twee': ':: Loft',
    },
    [1, 3],
  ],
  [
    'a file may be linked only through a later one',
    { 'a.twee': `${DATA}:: A\n[[Mill]]`, 'b.twee': DATA, 'c.twee': ':: Loft', 'd.twee': ':: Mill\n[[Loft]]' },
    [3, 1],
  ],
  ['two titles are two stories', { 'a.twee': `${DATA}:: StoryTitle\nA`, 'b.twee': ':: StoryTitle\nB' }, [1, 1]],
  ['with no StoryData, two starts are two stories', { 'a.twee': ':: Start', 'b.twee': ':: Start' }, [1, 1]],
  ['with StoryData, a second start is a repeat', { 'a.twee': `${DATA}:: Start`, 'b.twee': ':: Start' }, [2]],
  ['files with nothing in common stay apart', { 'a.twee': ':: Pier', 'b.twee': ':: Mill' }, [1, 1]],
])('%s', (_name, files, sizes) => {
  const stories = groupIntoStories(Object.entries(files).map(([file, text]) => ({ file, text })));
  expect(stories.map(({ length }) => length)).toEqual(sizes);
  expect(stories.flat().sort()).toEqual(Object.keys(files).sort());
});
