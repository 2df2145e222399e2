import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../engine/board/grid.ts';
import { startRun } from '../../engine/run/run.ts';
import { playScript } from '../../engine/run/script.ts';
import { GameLoop } from '../../session/loop.ts';
import type { Board, Extent } from '../../stage/board.ts';
import { INK, type Pen, twoTone, WHITE } from '../../stage/drawing/art.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import type { Step } from '../../stage/teaching/guide.ts';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import type { View } from '../../stage/view.ts';

/** In tiles. */
const BARB = 0.3;

/** The pictures that the instructions open with. */
export function Steps({ view, steps }: { view: View; steps: readonly Step[] }): JSX.Element {
  const stages = useMemo(() => steps.map((step) => stageOf(view, step)), [view, steps]);
  return (
    <ol class="steps">
      {steps.map((step, index) => (
        <li key={index}>
          <div class="step-picture">
            <StageArea stage={stages[index]!} />
          </div>
          <p>{step.text()}</p>
        </li>
      ))}
    </ol>
  );
}

function stageOf(view: View, { options, script = '', shows, arrow, outline }: Step): Stage {
  // In a build too, the pictures show the true game.
  const game = { ...view.game, build: undefined };
  const run = playScript(startRun(game, { seed: 1, ...options }), script);
  const createBoard: View['createBoard'] = (context) => cropped(view.createBoard(context), shows);
  const stage = new Stage({ ...view, createBoard }, new GameLoop(run, pageClock));
  stage.surface.overlay = ({ paint: { pen } }) => {
    if (outline) drawOutline(pen, outline);
    if (arrow) drawArrow(pen, arrow);
    return false;
  };
  return stage;
}

function cropped(board: Board, shows: Extent): Board {
  return {
    ...board,
    extent(sight, room) {
      // Some boards lay themselves out as they are asked.
      board.extent(sight, room);
      return shows;
    },
  };
}

function drawOutline(pen: Pen, { left, top, width, height }: Extent): void {
  pen.beginPath();
  pen.roundRect(left + 0.04, top + 0.04, width - 0.08, height - 0.08, 0.25);
  twoTone(pen, [INK, 0.17], [WHITE, 0.09]);
}

function drawArrow(pen: Pen, tiles: readonly Point[]): void {
  const points = tiles.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const [before, tip] = points.slice(-2) as [Point, Point];
  const back = Math.atan2(before.y - tip.y, before.x - tip.x);
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  for (const angle of [back - Math.PI / 4, back + Math.PI / 4]) {
    pen.moveTo(tip.x, tip.y);
    pen.lineTo(tip.x + BARB * Math.cos(angle), tip.y + BARB * Math.sin(angle));
  }
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  twoTone(pen, [INK, 0.21], [WHITE, 0.11]);
}
