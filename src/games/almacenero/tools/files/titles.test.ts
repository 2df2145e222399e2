import { expect, test } from 'vitest';
import { readWithBoards } from './testing.ts';

test.each([
  ['above, touching', 'One\n%A\n\nTwo\n%B\n\nSix\n%C', 'One|Two|Six'],
  ['above, apart', 'Set\n\nOne\n\n%A\n\nTwo\n\n%B\n\nSix\n\n%C\n\nThe end', 'One|Two|Six'],
  ['above, with no blank line', '; 1\n%A\n; 2\n%B\n; 3\n%C', '1|2|3'],
  ['above, hanging from the last board', 'L. 1\n\n%A\nL. 2\n\n%B\nL. 3\n\n%C', 'L. 1|L. 2|L. 3'],
  ['above, with notes below', 'One\n%A\nIn 3\n\nTwo\n%B\nIn 9\n\nSix\n%C\nIn 7', 'One|Two|Six'],
  ['above, after a header of comments', '; Set\n; is easy.\n;\n; 1\n\n%A\n\n; 2\n\n%B', '1|2'],
  ['above, right under the name of the set', 'My set\nOne\n\n%A\n\nTwo\n\n%B', 'One|Two'],
  ['above, with a name on a second line', "; 1\n%A\n\n; 2\n'Duh'\n%B\n\n; 3\n%C", "1|2 'Duh'|3"],
  ['above, with a remark', '; Set\n\n; One\n; by Ana\n%A\n\n; Two\n; tricky\n\n%B', 'One|Two'],
  ['above, after moves', 'One\n%A\n\nSolution\nR\nTwo\n%B', 'One|Two'],
  ['above, some missing', 'One\n%A\n\n%B\n\nSix\n%C', 'One||Six'],
  ['above, with a colon', 'Level 1: Up\n%A\n\nPart two: Down\n%B', 'Level 1: Up|Part two: Down'],
  ['above, starting with #', '#1\n%A\n\n# Two\n%B', '#1|# Two'],
  ['above, in the letters of moves', 'Dull\n\n%A\n\nLulu\n\n%B\n\nL2\n%C', 'Dull|Lulu|L2'],
  ['below', '%A\nOne\n\n%B\nTwo\n\n%C\nSix', 'One|Two|Six'],
  ['below, under a header', 'Set\n\n%A\nOne\n\n%B\nTwo\n\n%C\nSix', 'One|Two|Six'],
  ['below, some missing', 'Set\n\n%A\nOne\n\n%B\n\n%C', 'One||'],
  ['below, with no blank line', '%A\n; 1\n%B\n; 2\n%C\n; 3', '1|2|3'],
  ['below, apart', 'Set\n\n%A\n\nLevel 1\n\n%B\n\nLevel 2', 'Level 1|Level 2'],
  [
    'below, with more comments',
    '; Set\n\n%A\n; 1\n; Copyright: X\n\n%B\n; 2\n; Copyright: X',
    '1|2',
  ],
  ['below, for one board', '; Set\n\n%A\n; 1', '1'],
  ['above and then below', '; 1\n%A\n\n; 2\n%B\n\n%C\n; 3', '1|2|3'],
  [
    'properties, in any case',
    '%A\ntitle: One\n\n%B\n\nTITLE:Two\n\n%C\n; Title : Six',
    'One|Two|Six',
  ],
  ['a property before a bare line', ';Level 1\n%A\nTitle: One\n\n;Level 2\n%B', 'One|Level 2'],
  ['a property that touches the next board', 'Title: Set\n%A\nTitle: One\n%B', 'One|'],
  ['a property before every board', 'Title: One\n%A\n\nTitle: Two\n%B', 'One|Two'],
  ['a property before the only board', 'Title: One\n%A', 'One'],
  ['none: the name of the set', 'Set\n\n%A\n\n%B', '|'],
  ['none: paragraphs', 'This is a set\nof two levels.\n\n%A\n\nIt was\neasy.\n\n%B', '|'],
  ['none: the name of a solution', '%A\n\nAna\nR\n\n%B\nSolution 2/2\nRR', '|'],
])('titles %s', (_, text, titles) => {
  const { levels, problems } = readWithBoards(text);
  expect(levels.map(({ title }) => title).join('|')).toBe(titles);
  expect(problems).toEqual([]);
});

test('a bad level keeps its title from its neighbours', () => {
  const { levels } = readWithBoards('One\n%A\n\nTwo\n#####\n# $.#\n#####\nTitle: Bad\n\nSix\n%C');
  expect(levels.map(({ title }) => title)).toEqual(['One', 'Six']);
});

test.each([
  ['belongs to the board above', '%A\nauthor: Ana\n\n%B\n\nAUTHOR: Bo\n\n%C', 'Ana|Bo|'],
  ["is else the file's", 'Author: Ana\n\n%A\n\n%B\nAuthor: Bo', 'Ana|Bo'],
  [
    'goes with a title above',
    'Level 1\nAuthor: Ana\n%A\n\nLevel 2\nAuthor: Bo\n%B\n\n%C',
    'Ana|Bo|',
  ],
])('the author %s', (_, text, authors) => {
  expect(
    readWithBoards(text)
      .levels.map(({ author }) => author)
      .join('|'),
  ).toBe(authors);
});

test.each([
  ['Notes\nCollection: Set\n\nOne\n%A', 'Set'],
  ['Title: Set\n\n%A\nTitle: One', 'Set'],
  ['; Set\n\n; Copyright: Ana\n\n; 1\n%A', 'Set'],
  ['Set\n\n%A\n\n%B', 'Set'],
  ['One\n%A', ''],
  ["Level 1\n; 1/1\n'Alpha'\n%A\n\nLevel 2\n; 1/2\n'Beta'\n%B", ''],
  ['Set 1\n; 1\n%A\n\n; 2\n%B', 'Set 1'],
])('the collection in %j is called %j', (text, title) => {
  expect(readWithBoards(text).title).toBe(title);
});
