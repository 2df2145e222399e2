import type { Patience } from '../engine/contract.ts';
import { notation } from '../games/almacenero/board.ts';
import { layOut } from '../games/almacenero/layout.ts';
import { solve, type Outcome, type Request } from '../games/almacenero/solver/solve.ts';

export interface Task extends Request {
  readonly board: readonly string[];
  readonly classic: boolean;
}

export interface Answer {
  readonly outcome: Outcome;
  readonly ms: number;
}

const CLOCK: Patience = { now: () => performance.now(), report: () => {} };

export function work({ board, classic, ...request }: Task): Answer {
  const began = CLOCK.now();
  const outcome = solve(layOut(notation.parse(board.join('\n')), classic), request, CLOCK);
  return { outcome, ms: Math.round(CLOCK.now() - began) };
}
