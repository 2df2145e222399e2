import type { Point } from '../../../../engine/board/grid.ts';
import { EMPTY, fitsAnywhere, placesFor, withPiece } from '../../rules/board.ts';
import type { Piece, Place, Tiling } from '../../rules/types.ts';
import type { Laws, MuralDetail } from '../rules/types.ts';
import { type Outlook, outlookOf } from './outlook.ts';

interface Plan {
  readonly tiling: Tiling;
  readonly outlook: Outlook;
  readonly steps: readonly Place[];
  readonly cost: number;
}

/** How many more places are tried for a piece than plans are carried on. */
const SPARE_PLACES = 3;
/** Against a side of outline: a block of work when one thing is left, and a piece with no room. */
const URGENCY = 12;
const NO_ROOM = 40;

/**
 * Where to put the tray's pieces, in order, keeping the `breadth` best plans from one piece to the
 * next. `whim` adds to each plan's cost, so that two players with the same list play it differently.
 */
export function planTray(
  laws: Laws,
  detail: MuralDetail,
  breadth: number,
  whim: () => number = () => 0,
): readonly Place[] {
  const first = outlookOf(detail);
  const urgency = URGENCY / Math.sqrt(1 + first.wanted.reduce((sum, things) => sum + things));
  const coming = detail.coming.slice(0, laws.traySlots);

  function extend(plan: Plan): Plan[] {
    const held = detail.tray.map((piece, slot) =>
      plan.steps.some((step) => step.slot === slot) ? null : piece,
    );
    return held.flatMap((piece, slot) => {
      if (!piece) return [];
      const later = [...held.with(slot, null), ...coming];
      const places = likeliest(laws, plan, piece, urgency).slice(0, breadth + SPARE_PLACES);
      return places.map(({ x, y }): Plan => {
        const { tiling, outlook } = afterDrop(laws, plan, piece, { x, y });
        const misfits = later.filter((next) => next && !fitsAnywhere(laws, tiling, next)).length;
        const cost = urgency * outlook.work + outlook.outline + NO_ROOM * misfits + whim();
        return { tiling, outlook, cost, steps: [...plan.steps, { type: 'place', x, y, slot }] };
      });
    });
  }

  const { width, height, tiles } = detail;
  let plans: Plan[] = [{ tiling: { width, height, tiles }, outlook: first, steps: [], cost: 0 }];
  for (;;) {
    const longer = plans.flatMap(extend);
    const win = longer.find(({ outlook }) => outlook.work === 0);
    if (win || longer.length === 0) return (win ?? plans[0]!).steps;
    plans = longer.sort((a, b) => a.cost - b.cost).slice(0, breadth);
  }
}

function afterDrop(
  laws: Laws,
  plan: Plan,
  piece: Piece,
  at: Point,
): Pick<Plan, 'tiling' | 'outlook'> {
  const tiling = withPiece(plan.tiling, piece, at);
  const outlook = outlookOf(tiling);
  const fillsLine = outlook.gaps.some((gaps, line) => gaps === 0 && plan.outlook.gaps[line]! > 0);
  if (!fillsLine) return { tiling, outlook };
  tiling.tiles = laws.without(tiling, laws.fullLines(tiling));
  return { tiling, outlook: outlookOf(tiling) };
}

/** At a glance: first the places where the piece touches most, and does most for wanted lines. */
function likeliest(laws: Laws, { tiling, outlook }: Plan, piece: Piece, urgency: number): Point[] {
  const { width, height, tiles } = tiling;
  const pulls = outlook.gaps.map((gaps, line) => urgency * outlook.wanted[line]! + 4 / gaps);
  const isFilled = (x: number, y: number): number =>
    Number(x < 0 || x >= width || tiles[y * width + x] !== EMPTY);
  const places = Array.from(placesFor(laws, tiling, piece), (at) => {
    let merit = 0;
    for (const block of piece.blocks) {
      const x = at.x + block.x;
      const y = at.y + block.y;
      merit += isFilled(x - 1, y) + isFilled(x + 1, y) + isFilled(x, y - 1) + isFilled(x, y + 1);
      merit += pulls[y]! + pulls[height + x]!;
    }
    return { x: at.x, y: at.y, merit };
  });
  return places.sort((a, b) => b.merit - a.merit);
}
