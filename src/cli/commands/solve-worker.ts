import type { WorkMeter } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { almacenero } from '../../games/almacenero/index.ts';
import { layOut, notation } from '../../games/almacenero/rules/board.ts';
import { type Outcome, type Request, solve } from '../../games/almacenero/tools/solver/solve.ts';

export interface Task extends Request {
  readonly board: readonly string[];
  readonly classic: boolean;
}

export interface Answer {
  readonly outcome: Outcome;
  readonly ms: number;
}

const CLOCK: WorkMeter = { now: () => performance.now(), report: () => {} };

export function work({ board, classic, ...request }: Task): Answer {
  const began = CLOCK.now();
  const layout = layOut(notation.parse(board.join('\n')), classic);
  const outcome = solve({ ...layout, laws: rulesetOf(almacenero).laws }, request, CLOCK);
  return { outcome, ms: Math.round(CLOCK.now() - began) };
}
