import { DX, DY, isOnBorder, pointOf, tileAt } from '../../../engine/board/grid.ts';
import { chapterOf } from '../../../engine/contract/adventure.ts';
import type { Sight } from '../../../engine/contract/game.ts';
import {
  BLACK,
  BONUSES,
  BURROW,
  CROP,
  KEY,
  MOUTHS,
  NUMBERS,
  OPEN_GATE,
  RED,
  ripeNumber,
  SHUT_GATE,
  WATER,
} from '../../../games/lumbricina/adventure/rules/board.ts';
import type {
  GardenDetail,
  WormAdventure,
} from '../../../games/lumbricina/adventure/rules/types.ts';
import { WALL } from '../../../games/lumbricina/rules/board.ts';
import { type Board, type BoardContext, type Frame, withThinWall } from '../../../stage/board.ts';
import type { Art } from '../../../stage/drawing/art.ts';
import { mix, overshoot, progress } from '../../../stage/drawing/motion.ts';
import type { Pose } from '../../../stage/drawing/painter.ts';
import { PILL_COLOURS, WORM } from '../art/palette.ts';
import { drawTimeLeft, pillArt } from '../art/pill.ts';
import { drawWorm, isBlinking, LAG, type Mood } from '../art/worm.ts';
import { drawGround } from './art/ground.ts';
import * as things from './art/things.ts';
import { type Moments, noMoments, react } from './events.ts';
import { tracksOf } from './worm.ts';

type Now = Frame<WormAdventure>;

const LUMP_TILES_PER_MS = 0.005;
const POP_MS = 260;
/** The winner goes down its burrow in this time, however long it is. */
const BURROWING_MS = 650;

export function createBoard(context: BoardContext<WormAdventure>): Board<WormAdventure> {
  const moments = noMoments();
  let wonAt: number | undefined;

  function draw(frame: Now): boolean {
    const { sight, now, paint } = frame;
    const { detail, status } = sight;
    const behind = (at: number): number => Math.max(0, now - at) * LUMP_TILES_PER_MS;
    moments.swallowed = moments.swallowed.filter(({ at }) => behind(at) < detail.body.length - 1);
    const lumps = moments.swallowed.map(({ at, colour }) => ({ behind: behind(at), colour }));
    wonAt = status === 'won' ? (wonAt ?? now) : undefined;
    const sunk = progress(now, wonAt ?? Infinity, BURROWING_MS);

    drawThings(frame, moments);
    const look = {
      ...leadsOf(frame, sunk),
      lumps,
      mood: moodOf(sight, now),
      rings: ringsOf(detail),
    };
    const tracks = tracksOf(detail, status === 'won' ? 0 : -Infinity);
    const shape = { ...detail, eatsObstacles: detail.eatingSteps > 0 };
    for (const track of tracks.toReversed()) drawWorm(paint, shape, look, track);
    drawBeetles(frame, context.laws.stepsPerBeetle);
    drawHoles(frame, moments);
    const stepsLeft = detail.eatingSteps || detail.invertedSteps;
    if (stepsLeft > 0 && status === 'playing') {
      const { x, y } = tracks[0]!(-look.lead);
      drawTimeLeft(paint, { x: x - 0.5, y: y - 0.5 }, stepsLeft / context.laws.effectSteps);
    }
    return lumps.length > 0 || (status === 'won' && sunk < 1);
  }

  return {
    extent: ({ detail }, room) => withThinWall(detail, room, isEnclosed(detail)),
    layers: [
      {
        key: ({ level, detail }) => `${level}${detail.ground.replace(/[^#X~:]/g, '.')}`,
        draw: ({ paint, sight, visible }) =>
          drawGround(paint, sight.detail, chapterOf(sight.level), visible.left > 0),
      },
    ],
    draw,
    onEvent: (event) => react(context, moments, event),
    // Letting go of one key must not turn the worm toward another that is still down.
    steer: (dir, isPress) => dir && isPress && context.act({ type: 'move', dir }),
  };
}

function isEnclosed(detail: GardenDetail): boolean {
  const isSolid = (symbol: string): boolean => symbol === WALL || symbol === WATER;
  return detail.ground
    .split('')
    .every((symbol, tile) => isSolid(symbol) || !isOnBorder(detail, tile));
}

/** The art of a pill, or of the shut burrow. */
export function thingArt(symbol: string, ripe?: string): Art | undefined {
  if (NUMBERS.includes(symbol)) return things.numberArt(symbol, symbol === ripe);
  if (symbol === KEY) return things.keyArt;
  if (symbol === BURROW) return things.shutBurrowArt;
  if (symbol === RED) return pillArt('red');
  return symbol === BLACK ? pillArt('black') : BONUSES[symbol] && pillArt(BONUSES[symbol]);
}

function popSince(began: number, now: number): Pose | undefined {
  const share = progress(now, began, POP_MS);
  return share < 1 ? { scale: overshoot(share) } : undefined;
}

/** What lies under the worm. A gate that has shut is drawn open until the worm has left it. */
function drawThings({ paint, sight: { detail }, now }: Now, moments: Moments): void {
  const { ground, body } = detail;
  const ripe = ripeNumber(ground);
  const covered = new Set(body.map(({ x, y }) => tileAt(detail, x, y)));
  for (let tile = 0; tile < ground.length; tile++) {
    const symbol = ground[tile]!;
    const { x, y } = pointOf(detail, tile);
    if (symbol === SHUT_GATE || symbol === OPEN_GATE) {
      const isShut = symbol === SHUT_GATE && !covered.has(tile);
      const isUpright = [tile - detail.width, tile + detail.width].some(
        (next) => ground[next] === symbol,
      );
      const pose = { turn: isUpright ? Math.PI / 2 : 0, ...popSince(moments.swapped, now) };
      paint.stamp(isShut ? things.shutGateArt : things.openGateArt, x, y, pose);
    }
    const art = thingArt(symbol, ripe);
    const pose = CROP.includes(symbol) ? popSince(moments.sprouted, now) : undefined;
    if (art) paint.stamp(art, x, y, pose);
  }
}

/** What hides the worm as it goes in. */
function drawHoles({ paint, sight: { detail, stats }, now }: Now, moments: Moments): void {
  for (const { 0: symbol, index } of detail.ground.matchAll(/[A-Z]/g)) {
    const { x, y } = pointOf(detail, index);
    if (MOUTHS.includes(symbol)) paint.stamp(things.mouthArt(symbol), x, y);
    if (symbol === BURROW && stats.length >= stats.goal) {
      paint.stamp(things.openBurrowArt, x, y, popSince(moments.opened, now));
    }
  }
}

/** How much of the next step has gone by. A crash comes at the end of one. */
function strideOf({ sight: { status, detail, stats }, between }: Now): number {
  if (status !== 'playing') return status === 'lost' ? 1 : 0;
  return Math.min(1, (detail.progress + between * stats.speed) / 100);
}

function drawBeetles(frame: Now, stepsPerBeetle: number): void {
  const { detail } = frame.sight;
  const share = (((detail.steps - 1) % stepsPerBeetle) + strideOf(frame)) / stepsPerBeetle;
  for (const { from, tile, heading } of detail.beetles) {
    const [start, end] = [pointOf(detail, from), pointOf(detail, tile)];
    const art = things.beetleArt(detail.steps % 2);
    const turn = Math.atan2(DY[heading], DX[heading]);
    frame.paint.stamp(art, mix(start.x, end.x, share), mix(start.y, end.y, share), { turn });
  }
}

function leadsOf(frame: Now, sunk: number): { lead: number; tailLead: number } {
  const { body, trail, steps } = frame.sight.detail;
  const stride = strideOf(frame);
  // Before the first step there is no tile behind the worm for it to be coming from.
  const lead = steps === 0 ? stride * (1 - LAG) : stride - LAG + sunk * body.length;
  const tail = body.at(-1)!;
  const tailStands = steps > 0 && sunk === 0 && tail.x === trail.x && tail.y === trail.y;
  return { lead, tailLead: tailStands ? 1 - LAG : lead };
}

function moodOf({ status, detail }: Sight<WormAdventure>, now: number): Mood {
  if (status === 'lost') return 'dazed';
  if (detail.invertedSteps > 0) return 'dizzy';
  const { x, y } = detail.body[0]!;
  const food = RED + (ripeNumber(detail.ground) ?? '');
  const isHungry = [1, 2].some((ahead) => {
    const tile = tileAt(detail, x + ahead * DX[detail.heading], y + ahead * DY[detail.heading]);
    return food.includes(detail.ground[tile] ?? WALL);
  });
  if (isHungry) return 'hungry';
  return detail.steps > 0 && isBlinking(now) ? 'blinking' : 'awake';
}

function ringsOf({ eatingSteps, invertedSteps }: GardenDetail): string {
  if (eatingSteps > 0) return PILL_COLOURS.white.face;
  return invertedSteps > 0 ? PILL_COLOURS.green.face : WORM.ring;
}
