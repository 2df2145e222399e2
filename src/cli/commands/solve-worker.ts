import type { Patience } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { almacenero } from '../../games/almacenero/index.ts';
import { notation, layOut } from '../../games/almacenero/rules/board.ts';
import { solve, type Outcome, type Request } from '../../games/almacenero/tools/solver/solve.ts';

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
  const layout = layOut(notation.parse(board.join('\n')), classic);
  const outcome = solve({ ...layout, laws: rulesetOf(almacenero).laws }, request, CLOCK);
  return { outcome, ms: Math.round(CLOCK.now() - began) };
}
