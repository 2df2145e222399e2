import { DX, DY, pointOf, type Point, type Tile } from '../../../engine/board/grid.ts';
import type { GameEvent } from '../../../engine/contract/game.ts';
import { CLOSED } from '../../../games/lumbricina/party/rules/board.ts';
import type { Crash, Pill, Worm, WormParty } from '../../../games/lumbricina/party/rules/types.ts';
import { WALL } from '../../../games/lumbricina/rules/board.ts';
import { type Board, type BoardContext, type Frame, withThinWall } from '../../../stage/board.ts';
import { WHITE } from '../../../stage/drawing/art.ts';
import { clamp } from '../../../stage/drawing/motion.ts';
import { drawRoundOpening, drawWallWarning } from '../../../stage/party/round.ts';
import { SEATS } from '../../../stage/party/seats.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { drawBed } from '../art/bed.ts';
import { PILL_COLOURS, STONE } from '../art/palette.ts';
import { drawPill, drawTimeLeft } from '../art/pill.ts';
import { bangArt, bricksArt, drawArrow } from './art/marks.ts';
import { drawEffects, drawWorm, headOf, type Lump } from './art/worm.ts';
import { words } from './words.ts';

const LUMP_TILES_PER_MS = 0.012;
/** A dead worm is in nobody's way, so it pales at once. Its crash is marked for longer. */
const FADE_TICKS = 60;
const BANG_TICKS = 120;

export function createBoard(context: BoardContext<WormParty>): Board<WormParty> {
  const { effects } = context;
  let swallowed: { seat: number; at: number; colour: string }[] = [];
  /** When the pill on each tile was first drawn, after the round had set off. */
  let cameAt = new Map<Tile, number>();

  function onEvent(event: GameEvent<WormParty>): void {
    if (event.type === 'ate') {
      onPill(event.seat, event.pill, event.at);
    } else if (event.type === 'ate-obstacle') {
      effects.burst(event.at, [STONE.face, STONE.top, STONE.base]);
      sounds.crack();
    } else if (event.type === 'bonus-went') {
      effects.burst(event.at, [PILL_COLOURS[event.pill].face], 5);
    } else if (event.type === 'wall-closed') {
      sounds.thud();
    } else if (event.type === 'crashed') {
      onCrash(event.seat, event);
    } else {
      swallowed = [];
    }
  }

  function onPill(seat: number, pill: Pill, at: Point): void {
    const colour = PILL_COLOURS[pill].face;
    swallowed.push({ seat, at: context.now(), colour });
    effects.burst(at, [colour, WHITE], 6);
    // Each seat has a note of its own.
    if (pill === 'red') return sounds.reward(2 * seat);
    effects.popup(words().shouts[pill], at);
    sounds[pill === 'gold' || pill === 'green' ? 'powerDown' : 'powerUp']();
  }

  function onCrash(seat: number, { cause, at }: Crash): void {
    const { main, light } = SEATS[seat]!;
    effects.burst(at, [main, light, WHITE], 14);
    effects.popup(words().crashes[cause], { x: at.x, y: at.y - 0.5 });
    effects.shake();
    sounds.hurt();
  }

  function drawPills({ paint, sight: { detail }, now }: Frame<WormParty>): void {
    const { reds, bonus, match } = detail;
    const known = cameAt;
    cameAt = new Map();
    const drawOne = (pill: Pill, tile: Tile): void => {
      const came = known.get(tile) ?? (known.size > 0 && match.elapsed > 0 ? now : -Infinity);
      cameAt.set(tile, came);
      drawPill(paint, pill, pointOf(detail, tile), now - came);
    };
    for (const tile of reds) drawOne('red', tile);
    if (!bonus) return;
    drawTimeLeft(paint, pointOf(detail, bonus.tile), bonus.steps / detail.bonusLife);
    drawOne(bonus.pill, bonus.tile);
  }

  function draw(frame: Frame<WormParty>): boolean {
    const { sight, now } = frame;
    const { detail } = sight;
    const behind = (at: number): number => Math.max(0, now - at) * LUMP_TILES_PER_MS;
    swallowed = swallowed.filter(({ seat, at }) => behind(at) < detail.worms[seat]!.body.length);
    const lumpsOf = (seat: number): Lump[] =>
      swallowed
        .filter((pill) => pill.seat === seat)
        .map(({ at, colour }) => ({ behind: behind(at), colour }));

    detail.worms.forEach(({ crash }, seat) => crash && drawDeadWorm(frame, seat, crash));
    drawPills(frame);
    for (const { tile, left } of detail.marked) {
      drawWallWarning(frame, pointOf(detail, tile), 1 - left / detail.warningTicks);
    }
    detail.worms.forEach(({ crash }, seat) => crash || drawWorm(frame, seat, lumpsOf(seat)));
    detail.worms.forEach((worm, seat) => drawOver(frame, worm, seat));
    drawOpening(frame, context);
    return swallowed.length > 0;
  }

  return {
    extent: ({ detail }, room) =>
      withThinWall(detail, room, detail.ground.startsWith(WALL.repeat(detail.width))),
    layers: [{ key: ({ detail }) => `${detail.width} ${detail.ground}`, draw: drawGround }],
    draw,
    onEvent,
  };
}

/** An arrow shows the way that each worm will set off, and its tag makes room for that. */
function drawOpening(frame: Frame<WormParty>, context: BoardContext<WormParty>): void {
  const { detail } = frame.sight;
  const places = detail.worms.map((worm, seat) => {
    const head = headOf(frame, worm);
    const way = worm.turns[0] ?? worm.heading;
    if (detail.match.countdown > 0) drawArrow(frame.paint, seat, head, way);
    const isTowardTag = way === (head.y < detail.height / 2 ? 'down' : 'up');
    return worm.crash ? undefined : { x: head.x, y: head.y + (isTowardTag ? 0.8 * DY[way] : 0) };
  });
  drawRoundOpening(frame, context, detail, places);
}

function drawGround({ paint, sight: { detail }, visible }: Frame<WormParty>): void {
  drawBed(paint, detail, visible.left <= 0);
  for (let tile = 0; tile < detail.ground.length; tile++) {
    const { x, y } = pointOf(detail, tile);
    if (detail.ground[tile] === CLOSED) paint.stamp(bricksArt, x, y);
  }
}

/** The crash that ends a round stays in full view, since time stops with it. */
function drawDeadWorm(frame: Frame<WormParty>, seat: number, crash: Crash): void {
  const since = frame.sight.detail.match.elapsed - crash.elapsed;
  if (since >= FADE_TICKS) return;
  const alpha = since > 0 ? 0.45 * (1 - since / FADE_TICKS) : 1;
  frame.paint.faded(alpha, () => drawWorm(frame, seat, []));
}

/** What lies over a worm: the wall that it slips out from under, and its effects or its crash. */
function drawOver(frame: Frame<WormParty>, worm: Worm, seat: number): void {
  const { paint, sight } = frame;
  const { detail } = sight;
  for (const tile of [...worm.body.slice(1), worm.trail]) {
    const { x, y } = pointOf(detail, tile);
    if (detail.ground[tile] === CLOSED) paint.stamp(bricksArt, x, y);
  }
  if (!worm.crash) return drawEffects(frame, worm);
  const left = BANG_TICKS - (detail.match.elapsed - worm.crash.elapsed);
  if (left <= 0) return;
  // Just ahead of the face, which then still shows.
  const { x, y } = headOf(frame, worm);
  const pose = { scale: 0.85, alpha: clamp((4 * left) / BANG_TICKS, 0, 1) };
  paint.stamp(bangArt(seat), x + 0.7 * DX[worm.heading], y + 0.7 * DY[worm.heading], pose);
}
