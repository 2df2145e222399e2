import type { Point } from '../../engine/board/grid.ts';
import type { GameEvent, Sight } from '../../engine/contract/game.ts';
import type { Lumbricina, Pill } from '../../games/lumbricina/rules/types.ts';
import { type Board, type BoardContext, type Frame, withThinWall } from '../../stage/board.ts';
import { WHITE } from '../../stage/drawing/art.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { number } from '../../stage/words.ts';
import { drawBanner } from './art/banner.ts';
import { drawBed } from './art/bed.ts';
import { PILL_COLOURS, STONE, WORM } from './art/palette.ts';
import { drawPill, drawTimeLeft } from './art/pill.ts';
import { drawWorm, isBlinking, LAG, type Mood, type WormLook } from './art/worm.ts';
import { createDebugPanel } from './screens/debug-panel.tsx';

const LUMP_TILES_PER_MS = 0.005;

export function createBoard(context: BoardContext<Lumbricina>): Board<Lumbricina> {
  const { effects } = context;
  let swallowed: { at: number; colour: string }[] = [];
  const cameAt = { red: -Infinity, bonus: -Infinity };
  let redsEaten = 0;

  function onEvent(event: GameEvent<Lumbricina>): void {
    if (event.type === 'ate') {
      onPill(event.pill, event.points, event.at);
    } else if (event.type === 'ate-obstacle') {
      effects.burst(event.at, [STONE.face, STONE.top, STONE.base]);
      sounds.crack();
    } else if (event.type === 'bonus-came') {
      cameAt.bonus = context.now();
    } else if (event.type === 'bonus-went') {
      effects.burst(event.at, [PILL_COLOURS[event.pill].face], 5);
    } else if (event.type === 'crashed') {
      effects.burst(event.at, [WHITE, PILL_COLOURS.gold.face]);
      effects.shake();
      sounds.thud();
    } else {
      swallowed = [];
      redsEaten = 0;
    }
  }

  function onPill(pill: Pill, points: number, at: Point): void {
    const colour = PILL_COLOURS[pill].face;
    swallowed.push({ at: context.now(), colour });
    effects.burst(at, [colour, WHITE], 6);
    if (points > 0) effects.popup(`+${number(points)}`, at);
    if (pill === 'red') {
      cameAt.red = context.now();
      sounds.reward(redsEaten++ % 8);
    } else if (pill === 'black') {
      effects.shake();
    } else {
      sounds[pill === 'gold' || pill === 'violet' ? 'powerDown' : 'powerUp']();
    }
  }

  function draw(frame: Frame<Lumbricina>): boolean {
    const { sight, now, paint } = frame;
    const { red, bonus, body } = sight.detail;
    if (red) drawPill(paint, 'red', red, now - cameAt.red);
    if (bonus) {
      const stepsLeft = sight.stats.bonusSteps - sight.detail.progress / 100;
      drawTimeLeft(paint, bonus, stepsLeft / sight.detail.bonusLife);
      drawPill(paint, bonus.pill, bonus, now - cameAt.bonus);
    }
    const behind = (at: number): number => Math.max(0, now - at) * LUMP_TILES_PER_MS;
    swallowed = swallowed.filter(({ at }) => behind(at) < body.length - 1);
    const lumps = swallowed.map(({ at, colour }) => ({ behind: behind(at), colour }));
    const looks = { lumps, mood: moodOf(sight, now), rings: ringsOf(sight) };
    drawWorm(paint, sight.detail, { ...leadsOf(frame, redsEaten > 0), ...looks });
    if (context.interactive || sight.tick > 0) drawBanner(frame, context.setup);
    return lumps.length > 0;
  }

  return {
    extent: ({ detail }, room) =>
      withThinWall(detail, room, /^#+$/.test(detail.ground.slice(0, detail.width))),
    layers: [
      {
        key: ({ detail }) => detail.ground,
        draw: ({ paint, sight, visible }) => drawBed(paint, sight.detail, visible.left <= 0),
      },
    ],
    draw,
    onEvent,
    // Letting go of one key must not turn the worm toward another that is still down.
    steer: (dir, isPress) => dir && isPress && context.act({ type: 'move', dir }),
    Aside: createDebugPanel(context),
  };
}

export function leadsOf(
  { sight, between }: Frame<Lumbricina>,
  hasEaten: boolean,
): Pick<WormLook, 'lead' | 'tailLead'> {
  const { body, trail, banner } = sight.detail;
  const { status, cause } = sight;
  const gained = status === 'playing' && banner === 0 ? between * sight.stats.speed : 0;
  const crashed = status === 'lost' && cause !== 'black-pill';
  const stride = crashed ? 1 : Math.min(1, (sight.detail.progress + gained) / 100);
  const lead = status === 'playing' || crashed ? stride - LAG : 0;
  const tail = body.at(-1)!;
  const tailStands = tail.x === trail.x && tail.y === trail.y;
  if (!tailStands) return { lead, tailLead: lead };
  if (hasEaten) return { lead, tailLead: 1 - LAG };
  // Before a level's first step there is no tile behind the worm for it to be coming from.
  return { lead: stride * (1 - LAG), tailLead: stride * (1 - LAG) };
}

function moodOf({ status, stats, detail }: Sight<Lumbricina>, now: number): Mood {
  if (status === 'lost') return 'dazed';
  if (stats.inverted) return 'dizzy';
  const head = detail.body[0]!;
  const isNear = (pill: Point | null): boolean =>
    pill !== null && Math.abs(pill.x - head.x) + Math.abs(pill.y - head.y) <= 2;
  if (isNear(detail.red) || isNear(detail.bonus)) return 'hungry';
  return detail.banner === 0 && isBlinking(now) ? 'blinking' : 'awake';
}

function ringsOf({ stats, detail }: Sight<Lumbricina>): string {
  if (detail.eatsObstacles) return PILL_COLOURS.white.face;
  if (stats.inverted) return PILL_COLOURS.green.face;
  if (stats.speed === detail.usualSpeed) return WORM.ring;
  return PILL_COLOURS[stats.speed > detail.usualSpeed ? 'blue' : 'gold'].face;
}
