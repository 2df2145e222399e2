import type { Tile } from '../../../../engine/board/grid.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import type { Forecast } from './forecast.ts';
import type { Outlook } from './outlook.ts';

// What a tile is worth to stand on, and what it costs to walk there.
const EACH_STEP = 0.7;
const FIND = 14;
const DIGGING = 5;
const EACH_WALL = 1.5;
const THREATENED = -30;
/** For each step nearer a rival, and each second that the closing wall will spare a tile. */
const CLOSING_IN = 1.8;
const EACH_SECOND = 2;
/** He minds the wall only on tiles that it takes within this time, and fights on the rest. */
const WALL_NOTICE_TICKS = 600;
/** A rival is best bombed from this far. */
const STRIKING_STEPS = 2;

/** `appetite` is how much he wants a fight, from 0 to 1. */
function worthOf(outlook: Outlook, forecast: Forecast, tile: Tile, appetite: number): number {
  const { detail, chart, me, rivals, finds } = outlook;
  let worth = forecast.isThreatened(tile) ? THREATENED : 0;
  if (finds.includes(tile)) worth += FIND;
  const spared = Math.min(WALL_NOTICE_TICKS, chart.closesAt[tile]! - detail.match.elapsed);
  worth += (EACH_SECOND * spared) / TICKS_PER_SECOND;
  if (me.bombsLeft === 0) return worth;

  let nearest = Infinity;
  for (const rival of rivals) nearest = Math.min(nearest, outlook.stepsBetween(rival.tile, tile));
  return worth - appetite * CLOSING_IN * Math.abs(nearest - STRIKING_STEPS);
}

function diggingFrom(outlook: Outlook, forecast: Forecast, tile: Tile, known: number[]): number {
  let most = 0;
  for (const next of outlook.chart.sides[tile]!) {
    if (!forecast.isOpen(next)) continue;
    known[next] ??= outlook.wallsBrokenBy(outlook.bombOf(outlook.me, next));
    most = Math.max(most, known[next]);
  }
  return most > 0 ? DIGGING + EACH_WALL * most : 0;
}

/**
 * By first step, which may be to stay: the worth of the best tile that it leads to, less the walk.
 * `spent` are tiles from which he has found that he cannot dig.
 */
export function worthOfSteps(
  outlook: Outlook,
  forecast: Forecast,
  appetite: number,
  spent: ReadonlySet<Tile>,
): Map<Tile, number> {
  const { me, chart } = outlook;
  const worths = new Map<Tile, number>();
  const walls: number[] = [];
  const seen = new Set([me.tile]);
  const queue = [{ tile: me.tile, first: me.tile, steps: 0 }];
  for (const { tile, first, steps } of queue) {
    const digs = me.bombsLeft > 0 && !spent.has(tile);
    const digging = digs ? diggingFrom(outlook, forecast, tile, walls) : 0;
    const worth = worthOf(outlook, forecast, tile, appetite) + digging - steps * EACH_STEP;
    worths.set(first, Math.max(worth, worths.get(first) ?? -Infinity));
    for (const next of chart.sides[tile]!) {
      if (seen.has(next) || !forecast.isOpen(next) || forecast.isDeadly(next, steps + 1)) continue;
      seen.add(next);
      queue.push({ tile: next, first: steps === 0 ? next : first, steps: steps + 1 });
    }
  }
  return worths;
}
