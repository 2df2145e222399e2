import type { Point } from '../../engine/board/grid.ts';
import type { GameEvent } from '../../engine/contract/game.ts';
import type { Gloton } from '../../games/gloton/rules/types.ts';
import { type Board, type BoardContext, type Frame, withThinWall } from '../../stage/board.ts';
import { changedGround } from '../../stage/drawing/areas.ts';
import { Mishap } from '../../stage/maze/mishap.ts';
import { isNewOrder, placeOf } from '../../stage/maze/walkers.ts';
import { eachTile, isWalledIn, symbolAt } from '../../stage/maze/walls.ts';
import { mazeWords } from '../../stage/maze/words.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { number } from '../../stage/words.ts';
import { BEAT_TICKS, drawCharacters, WARNING_TICKS } from './art/characters.ts';
import { eaterArt } from './art/eater.ts';
import { biscuitArt, cakeArt } from './art/food.ts';
import { ghostArt } from './art/ghost.ts';
import { CAKE, CHERRY, GOLD, SHEET, TRANCE } from './art/palette.ts';
import { drawPantry } from './art/pantry.ts';
import { words } from './words/play.ts';

/** Biscuits eaten within this many ticks of each other are one run, and its notes rise. */
const RUN_TICKS = 25;
const BISCUITS_PER_NOTE = 4;
/** The score changes too often to be read out each time. */
const BISCUITS_PER_ANNOUNCEMENT = 25;

/** `dress` gives each ghost its art. */
export function createBoard(
  context: BoardContext<Gloton>,
  dress: typeof ghostArt = ghostArt,
): Board<Gloton> {
  const { effects } = context;
  const mishap = new Mishap(context);
  let ateAt = -Infinity;
  let biscuitsInRun = 0;
  let ghostsEaten = 0;
  let beatsLeft = 0;

  function onEvent(event: GameEvent<Gloton>): void {
    if (event.type === 'ate') {
      if (event.special) onCake(event.at, event.points);
      else onBiscuit();
    } else if (event.type === 'ate-ghost') {
      effects.burst(event.at, [TRANCE.cloth, SHEET.cloth], 12);
      effects.popup(`+${number(event.points)}`, event.at, TRANCE.eye);
      sounds.reward(2 * ++ghostsEaten);
    } else if (event.type === 'ghost-returned') {
      effects.burst(event.at, [SHEET.cloth, SHEET.fold], 6);
    } else if (event.type === 'trance-ended') {
      sounds.powerDown();
      context.announce(words().tranceOver);
    } else if (event.type === 'caught') {
      const ghost = { ...event.ghost, art: dress(event.id, event.ghost.heading, 0, 'none') };
      mishap.begin({ ...event.eater, art: eaterArt('down', 0, 'dazed') }, ghost, event.lives);
    } else if (event.type === 'finished') {
      effects.popup(`+${number(event.points)}`, placeOf(context.look().detail.eater), GOLD);
    } else {
      mishap.end();
    }
  }

  function onBiscuit(): void {
    const { tick, score, stats } = context.look();
    biscuitsInRun = tick - ateAt <= RUN_TICKS ? biscuitsInRun + 1 : 0;
    ateAt = tick;
    sounds.nibble(Math.min(6, Math.floor(biscuitsInRun / BISCUITS_PER_NOTE)) + (stats.food % 2));
    if (stats.food % BISCUITS_PER_ANNOUNCEMENT === 0) {
      context.announce(`${mazeWords().score} ${number(score)}`);
    }
  }

  function onCake(at: Point, points: number): void {
    ateAt = context.look().tick;
    ghostsEaten = 0;
    effects.burst(at, [CAKE.icing, CAKE.cream, CHERRY, CAKE.cup], 14);
    effects.popup(`+${number(points)}`, at);
    sounds.powerUp();
    context.announce(words().tranceBegins);
  }

  /** Ticks off the last beats of a trance. */
  function countDown(trance: number): void {
    const beats = trance > WARNING_TICKS ? 0 : Math.ceil(trance / BEAT_TICKS);
    if (beats > 0 && beats !== beatsLeft) {
      sounds.tick();
      if (beatsLeft === 0) context.announce(words().tranceEnding);
    }
    beatsLeft = beats;
  }

  function draw(frame: Frame<Gloton>): boolean {
    const { sight, before } = frame;
    if (sight.tick !== before.tick) countDown(sight.stats.trance);
    const hasJustEaten = sight.tick - ateAt < RUN_TICKS && sight.detail.eater.moving;
    if (!mishap.draw(frame)) drawCharacters(frame, hasJustEaten, dress);
    return false;
  }

  return {
    // The sides are never drawn thin, or a ghost could hide in a tunnel.
    extent: ({ detail }, room) => ({
      ...withThinWall(detail, room, isWalledIn(detail)),
      left: 0,
      width: detail.width,
    }),
    layers: [
      {
        key: ({ level }) => level,
        draw: ({ paint, sight, visible }) => drawPantry(paint, sight.detail, visible.top > 0),
      },
      {
        key: ({ detail }) => detail.ground,
        changed: (was, { detail }) => changedGround(was.detail, detail, 0.3),
        draw: drawFood,
      },
    ],
    draw,
    onEvent,
    dispose: () => mishap.end(),
    steer(dir, isPress) {
      const { turn } = context.look().detail.eater;
      if (dir && isNewOrder(isPress, turn)) context.act({ type: 'move', dir });
    },
  };
}

function drawFood({ paint, sight: { detail } }: Frame<Gloton>): void {
  eachTile(detail, (x, y) => {
    const symbol = symbolAt(detail, x, y);
    if (symbol === '.') paint.stamp(biscuitArt, x, y);
    if (symbol === 'o') paint.stamp(cakeArt, x, y);
  });
}
