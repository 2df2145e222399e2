import type { Point } from '../../engine/board/grid.ts';
import type { GameEvent } from '../../engine/contract/game.ts';
import { isCovered } from '../../games/zapador/rules/board.ts';
import type { Zapador, ZapadorEvent } from '../../games/zapador/rules/types.ts';
import {
  type Board,
  type BoardContext,
  type Frame,
  tileUnder,
  wholeBoard,
} from '../../stage/board.ts';
import { box, INK, WHITE } from '../../stage/drawing/art.ts';
import { overshoot, progress } from '../../stage/drawing/motion.ts';
import { reducesMotion } from '../../stage/preferences.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { number } from '../../stage/words.ts';
import { Adviser } from './adviser.ts';
import { drawEnding } from './art/ending.ts';
import { drawLawn, grassAt, SIGNS, symbolAt } from './art/lawn.ts';
import { BLAST, LAWN, PENNANT, SIGN } from './art/palette.ts';
import { createControls } from './controls.tsx';
import { asPercent, nameOfTile, words } from './words/play.ts';

const HEDGE = 0.14;
const RIPPLE_STEP_MS = 28;
const LONGEST_RIPPLE_MS = 520;
const LIFT_MS = 170;
const PLANT_MS = 200;

export function createBoard(context: BoardContext<Zapador>): Board<Zapador> {
  const { effects, cursor } = context;
  const adviser = new Adviser(context);
  const controls = createControls(context, adviser);
  /** Turf that still lies over tiles that the rules have opened, and when each piece lifts. */
  let turf: (Point & { readonly liftsAt: number })[] = [];
  let planted: { readonly at: Point; readonly when: number } | undefined;
  let ended = { from: { x: 0, y: 0 }, when: -Infinity };
  let hovered: Point | undefined;
  let showsCursor = false;

  const { width, height } = context.look().detail;
  cursor.value = { x: width >> 1, y: height >> 1 };
  context.keep('cursor', cursor);
  context.keep('chances', adviser.showsChances);
  // Nothing can be asked until the board is on its stage.
  if (adviser.showsChances.peek()) queueMicrotask(() => adviser.refresh());

  function onEvent(event: GameEvent<Zapador>): void {
    if (event.type === 'opened') {
      onOpened(event);
    } else if (event.type === 'burst' || event.type === 'swept') {
      onEnd(event);
    } else if (event.type === 'jumped') {
      adviser.refresh();
    } else {
      const isPlanted = event.type === 'marked' || event.type === 'doubted';
      planted = isPlanted ? { at: event.at, when: context.now() } : undefined;
      sounds[isPlanted ? 'thud' : 'tick']();
      context.announce(words().did[event.type]);
    }
  }

  function onOpened({ at, tiles }: Extract<ZapadorEvent, { type: 'opened' }>): void {
    const farthest = tiles.at(-1)!.distance;
    const stepMs = Math.min(RIPPLE_STEP_MS, LONGEST_RIPPLE_MS / (farthest + 1));
    // The first piece is already part of the way up, so that a press shows in the very next frame.
    const first = context.now() - LIFT_MS / 3;
    const lifting = tiles.map(({ x, y, distance }) => ({
      x,
      y,
      liftsAt: first + distance * stepMs,
    }));
    if (!reducesMotion.peek()) turf = [...turf, ...lifting];
    effects.burst(at, [LAWN.light, LAWN.edge], tiles.length > 1 ? 8 : 4);
    if (tiles.length > 8) sounds.powerUp();
    else sounds.pop(tiles[0]!.count);
    const here = nameOfTile(symbolAt(context.look().detail, at)!);
    context.announce(tiles.length > 1 ? words().opened(tiles.length) : here);
    adviser.refresh();
  }

  function onEnd(event: Extract<ZapadorEvent, { type: 'burst' | 'swept' }>): void {
    ended = { from: event.at, when: reducesMotion.peek() ? -Infinity : context.now() };
    if (event.type === 'swept') {
      effects.popup(`+${number(event.points)}`, event.at);
      effects.burst(event.at, [PENNANT.cloth, SIGN.board, WHITE], 24);
      return;
    }
    effects.burst(event.at, [BLAST.outer, BLAST.inner, INK], 20);
    effects.shake(8);
    sounds.boom();
    adviser.refresh();
  }

  function draw(frame: Frame<Zapador>): boolean {
    const { paint, sight, now } = frame;
    turf = turf.filter(({ liftsAt }) => now < liftsAt + LIFT_MS);
    for (const piece of turf) {
      const share = progress(now, piece.liftsAt, LIFT_MS);
      const pose = share > 0 ? { scale: 1 - share, turn: share * 0.6 } : undefined;
      paint.stamp(grassAt(piece), piece.x, piece.y - share * 0.25, pose);
    }
    const isPlanting = drawPlanted(frame);
    const isEnding = drawEnding(frame, ended.from, ended.when);
    adviser.draw(frame);
    if (sight.status === 'playing') {
      const isOnLawn = hovered && isCovered(symbolAt(sight.detail, hovered));
      if (isOnLawn) box(paint.pen, 'rgba(255, 255, 255, 0.35)', hovered!.x, hovered!.y, 1, 1, 0.18);
      if (showsCursor) paint.cursor(cursor.peek().x, cursor.peek().y);
    }
    return turf.length > 0 || isPlanting || isEnding;
  }

  /** The newest sign is left out of the layer, and springs up here. */
  function drawPlanted({ paint, sight, now }: Frame<Zapador>): boolean {
    const art = planted && SIGNS[symbolAt(sight.detail, planted.at)!];
    if (!planted || !art) return false;
    const share = reducesMotion.peek() ? 1 : progress(now, planted.when - PLANT_MS / 4, PLANT_MS);
    paint.stamp(
      art,
      planted.at.x,
      planted.at.y,
      share < 1 ? { scale: overshoot(share) } : undefined,
    );
    return share < 1;
  }

  return {
    ...controls,
    extent: ({ detail }) => wholeBoard(detail, HEDGE),
    layers: [
      {
        key: ({ detail }) => detail.tiles,
        draw: ({ paint, sight, visible }) => drawLawn(paint, sight.detail, visible, planted?.at),
      },
    ],
    draw,
    onEvent,
    remarkOn({ x, y }) {
      const chance = adviser.chanceOf(y * width + x);
      return chance === undefined ? undefined : words().chanceOfMine(asPercent(chance));
    },
    press(intent) {
      showsCursor ||= intent !== 'hint';
      controls.press!(intent);
    },
    hover(pointer) {
      hovered = pointer && tileUnder(pointer, context.look().detail);
      if (hovered) showsCursor = false;
    },
    dispose: () => adviser.dispose(),
  };
}
