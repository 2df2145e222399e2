import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDrawing } from '../../engine/board/drawing.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { findGame, GAMES } from '../../games/index.ts';
import { review } from './review.ts';
import { cleared, lineBetween, painted, regionAt, resized, sketchOf } from './sketch.ts';

const quarry = rulesetOf(findGame('bombardero')).notation;
const ROOM = sketchOf(quarry, '#####\n#P#.#\n#.#M#\n#####');
const rowsOf = ({ text }: { text: string }) => text.split('\n');

async function reviewOf(id: string, text: string) {
  const ruleset = rulesetOf(findGame(id));
  return review(ruleset, await findGame(id).load.inspector(), sketchOf(ruleset.notation, text));
}

describe.each(GAMES.map(({ id }) => id))('%s', (id) => {
  const { load } = findGame(id);
  const ruleset = rulesetOf(findGame(id));
  const { notation, laws } = ruleset;

  test('a pasted board reads the same with any line ends, a mark or blank lines', async () => {
    const board = formatDrawing(notation.parse((await load.inspector()).template(laws)));
    const { width, height, symbols } = notation.parse(board);
    for (const end of ['\n', '\r\n', '\r']) {
      const pasted = `\ufeff${end} ${end}  ${board.replaceAll('\n', `${end}  `)}${end}${end}`;
      expect(sketchOf(notation, pasted)).toMatchObject({ width, height, symbols });
      expect((await reviewOf(id, pasted)).board).toBe(board);
    }
  });

  test('any text has a picture, and a board or an error', async () => {
    const inspector = await load.inspector();
    const unit = fc.constantFrom(...notation.symbols.split(''), '\n', '\n', ' ', '🙂');
    const property = fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      const sketch = sketchOf(notation, text);
      expect(sketch.symbols).toHaveLength(sketch.width * sketch.height);
      expect(sketch.symbols).not.toBe('');
      const { board, faults } = review(ruleset, inspector, sketch);
      expect(board === undefined).toBe(faults[0]?.cause instanceof Error);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('a stroke has no gaps, and what falls off the board is left out', () => {
  const stroke = lineBetween({ x: -2, y: 2 }, { x: 3, y: 2 });
  expect(rowsOf(painted(quarry, ROOM, stroke, '.'))).toEqual(['#####', '#P#.#', '....#', '#####']);
  expect(painted(quarry, ROOM, [{ x: 5, y: 0 }], 'P')).toBe(ROOM);
});

test('painting a unique symbol moves it', () => {
  const moved = painted(quarry, ROOM, [{ x: 3, y: 1 }], 'P');
  expect(rowsOf(moved)).toEqual(['#####', '#.#P#', '#.#M#', '#####']);
});

test('a fill stops at other symbols', () => {
  const filled = painted(quarry, ROOM, regionAt(ROOM, { x: 3, y: 1 }), 'M');
  expect(rowsOf(filled)).toEqual(['#####', '#P#M#', '#.#M#', '#####']);
});

test('a wall moves with the edge, and stays when the board is emptied', () => {
  const grown = resized(quarry, ROOM, { width: 6, height: 5 });
  expect(rowsOf(grown)).toEqual(['######', '#P#..#', '#.#M.#', '#....#', '######']);
  expect(rowsOf(resized(quarry, ROOM, { width: 4, height: 3 }))).toEqual(['####', '#P##', '####']);
  expect(rowsOf(cleared(quarry, ROOM))).toEqual(['#####', '#...#', '#...#', '#####']);
});

test('a board with no wall grows empty', () => {
  const grown = resized(quarry, sketchOf(quarry, 'P.\n.M'), { width: 3, height: 3 });
  expect(rowsOf(grown)).toEqual(['P..', '.M.', '...']);
});

test('a board over the limit is pictured up to it, and refused', async () => {
  const text = Array(101).fill('.'.repeat(101)).join('\n');
  expect(sketchOf(quarry, text)).toMatchObject({ width: 100, height: 100 });
  expect((await reviewOf('zapador', text)).faults).toMatchObject([
    { cause: { code: 'board-too-large' } },
  ]);
});

test('an error points at its tile, however the text is indented', async () => {
  expect((await reviewOf('bombardero', '\n\n   P..\n   .?.')).faults).toMatchObject([
    { cause: { code: 'board-unknown-symbol' }, tiles: [{ x: 1, y: 1 }] },
  ]);
});

test('a warning points at its tile in a picture with blank margins', async () => {
  const text = ['       ', '  #####', '  #$@.#', '  #####'].join('\n');
  expect(await reviewOf('almacenero', text)).toEqual({
    board: '#####\n#$@.#\n#####',
    faults: [{ cause: 'stuck-box', tiles: [{ x: 3, y: 2 }] }],
  });
});
