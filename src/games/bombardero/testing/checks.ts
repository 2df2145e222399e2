import { type Checks, columnsOf, count, lines, WON } from '../../testing.ts';

const QUARRY = lines(
  '###########',
  '###########',
  '###########',
  '###M..P####',
  '######....#',
  '###########',
  '###########',
);

export const checks: Checks = {
  invariants: {
    'B2: one bomber': (now) => count(now, 'P') === 1,
    'B3: monsters are never born': (now, before) =>
      now.level > before.level || now.stats.monsters <= before.stats.monsters,
    'B5: the border never breaks': (now) =>
      [now.board, columnsOf(now)].every((lines) => /^[#EP]+$/.test(lines[0] + lines.at(-1))),
    'B7: the stock is never negative': (now) => now.stats.bombs >= 0,
    'B9: no passage while a monster lives': (now) =>
      now.stats.monsters === 0 || count(now, 'E') === 0,
  },
  unhashed: ['setup', 'layout', 'maze'],
  secondVersion: { fuseTicks: 200 },
  browser: {
    opening: 'bomb; wait 40',
    clear: {
      options: { board: QUARRY },
      script:
        'face left; bomb; move down; wait 25; move right; wait 375; stop; move right; wait 35; stop',
      status: 'won',
    },
    loss: { options: { board: QUARRY }, script: 'move left; wait 100; stop', cause: 'caught' },
    // With no monster the passage is open from the start. This seed puts it under the lane's end.
    unclocked: {
      options: { board: lines('#####', '#P..#', '#####'), seed: 4 },
      first: 'ArrowRight',
      isHalfway: ({ saved }) => saved?.observe().board[1] === '#..P#',
      last: 'ArrowDown',
      ending: WON,
    },
  },
};
