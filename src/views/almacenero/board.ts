import type { Direction } from '../../engine/board/grid.ts';
import type { GameEvent } from '../../engine/contract/game.ts';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import type { Board, BoardContext, Frame } from '../../stage/board.ts';
import type { Painter } from '../../stage/drawing/painter.ts';
import { type Intent, isDirection } from '../../stage/input/intents.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { Adviser, type Push } from './adviser.ts';
import { Actors } from './art/actors.ts';
import { arrowArt } from './art/crate.ts';
import { drawWarehouse, drawWear, extentOf } from './art/warehouse.ts';
import { AutoWalk } from './auto-walk.ts';
import { Feedback } from './feedback.ts';
import { ahead, wearStages } from './places.ts';
import { Pointing } from './pointing.ts';
import { createPanels } from './screens/panels.tsx';
import { refusalOf, surroundings } from './words/narrator.ts';
import { words } from './words/play.ts';

const QUARTER_TURNS: Readonly<Record<Direction, number>> = { right: 0, down: 1, left: 2, up: 3 };

export function createBoard(context: BoardContext<Almacenero>): Board<Almacenero> {
  const { setup, cursor } = context;
  const step = (dir: Direction): boolean => context.act({ type: 'move', dir });
  const autoWalk: AutoWalk = new AutoWalk(step, () => adviser.onWalkEnd());
  const adviser = new Adviser(context, autoWalk);
  const pointing = new Pointing(context, autoWalk);
  const feedback = new Feedback(context);
  const actors = new Actors();
  cursor.value = context.look().detail.porter;

  function onEvent(event: GameEvent<Almacenero>): void {
    const isJump = event.type === 'jumped' || event.type === 'restarted';
    if (isJump) autoWalk.stop();
    if (isJump || event.type === 'stepped') {
      pointing.clear();
      cursor.value = context.look().detail.porter;
    }
    actors.onEvent(event, context.now());
    adviser.onEvent(event);
    feedback.onEvent(event, autoWalk.isUnderWay);
  }

  function press(intent: Intent): void {
    autoWalk.stop();
    pointing.clear();
    if (isDirection(intent)) move(intent);
    else if (intent === 'hint') adviser.hint();
    else if (intent === 'secondary') adviser.dismiss();
    else if (intent === 'tertiary') adviser.playSolution();
    else if (adviser.message.peek()) adviser.accept();
    else context.announce(surroundings(context.look().detail));
  }

  function move(dir: Direction): void {
    if (step(dir)) return;
    const refusal = refusalOf(context.look().detail, dir);
    // A wall explains itself; a crate that will never move again does not.
    if (refusal === words().sealedAhead) context.say(refusal);
    else context.announce(refusal);
    actors.bump(dir, context.now());
    sounds.refuse();
  }

  function draw(frame: Frame<Almacenero>): boolean {
    const { paint, sight } = frame;
    drawWear(paint, { ...sight.detail, wear: wearStages(sight.detail) });
    const isMoving = actors.draw(frame, feedback.hopeless);
    pointing.draw(paint);
    const message = adviser.message.peek();
    if (message?.kind === 'push') drawHint(paint, message.push);
    return isMoving;
  }

  return {
    extent: ({ detail }, room) => extentOf(detail, room),
    layers: [
      {
        key: ({ level, detail }) => `${level}${detail.ground}`,
        draw({ paint, sight, visible }) {
          const plate = setup.board === undefined ? (setup.warehouse ?? sight.level) : undefined;
          drawWarehouse(paint, sight.detail, visible, plate);
        },
      },
    ],
    draw,
    onEvent,
    press,
    // Every press of a pointer comes here first, so this is where it interrupts a walk.
    grab(at) {
      autoWalk.stop();
      return pointing.grab(at);
    },
    tap(at, button) {
      autoWalk.stop();
      if (button === 'primary') pointing.tap(at);
      else pointing.clear();
    },
    hover: (at) => pointing.aim(at),
    drag: (at) => pointing.aim(at),
    drop: (at) => pointing.drop(at),
    ...createPanels(context, adviser, autoWalk),
    dispose() {
      autoWalk.stop();
      adviser.dismiss();
    },
  };
}

function drawHint(paint: Painter, { crate, dir }: Push): void {
  const { x, y } = ahead(crate, dir, 0.62);
  paint.cursor(crate.x, crate.y);
  paint.stamp(arrowArt, x, y, { turn: (QUARTER_TURNS[dir] * Math.PI) / 2 });
}
