import { chapterOf } from '../../../engine/contract/adventure.ts';
import type { GameEvent } from '../../../engine/contract/game.ts';
import {
  BELL,
  CAGE,
  isMarked,
  SWALLOW,
} from '../../../games/block-puzzle/adventure/rules/board.ts';
import type { BlockAdventure, Hit } from '../../../games/block-puzzle/adventure/rules/types.ts';
import { EMPTY } from '../../../games/block-puzzle/rules/board.ts';
import type { Board, BoardContext, Frame } from '../../../stage/board.ts';
import { box } from '../../../stage/drawing/art.ts';
import { progress } from '../../../stage/drawing/motion.ts';
import { reducesMotion } from '../../../stage/preferences.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { playNotes } from '../../../stage/sound/synth.ts';
import { ALARM, LIT, TIN } from '../art/palette.ts';
import { createBoard as createSoloBoard } from '../board.ts';
import { drawHit, HIT_MS } from './art/hits.ts';
import { drawComing, drawThings, drawWall } from './art/wall.ts';
import { layOutMural, type MuralLayout } from './layout.ts';
import { describeHits, describeOutlook } from './words/narrator.ts';

/** The solo game's board, with its controls, on a chapter's wall and with the adventure's things. */
export function createBoard(context: BoardContext<BlockAdventure>): Board<BlockAdventure> {
  let layout: MuralLayout;
  let hits: readonly Hit[] = [];
  let hitAt = 0;
  /** What goes before and after the sentence that the solo board is about to announce. */
  let around = ['', ''];
  const announce = (text: string): void =>
    context.announce([around[0], text, around[1]].join(' ').trim());
  const solo = createSoloBoard(
    { ...context, announce },
    (...given) => (layout = layOutMural(...given)),
  );
  const isPlaying = (): boolean => context.look().status === 'playing';

  function adding(before: string, after: string, speak: () => void): void {
    around = [before, after];
    speak();
    around = ['', ''];
  }

  function onEvent(event: GameEvent<BlockAdventure>): void {
    if (event.type === 'jumped') hits = [];
    if (event.type !== 'lines') return solo.onEvent!(event);
    adding(describeHits(event.hits, context.look().stats), '', () => solo.onEvent!(event));
    soundHits(event.hits);
    for (const hit of event.hits) {
      if (!isMarked(hit.was)) context.effects.burst(hit, [ALARM, LIT, TIN], 16);
    }
    hits = reducesMotion.peek() ? [] : event.hits;
    hitAt = context.now();
  }

  function draw(frame: Frame<BlockAdventure>): boolean {
    const { paint, sight, now } = frame;
    const isMoving = solo.draw(frame);
    if (sight.cause === 'no-pieces') {
      box(paint.pen, 'rgba(42, 36, 51, 0.45)', 0, 0, sight.detail.width, sight.detail.height);
      drawThings(frame);
    }
    const share = progress(now, hitAt, HIT_MS);
    if (share === 1) hits = [];
    for (const hit of hits) drawHit(paint, hit, share);
    return isMoving || hits.length > 0;
  }

  return {
    ...solo,
    layers: [
      { key: () => 0, draw: (frame) => drawWall(frame, layout, chapterOf(context.setup.level)) },
      {
        key: ({ detail, stats }) => `${stats.used} ${detail.tiles}`,
        draw(frame) {
          solo.layers!.at(-1)!.draw(frame);
          drawThings(frame);
          drawComing(frame, layout, context.laws.piecesInSight);
        },
      },
    ],
    draw,
    onEvent,
    // At the end there may be no piece left to move.
    press(intent) {
      const outlook = intent === 'tertiary' ? describeOutlook(context.look()) : '';
      if (isPlaying()) adding('', outlook, () => solo.press!(intent));
    },
    tap(pointer, button) {
      if (isPlaying()) solo.tap!(pointer, button);
    },
  };
}

function soundHits(hits: readonly Hit[]): void {
  const has = (was: string, is: string = EMPTY): boolean =>
    hits.some((hit) => hit.was === was && hit.is === is);
  if (has(SWALLOW) || has(CAGE)) {
    playNotes([0.15, 0.25].map((after) => ({ step: 12, to: 16, after, length: 0.07, gain: 0.4 })));
  }
  if (has(BELL))
    playNotes([5, 10, 13].map((step) => ({ step, after: 0.1, length: 0.9, gain: 0.4 })));
  if (has(CAGE, SWALLOW)) sounds.crack();
  if (hits.some(({ was }) => !isMarked(was))) sounds.boom();
}
