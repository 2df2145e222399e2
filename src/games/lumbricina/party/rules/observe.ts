import { drawRows } from '../../../../engine/board/grid.ts';
import { markedAt } from '../../../../engine/party/closing-wall.ts';
import { matchDetail } from '../../../../engine/party/match.ts';
import { PILL_SYMBOLS } from '../../rules/board.ts';
import { CLOSED, STARTS } from './board.ts';
import type { Laws } from './laws.ts';
import type { Arena, ArenaDetail, Worm, WormParty } from './types.ts';

export function board(arena: Arena): string[] {
  const symbols = arena.ground.split('');
  for (const tile of arena.reds) symbols[tile] = PILL_SYMBOLS.red;
  if (arena.bonus) symbols[arena.bonus.tile] = PILL_SYMBOLS[arena.bonus.pill];
  arena.worms.forEach(({ body, crash }, seat) => {
    if (crash) return;
    for (const tile of body) if (symbols[tile] !== CLOSED) symbols[tile] = '*';
    symbols[body[0]!] = STARTS[seat]!;
  });
  return drawRows(arena, (tile) => symbols[tile]!);
}

export function stats({ match, worms }: Arena): WormParty['stats'] {
  const lengths = worms.filter(({ crash }) => !crash).map(({ body }) => body.length);
  return { round: match.round, alive: lengths.length, longest: Math.max(0, ...lengths) };
}

function copyOf(worm: Worm): Worm {
  const { body, turns, effects, crash } = worm;
  return {
    ...worm,
    body: [...body],
    turns: [...turns],
    effects: effects.map((effect) => ({ ...effect })),
    crash: crash && { ...crash, at: { ...crash.at } },
  };
}

export function detail(arena: Arena, laws: Laws): ArenaDetail {
  return {
    match: matchDetail(arena, laws),
    width: arena.width,
    height: arena.height,
    ground: arena.ground,
    worms: arena.worms.map(copyOf),
    reds: [...arena.reds],
    bonus: arena.bonus && { ...arena.bonus, steps: arena.bonusSteps },
    marked: markedAt(arena.closings, arena.match.elapsed, laws),
    bonusLife: laws.bonusSteps,
    warningTicks: laws.wallWarningTicks,
  };
}
