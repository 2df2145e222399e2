import type { Move, Steer } from '../../engine/actions.ts';
import type { Patience, Sight } from '../../engine/contract.ts';
import { attempt, judge, puzzleOf, silent } from './advice.ts';
import { notation } from './board.ts';
import { layOut } from './layout.ts';
import { rules } from './rules.ts';
import type { Puzzle } from './solver/maze.ts';
import type { Almacenero, AlmaceneroAdvice, AlmaceneroQuestion } from './types.ts';

const DEFAULT_SECONDS = 10;

/** A position just before a push, and how many moves stand after it. */
interface Turning {
  readonly puzzle: Puzzle;
  readonly undos: number;
}

export function advise(
  sight: Sight<Almacenero>,
  question: AlmaceneroQuestion,
  patience: Patience,
): AlmaceneroAdvice {
  const allowance = 1000 * (question.seconds ?? DEFAULT_SECONDS);
  if (question.type === 'verdict') {
    const layout = layOut(notation.parse(question.board), question.mode === 'classic');
    return judge(layout, allowance, patience);
  }
  const deadline = patience.now() + allowance;
  const advice = judge(puzzleOf(sight.detail), allowance, patience);
  if (advice.verdict !== 'unsolvable') return advice;
  const turnings = turningsOf(question.board, sight.detail.classic, question.moves);
  return wayBack(turnings, deadline, allowance, patience);
}

/** Walking changes nothing that matters, so only pushes can have lost the level. */
function turningsOf(board: string, classic: boolean, moves: readonly Move[]): Turning[] {
  const mode = classic ? 'classic' : 'original';
  const warehouse = rules.create({ seed: 0, level: 1, rules: 1, mode, board }, {});
  const since = moves.slice(moves.findLastIndex((move) => move.type === 'restart') + 1);
  const turnings: Turning[] = [];
  since.forEach((move, index) => {
    if (move.type !== 'move') return;
    const { width, height, ground, wear, porter, pushes } = warehouse;
    const puzzle = { width, height, classic, ground, wear, porter, boxes: [...warehouse.boxes] };
    rules.act(warehouse, move as Steer<'move'>, { tick: 0, laws: {}, emit: () => {} });
    if (warehouse.pushes > pushes) turnings.push({ puzzle, undos: since.length - index });
  });
  return turnings;
}

/** Whatever comes before a winnable position is winnable, so the last one is found by halving. */
function wayBack(
  turnings: readonly Turning[],
  deadline: number,
  allowance: number,
  patience: Patience,
): AlmaceneroAdvice {
  let won = -1;
  let notWon = turnings.length;
  let certain = true;
  while (notWon - won > 1) {
    // The last push is the likeliest culprit, so it is tried first.
    const middle = notWon === turnings.length ? notWon - 1 : (won + notWon) >> 1;
    const timeLeft = Math.max(0, deadline - patience.now());
    patience.report(1 - timeLeft / allowance);
    const { result } = attempt(turnings[middle]!.puzzle, timeLeft / 2, silent(patience));
    if (result === 'solved') won = middle;
    else {
      notWon = middle;
      certain = result === 'unsolvable';
    }
  }
  return { verdict: 'unsolvable', undos: turnings[won]?.undos ?? null, certain };
}
