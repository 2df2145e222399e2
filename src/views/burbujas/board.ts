import type { Size } from '../../engine/board/grid.ts';
import type { GameEvent, Sight } from '../../engine/contract/game.ts';
import { TICK_MS } from '../../engine/limits.ts';
import type { Burbujas, BurbujasEvent, Group } from '../../games/burbujas/rules/types.ts';
import type { Board, BoardContext, Extent, Frame } from '../../stage/board.ts';
import { WHITE } from '../../stage/drawing/art.ts';
import { clamp, progress } from '../../stage/drawing/motion.ts';
import { reducesMotion } from '../../stage/preferences.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { playNotes } from '../../stage/sound/synth.ts';
import { number } from '../../stage/words.ts';
import { Adviser } from './adviser.ts';
import { BubbleMotion } from './art/bubble-motion.ts';
import { drawHinted, drawLoss, drawSwollen, drawWorth } from './art/marks.ts';
import { GOLD, TINTS } from './art/palette.ts';
import { drawPool, SEABED, SKY } from './art/pool.ts';
import { crowdedColumns, drawCountdown, drawSky, drawWarnings } from './art/waves.ts';
import { PopControls } from './controls.ts';
import { words } from './words/play.ts';

const BANK = { least: 0.15, most: 1.6 };
const SWELL_MS = 140;
/** Bursts that follow each other this closely climb the scale. */
const STREAK_MS = 1200;
const BIG_GROUP = 6;
/** Where only the countdown moves, a frame in three is enough for it. */
const BAR_STEP_TICKS = 5;

export function createBoard(context: BoardContext<Burbujas>): Board<Burbujas> {
  const { effects } = context;
  const bubbles = new BubbleMotion();
  const adviser = new Adviser(context);
  const controls = new PopControls(context, () => void adviser.ask());
  let swelling: { readonly group: Group | undefined; readonly began: number } | undefined;
  let streak = { length: 0, until: 0 };
  let ripening = { tick: -1, timer: 0 };

  function onEvent(event: GameEvent<Burbujas>): void {
    if (event.type === 'burst') {
      onBurst(event);
    } else if (event.type === 'wave') {
      onWave(event);
    } else if (event.type === 'jumped') {
      bubbles.clear();
      controls.reset();
      adviser.forget();
    } else {
      effects.shake(event.type === 'overflowed' ? 8 : 3);
    }
  }

  function onBurst(event: Extract<BurbujasEvent, { type: 'burst' }>): void {
    const now = context.now();
    const at = event.tiles[0]!;
    const isBig = event.tiles.length >= BIG_GROUP;
    streak = { length: now < streak.until ? streak.length + 1 : 0, until: now + STREAK_MS };
    bubbles.burst(event, event.rises, now);
    controls.reset(event);
    adviser.forget();
    effects.popup(`+${number(event.points)}`, at, isBig ? GOLD : WHITE);
    sounds.pop(streak.length);
    if (!isBig) return;
    effects.burst(at, [TINTS[event.colour].film, WHITE], 12);
    sounds.reward(streak.length);
  }

  function onWave({ tiles }: Extract<BurbujasEvent, { type: 'wave' }>): void {
    const { detail } = context.look();
    const crowded = crowdedColumns(detail);
    bubbles.arrive(tiles, detail.height, context.now());
    playNotes([{ step: -2, to: 8, length: 0.3, wave: 'noise', gain: 0.35 }]);
    if (crowded.length === 0) return;
    sounds.powerDown();
    context.announce(words().crowded(crowded.map(({ x }) => x + 1).join(', ')));
  }

  function draw(frame: Frame<Burbujas>): boolean {
    const { paint, sight, now } = frame;
    drawCountdown(frame);
    const isMoving = bubbles.draw(paint, sight.detail, now);
    if (sight.status === 'lost' && !isMoving) drawLoss(frame);
    if (!context.interactive || sight.status !== 'playing') return isMoving;
    awaitRipening(sight);
    if (adviser.group) drawHinted(paint, adviser.group);
    return drawPointed(frame) || isMoving;
  }

  function drawPointed({ paint, sight: { detail }, now }: Frame<Burbujas>): boolean {
    const { at } = controls;
    const pointed = controls.group(detail);
    const group = pointed?.tiles.some((tile) => bubbles.isTravelling(tile)) ? undefined : pointed;
    if (group !== swelling?.group) swelling = { group, began: now - SWELL_MS / 4 };
    const share = group && !reducesMotion.peek() ? progress(now, swelling!.began, SWELL_MS) : 1;
    if (group) drawSwollen(paint, group, share);
    if (at && (controls.usesKeys || controls.waiting)) paint.cursor(at.x, at.y);
    if (group) drawWorth(paint, detail, group, at!);
    return share < 1;
  }

  /** `calm` draws no frames, so new bubbles on a custom board need one when they are ready. */
  function awaitRipening({ tick, detail }: Sight<Burbujas>): void {
    if (detail.waveTicks > 0 || detail.fresh.length === 0 || tick === ripening.tick) return;
    clearTimeout(ripening.timer);
    const timer = window.setTimeout(() => context.redraw(), (detail.freshTicks + 1) * TICK_MS);
    ripening = { tick, timer };
  }

  function restingKey({ detail }: Sight<Burbujas>): string {
    return `${bubbles.version} ${detail.fresh.length} ${detail.tiles}`;
  }

  function stillKey(sight: Sight<Burbujas>): string | undefined {
    if (sight.detail.waveTicks === 0) return undefined;
    const { at, usesKeys, waiting } = controls;
    const bar = Math.ceil(sight.stats.nextWave / BAR_STEP_TICKS);
    return [bar, sight.status, at?.x, at?.y, usesKeys, !waiting, restingKey(sight)].join();
  }

  return {
    extent: ({ detail }, room) => extentOf(detail, room),
    layers: [
      {
        key: () => 0,
        draw({ paint, sight, visible }) {
          drawPool(paint.pen, sight.detail, visible);
          drawSky(paint, sight.detail);
        },
      },
      {
        key: restingKey,
        draw({ paint, sight }) {
          drawWarnings(paint, sight.detail);
          bubbles.drawResting(paint, sight.detail);
        },
      },
    ],
    draw,
    stillKey,
    onEvent,
    press: (intent) => controls.press(intent),
    hover: (pointer) => controls.hover(pointer),
    tap(pointer, button) {
      if (button === 'primary') controls.tap(pointer);
    },
    dispose() {
      clearTimeout(ripening.timer);
      controls.reset();
      adviser.forget();
    },
  };
}

/** Rocky banks take whatever width the room has to spare. */
function extentOf(pool: Size, room: Size): Extent {
  const height = pool.height + SKY + SEABED;
  const spare = (room.width / room.height) * height - pool.width;
  const bank = clamp(spare / 2, BANK.least, BANK.most);
  return { left: -bank, top: -SKY, width: pool.width + 2 * bank, height };
}
