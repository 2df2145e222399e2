import { type Point, pointOf } from '../../engine/board/grid.ts';
import type { GameEvent } from '../../engine/contract/game.ts';
import { shapeAt } from '../../games/block-puzzle/rules/board.ts';
import type {
  WallKit,
  BlockPuzzleDetail,
  BlockPuzzleEvent,
  Piece,
} from '../../games/block-puzzle/rules/types.ts';
import type { Board, BoardContext, Frame } from '../../stage/board.ts';
import { box, WHITE } from '../../stage/drawing/art.ts';
import { progress } from '../../stage/drawing/motion.ts';
import type { Painter } from '../../stage/drawing/painter.ts';
import { reducesMotion } from '../../stage/preferences.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { number } from '../../stage/words.ts';
import { blocksAt, carried, nearestMiss } from './aim.ts';
import { drawFlip, type Flip, FLIP_MS } from './art/flips.ts';
import { GLAZES, LIT, TIN } from './art/palette.ts';
import { drawMisfit, drawOutline, drawPreview } from './art/piece.ts';
import { tileArt } from './art/tile.ts';
import { Tray } from './art/tray.ts';
import { drawWall } from './art/wall.ts';
import { PieceControls } from './controls.ts';
import { layOut, resting, slotUnder } from './layout.ts';
import { describeAim, describeLines, describePlace, describeTray } from './words/narrator.ts';
import { words } from './words/play.ts';

type EventOf<Type> = Extract<BlockPuzzleEvent, { type: Type }>;

const GLINT_MS = 220;
const FLIP_STEP_MS = 32;
const LONGEST_FLIP_WAIT_MS = 320;

export function createBoard(
  context: BoardContext<WallKit>,
  arrange: typeof layOut = layOut,
): Board<WallKit> {
  const { effects, laws } = context;
  const controls = new PieceControls(context);
  const tray = new Tray(laws);
  const first = context.look().detail;
  let layout = arrange(first, first.tray.length, first);
  let placed: { piece: Piece; at: Point; when: number } | undefined;
  let flips: Flip[] = [];
  /** Moves in a row that have cleared lines, and whether the last one did. */
  let streak = 0;
  let hasCleared = false;

  function onEvent(event: GameEvent<WallKit>): void {
    if (event.type === 'placed') onPlaced(event);
    else if (event.type === 'lines') onLines(event);
    else if (event.type === 'dealt') tray.deal(layout, context.now());
    else if (event.type === 'stuck') effects.shake();
    else onJumped();
  }

  function tell(sentence: string): void {
    const { detail, status } = context.look();
    const aim = status === 'playing' && controls.usesKeys ? controls.aim : undefined;
    const where = aim ? describeAim(laws, detail, controls.piece, aim) : '';
    context.announce(`${sentence} ${describeTray(laws, detail)} ${where}`.trim());
  }

  function onJumped(): void {
    placed = undefined;
    flips = [];
    hasCleared = false;
    controls.refresh();
    tell('');
  }

  function onPlaced({ piece, at }: EventOf<'placed'>): void {
    placed = { piece, at, when: context.now() };
    flips = [];
    streak = hasCleared ? streak + 1 : 0;
    hasCleared = false;
    controls.refresh();
    sounds.thud();
    tell(words().placedAt(describePlace(at)));
  }

  function onLines(event: EventOf<'lines'>): void {
    const { piece, at, when } = placed!;
    const lines = event.rows.length + event.columns.length;
    const middle = { x: at.x + (piece.width - 1) / 2, y: at.y + (piece.height - 1) / 2 };
    hasCleared = true;
    flips = (reducesMotion.peek() ? [] : event.removed).map((tile) => {
      const wait = FLIP_STEP_MS * Math.hypot(tile.x - middle.x, tile.y - middle.y);
      const begins = when + Math.min(wait, LONGEST_FLIP_WAIT_MS);
      return { ...tile, isInRow: event.rows.includes(tile.y), begins };
    });
    effects.popup(`+${number(event.points)}`, middle, lines > 1 ? LIT : WHITE);
    effects.burst(middle, [GLAZES[piece.shape].face, TIN, LIT], 8 * lines);
    if (lines > 1) effects.shake(2 + lines);
    sounds.reward(streak + 2 * (lines - 1));
    tell(
      `${words().placedAt(describePlace(at))} ${words().cleared(describeLines(event), event.points)}`,
    );
  }

  function draw(frame: Frame<WallKit>): boolean {
    const { paint, sight, now } = frame;
    const isInHand = context.interactive && sight.status === 'playing';
    flips = flips.filter(({ begins }) => now < begins + FLIP_MS);
    for (const flip of flips) drawFlip(paint, flip, now);
    const isGlinting = drawGlint(paint, now);
    if (isInHand) drawAim(paint, sight.detail);
    if (sight.cause === 'no-room' && flips.length === 0) drawNoRoom(paint, sight.detail);
    const isSliding = tray.draw(frame, layout, isInHand ? controls : undefined);
    return flips.length > 0 || isGlinting || isSliding;
  }

  /** Fresh glaze catches the light as it is pressed in. */
  function drawGlint({ pen }: Painter, now: number): boolean {
    const share = placed ? progress(now, placed.when, GLINT_MS) : 1;
    if (share === 1 || hasCleared) return false;
    for (const { x, y } of blocksAt(placed!.piece, placed!.at)) {
      box(pen, `rgba(255, 255, 255, ${0.6 * (1 - share)})`, x, y, 1, 1, 0.13);
    }
    return true;
  }

  function drawAim(paint: Painter, detail: BlockPuzzleDetail): void {
    const { aim, piece, hint } = controls;
    if (hint && !aim) drawPreview(paint, laws, detail, detail.tray[hint.slot]!, hint.corner);
    if (aim && !drawPreview(paint, laws, detail, piece, aim)) drawMisfit(paint, detail, piece, aim);
    else if (aim && !controls.drag) drawOutline(paint, piece, aim, WHITE);
    if (hint) drawOutline(paint, detail.tray[hint.slot]!, hint.corner, LIT);
  }

  /** K6: the piece, over the place where it comes closest to fitting. */
  function drawNoRoom(paint: Painter, detail: BlockPuzzleDetail): void {
    const corner = nearestMiss(detail, controls.piece);
    box(paint.pen, 'rgba(42, 36, 51, 0.45)', 0, 0, detail.width, detail.height);
    if (corner) drawMisfit(paint, detail, controls.piece, corner);
  }

  return {
    extent({ detail }, room) {
      layout = arrange(detail, detail.tray.length, room);
      return layout.extent;
    },
    layers: [
      {
        key: () => 0,
        draw: ({ paint, sight, visible }) => drawWall(paint, sight.detail, layout, visible),
      },
      { key: ({ detail }) => detail.tiles, draw: drawTiles },
    ],
    draw,
    onEvent,
    press: (intent) => controls.press(intent),
    hover: (pointer) => controls.hover(pointer),
    tap: (pointer, button) => controls.tap(pointer, button),
    grab(at) {
      const slot = slotUnder(layout, at);
      if (slot === undefined || !controls.grab(slot, at)) return false;
      tray.slide(slot, resting(layout, slot, controls.piece), context.now());
      return true;
    },
    drag: (at) => controls.carry(at),
    drop(at) {
      const { drag, piece, slot } = controls;
      if (!drag || controls.release(at !== undefined)) return;
      tray.slide(slot, { ...carried(piece, drag.at), scale: 1 }, context.now());
    },
    dispose: () => controls.dispose(),
  };
}

function drawTiles({ paint, sight: { detail } }: Frame<WallKit>): void {
  for (let tile = 0; tile < detail.tiles.length; tile++) {
    const shape = shapeAt(detail, tile);
    const { x, y } = pointOf(detail, tile);
    if (shape) paint.stamp(tileArt(shape), x, y);
  }
}
