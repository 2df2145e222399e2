import type { Move, Steer } from '../../../engine/contract/actions.ts';
import type { Sight, WorkMeter } from '../../../engine/contract/game.ts';
import type { Ruleset } from '../../../engine/contract/ruleset.ts';
import { layOut, notation } from '../rules/board.ts';
import type { Almacenero, AlmaceneroAdvice, AlmaceneroQuestion } from '../rules/types.ts';
import { attempt, judge, silent } from './advice.ts';
import { type Puzzle, puzzleOf } from './puzzle.ts';

const DEFAULT_SECONDS = 10;

/** A position just before a push, and how many moves stand after it. */
interface Turning {
  readonly puzzle: Puzzle;
  readonly undos: number;
}

export function advise(
  sight: Sight<Almacenero>,
  question: AlmaceneroQuestion,
  meter: WorkMeter,
  ruleset: Ruleset<Almacenero>,
): AlmaceneroAdvice {
  const { laws } = ruleset;
  const allowance = 1000 * (question.seconds ?? DEFAULT_SECONDS);
  if (question.type === 'verdict') {
    const layout = layOut(notation.parse(question.board), question.mode === 'classic');
    return judge({ ...layout, laws }, allowance, meter);
  }
  const deadline = meter.now() + allowance;
  const advice = judge(puzzleOf(sight.detail, laws), allowance, meter);
  if (advice.verdict !== 'unsolvable') return advice;
  const turnings = turningsOf(ruleset, question.board, sight.detail.classic, question.moves);
  return wayBack(turnings, deadline, allowance, meter);
}

/** Walking changes nothing that matters, so only pushes can have lost the level. */
function turningsOf(
  ruleset: Ruleset<Almacenero>,
  board: string,
  classic: boolean,
  moves: readonly Move[],
): Turning[] {
  const { laws } = ruleset;
  const mode = classic ? 'classic' : 'original';
  const warehouse = ruleset.create({ seed: 0, level: 1, rules: 1, mode, board }, laws);
  const since = moves.slice(moves.findLastIndex((move) => move.type === 'restart') + 1);
  const turnings: Turning[] = [];
  since.forEach((move, index) => {
    if (move.type !== 'move') return;
    const { pushes } = warehouse;
    const puzzle = { ...warehouse, boxes: [...warehouse.boxes], laws };
    ruleset.act(warehouse, move as Steer<'move'>, { tick: 0, laws, emit: () => {} }, 0);
    if (warehouse.pushes > pushes) turnings.push({ puzzle, undos: since.length - index });
  });
  return turnings;
}

/** Whatever comes before a winnable position is winnable, so the last one is found by halving. */
function wayBack(
  turnings: readonly Turning[],
  deadline: number,
  allowance: number,
  meter: WorkMeter,
): AlmaceneroAdvice {
  let won = -1;
  let notWon = turnings.length;
  let certain = true;
  while (notWon - won > 1) {
    // The last push is the likeliest culprit, so it is tried first.
    const middle = notWon === turnings.length ? notWon - 1 : (won + notWon) >> 1;
    const timeLeft = Math.max(0, deadline - meter.now());
    meter.report(1 - timeLeft / allowance);
    const { result } = attempt(turnings[middle]!.puzzle, timeLeft / 2, silent(meter));
    if (result === 'solved') won = middle;
    else {
      notWon = middle;
      certain = result === 'unsolvable';
    }
  }
  return { verdict: 'unsolvable', undos: turnings[won]?.undos ?? null, certain };
}
