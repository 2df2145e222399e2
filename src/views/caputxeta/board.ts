import type { GameEvent, Sight } from '../../engine/contract/game.ts';
import type { Caputxeta, CaputxetaEvent } from '../../games/caputxeta/rules/types.ts';
import type { Board, BoardContext, Frame } from '../../stage/board.ts';
import { Mishap } from '../../stage/maze/mishap.ts';
import { isNewOrder } from '../../stage/maze/walkers.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { number } from '../../stage/words.ts';
import { drawCharacters, PEEK_TICKS } from './art/characters.ts';
import { drawBasket, drawClearing, drawGauge } from './art/clearing.ts';
import { FruitMotion } from './art/fruit-motion.ts';
import { girlArt } from './art/girl.ts';
import { CREAM, FRUIT_COLOURS, GOLD, LEAF, WOLVES } from './art/palette.ts';
import { wolfArt } from './art/wolf.ts';
import { drawWood } from './art/wood.ts';
import { howl } from './howl.ts';
import { layOut, type Layout } from './layout.ts';
import { words } from './words/play.ts';

/** The notes of the fruit climb this many steps as the basket fills. */
const NOTES_TO_TARGET = 8;

export function createBoard(context: BoardContext<Caputxeta>): Board<Caputxeta> {
  const { effects } = context;
  const mishap = new Mishap(context);
  const fruitMotion = new FruitMotion();
  const foretold = new Set<number>();
  let layout: Layout;

  function onEvent(event: GameEvent<Caputxeta>): void {
    if (event.type === 'ate') {
      onFruit(event);
    } else if (event.type === 'fruit-came') {
      fruitMotion.grow(event.at, context.now());
      if (event.kind === 'apple') context.announce(words().appleCame);
    } else if (event.type === 'caught') {
      const wolf = { ...event.wolf, art: wolfArt(event.colour, event.wolf.heading, 0) };
      mishap.begin({ ...event.girl, art: girlArt('down', 0, 'startled') }, wolf, event.lives);
    } else if (event.type === 'wolf-returned') {
      const { colour } = context.look().detail.wolves[event.id]!;
      effects.burst(event.at, [LEAF, WOLVES[colour].fur], 10);
      foretold.delete(event.id);
    } else {
      mishap.end();
      fruitMotion.clear();
      foretold.clear();
    }
  }

  function onFruit({ kind, points, at }: Extract<CaputxetaEvent, { type: 'ate' }>): void {
    const { levelPoints, target } = context.look().stats;
    fruitMotion.pick(kind, points, at, context.now());
    effects.burst(at, [FRUIT_COLOURS[kind], LEAF, CREAM], 6);
    if (kind === 'apple') {
      effects.popup(words().extraLife, at, GOLD);
      sounds.powerUp();
    } else {
      effects.popup(`+${number(points)}`, at);
      sounds.reward(Math.floor((NOTES_TO_TARGET * levelPoints) / target));
    }
  }

  function foretellWolves({ detail }: Sight<Caputxeta>): void {
    for (const { id, state, returnsIn } of detail.wolves) {
      if (state === 'hunting' || returnsIn > PEEK_TICKS || foretold.has(id)) continue;
      foretold.add(id);
      howl();
      context.announce(words().wolfComing);
    }
  }

  function draw(frame: Frame<Caputxeta>): boolean {
    if (frame.sight.tick !== frame.before.tick) foretellWolves(frame.sight);
    const isGrowing = fruitMotion.drawOnPaths(frame, frame.sight.detail.fruits);
    if (!mishap.draw(frame)) drawCharacters(frame);
    return fruitMotion.drawHops(frame, layout) || isGrowing;
  }

  const inBasket = ({ stats }: Sight<Caputxeta>): number =>
    stats.levelPoints - fruitMotion.pointsInTheAir;

  return {
    extent({ detail }, room) {
      layout = layOut(detail, room);
      return layout.extent;
    },
    layers: [
      {
        key: ({ level }) => level,
        draw({ paint, sight }) {
          drawClearing(paint.pen, layout, sight.level);
          drawWood(paint, sight.detail, sight.level);
        },
      },
      {
        key: (sight) => `${sight.level} ${inBasket(sight)}`,
        changed: () => layout.clearing,
        draw({ paint, sight }) {
          const [points, target] = [inBasket(sight), sight.stats.target];
          drawBasket(paint.pen, layout, points / target);
          drawGauge(paint.pen, layout, points / target, `${points} / ${target}`);
        },
      },
    ],
    draw,
    onEvent,
    dispose: () => mishap.end(),
    steer(dir, isPress) {
      const { turn } = context.look().detail.girl;
      if (dir && isNewOrder(isPress, turn)) context.act({ type: 'move', dir });
    },
  };
}
