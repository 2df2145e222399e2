import { describe, expect, test } from 'vitest';
import { readCollection } from './read.ts';
import { BENT, boardsIn, readWithBoards, ROOMY, SMALL } from './testing.ts';

describe('the forms of a board', () => {
  test.each([
    ['letters', '######\n#    #\n#PbB #\n#    #\n######', ROOMY],
    ['a small letter for the porter', '#####\n#pb.#\n#####', SMALL],
    ['dashes and underscores', '--####__\n###-_#--\n#@$-.#\n######', BENT],
    ['indentation', '      ####\n    ###  #\n    #@$ .#\n    ######', BENT],
    ['indentation by tab', '\t  ####\n\t###  #\n\t#@$ .#\n        ######', BENT],
    ['quoted mail', '>  ####\n>###  #\n>#@$ .#\n>######', BENT],
    ['mail quoted twice', '> >   ####\n> > ###  #\n> > #@$ .#\n> > ######', BENT],
    ['run lengths', '2-4#\n3#2-#\n#@$-.#\n6#', BENT],
    ['run lengths of spaces', '2 4#\n3#2 #\n#@$ .#\n6#', BENT],
    ['one line', '2-4#|3#2-#|#@$-.#|6#', BENT],
    ['separators at line ends', '2-4#|3#2-#|\n#@$-.#|6#|', BENT],
    ['nested groups', '2(3#)|#2(2(-))#|#+$*-#|#2(2-)#|3(2(#))', ROOMY],
    ['a group of rows', '5#|2(#3-#|)#@$.#|5#', ['#####', '#   #', '#   #', ...SMALL.slice(1)]],
    ['a code fence', '```text\n#####\n#@$.#\n#####\n```', SMALL],
    ['an empty line after every line', '  ####\n\n###  #\n\n#@$ .#\n\n######\n\n', BENT],
    ['spaces that do not break', BENT.join('\n').replaceAll(' ', '\u00a0'), BENT],
    ['page source', '&nbsp;&#160;####<br>\n###&nbsp; #<br />#@&#x24; .#<BR>\n######<br>', BENT],
    ['a saved page', `<html><body><h1>A &amp; B</h1><pre>${BENT.join('\n')}</pre></body>`, BENT],
  ])('%s', (_, text, board) => {
    expect(readCollection(text)).toMatchObject({ levels: [{ board }], problems: [] });
  });

  test.each([
    ['rows that start with a delivered box', ['#####', '*@$.*', '#####']],
    ['a wall of delivered boxes on top', ['*****', '#@$.#', '#####']],
    ['no wall but delivered boxes', ['*****', '*@$.*', '*****']],
    ['a delivered box out of reach', ['#######', '#@$.#*#', '#######']],
    ['delivered boxes as an ornament', ['  *', '#####', '#@$.#', '#####']],
    ['a pothole', ['######', '#@$.x#', '######']],
  ])('%s', (_, board) => {
    expect(readCollection(board.join('\n'))).toMatchObject({ levels: [{ board }], problems: [] });
  });

  test('a row that is empty but for a dash belongs to its board', () => {
    expect(boardsIn('#####\n#@$.#\n#####\n-\n# # #')).toEqual([[...SMALL, '', '# # #']]);
  });

  test('a board of 100 by 100 loads, and one more either way is refused by name', () => {
    const square = (width: number, height: number) =>
      `${width}#|#@$.${width - 5}-#|${height - 3}(#${width - 2}-#|)${width}#`;
    expect(boardsIn(square(100, 100))[0]!.map((row) => row.length)).toEqual(Array(100).fill(100));
    for (const text of [square(101, 100), square(100, 101)]) {
      const problems = [{ line: 1, code: 'board-too-large', limit: 100 }];
      expect(readCollection(text)).toMatchObject({ levels: [], problems });
    }
  });
});

describe('what is no row', () => {
  const lines = ['*********', '-----', '____', '* * *', '#1', '# 2', '#3.', '## 4 ##', 'B', '...'];
  test.each([...lines, '# Level #', '#1 - Bob'])('%s, touching boards', (line) => {
    const read = readWithBoards(`${line}\n%A\n${line}\n%B\n${line}`);
    expect(read).toMatchObject({ levels: [{ board: SMALL }, { board: BENT }], problems: [] });
  });

  test.each([
    ['a divider of walls', '##########'],
    ['a banner', '###########\n# My maps #\n###########'],
    ['a sample in comments', ':: #####\n:: #@$.#\n:: #####'],
    ['a sample in a comment block', 'Comment:\n%C\n\nTitle: No\nComment-End:'],
  ])('%s', (_, text) => {
    const read = readWithBoards(`${text}\n\n%A\n\n${text}`);
    expect(read).toMatchObject({ levels: [{ board: SMALL }], problems: [] });
  });

  test('a comment with no end hides nothing', () => {
    const read = readWithBoards('%A\nComment: easy\n\n%B\nComment:\nhard\nComment-End:\n\n%C');
    expect(read.levels.map(({ board }) => board)).toEqual([SMALL, BENT, ROOMY]);
  });

  test('whole boards on consecutive lines are separate', () => {
    expect(boardsIn('5#|#@$.#|5#\n2-4#|3#2-#|#@$-.#|6#')).toEqual([SMALL, BENT]);
  });
});

describe('one bad level is reported with its line, and the others load', () => {
  test.each([
    ['#####\n# $.#\n#####', { line: 5, code: 'no-porter' }],
    ['######\n#@$.@#\n######', { line: 5, code: 'many-porters' }],
    ['#####\n#@  #\n#####', { line: 5, code: 'no-boxes' }],
    ['######\n#@$$.#\n######', { line: 5, code: 'unbalanced', boxes: 2, destinations: 1 }],
    ['#####\n#@$.#\n# ? #\n#####', { line: 7, code: 'unknown-symbol', subject: '?' }],
    ['#####\n#@$o#\n#####', { line: 5, code: 'other-alphabet', subject: '#@$o' }],
    ['XXXXX\nX@*.X\nXXXXX', { line: 5, code: 'other-alphabet', subject: 'X@*.' }],
    ['xxxxx\nx@*.x\nxxxxx', { line: 5, code: 'other-alphabet', subject: 'x@*.' }],
    ['5#\n#@$.#\n2(3#', { line: 7, code: 'bad-run-length' }],
    ['5#\n#@$.#\n1000000000#', { line: 7, code: 'board-too-large' }],
    ['999(999(999(#)))', { line: 5, code: 'board-too-large' }],
    ['%C\nGame: Hexoban', { line: 5, code: 'other-game', subject: 'Hexoban' }],
  ])('%j', (bad, problem) => {
    const read = readWithBoards(`%A\n\n${bad}\n\n%B`);
    expect(read).toMatchObject({
      levels: [{ board: SMALL }, { board: BENT }],
      problems: [problem],
    });
  });

  test('a board with a gap in its wall loads, with a warning', () => {
    expect(readCollection('\n#####\n#@$.#\n# ###')).toMatchObject({
      levels: [{ board: ['#####', '#@$.#', '# ###'] }],
      problems: [{ line: 2, code: 'open-border' }],
    });
  });

  test.each(['', 'Dear Ana,\n\nno levels today.'])('%j has no levels, and says so', (text) => {
    const read = readCollection(text);
    expect(read).toMatchObject({ levels: [], problems: [{ line: 1, code: 'no-levels' }] });
  });
});
