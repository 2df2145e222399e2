import type { Direction } from '../../engine/board/grid.ts';
import type { GameEvent } from '../../engine/contract/game.ts';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import type { Board, BoardContext, Frame } from '../../stage/board.ts';
import type { Painter } from '../../stage/drawing/painter.ts';
import { isDirection, type Intent } from '../../stage/input/intents.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { Actors } from './actors.ts';
import { Commentary } from './commentary.ts';
import { Counsel, type Push } from './counsel.ts';
import { arrowArt } from './crate-art.ts';
import { Errand } from './errand.ts';
import { refusalOf, surroundings } from './narrator.ts';
import { createPanels } from './panels.tsx';
import { ahead, wearStages } from './places.ts';
import { Pointing } from './pointing.ts';
import { drawWarehouse, drawWear, extentOf } from './warehouse.ts';
import { words } from './words.ts';

const QUARTER_TURNS: Readonly<Record<Direction, number>> = { right: 0, down: 1, left: 2, up: 3 };

export function createBoard(context: BoardContext<Almacenero>): Board<Almacenero> {
  const { setup, cursor } = context;
  const step = (dir: Direction): boolean => context.act({ type: 'move', dir });
  const errand: Errand = new Errand(step, () => counsel.onErrandEnd());
  const counsel = new Counsel(context, errand);
  const pointing = new Pointing(context, errand);
  const commentary = new Commentary(context);
  const actors = new Actors();
  cursor.value = context.look().detail.porter;

  function onEvent(event: GameEvent<Almacenero>): void {
    const isJump = event.type === 'jumped' || event.type === 'restarted';
    if (isJump) errand.stop();
    if (isJump || event.type === 'stepped') {
      pointing.clear();
      cursor.value = context.look().detail.porter;
    }
    actors.onEvent(event, context.now());
    counsel.onEvent(event);
    commentary.onEvent(event, errand.isUnderWay);
  }

  function press(intent: Intent): void {
    errand.stop();
    pointing.clear();
    if (isDirection(intent)) move(intent);
    else if (intent === 'hint') counsel.hint();
    else if (intent === 'secondary') counsel.dismiss();
    else if (intent === 'tertiary') counsel.playSolution();
    else if (counsel.saying.peek()) counsel.accept();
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
    const isMoving = actors.draw(frame, commentary.hopeless);
    pointing.draw(paint);
    const saying = counsel.saying.peek();
    if (saying?.kind === 'push') drawHint(paint, saying.push);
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
      errand.stop();
      return pointing.grab(at);
    },
    tap(at, button) {
      errand.stop();
      if (button === 'primary') pointing.tap(at);
      else pointing.clear();
    },
    hover: (at) => pointing.aim(at),
    drag: (at) => pointing.aim(at),
    drop: (at) => pointing.drop(at),
    ...createPanels(context, counsel, errand),
    dispose() {
      errand.stop();
      counsel.dismiss();
    },
  };
}

function drawHint(paint: Painter, { crate, dir }: Push): void {
  const { x, y } = ahead(crate, dir, 0.62);
  paint.cursor(crate.x, crate.y);
  paint.stamp(arrowArt, x, y, { turn: (QUARTER_TURNS[dir] * Math.PI) / 2 });
}
