import type { GameEvent, Sight } from '../../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { CaputxetaParty, ChaseEvent } from '../../../games/caputxeta/party/rules/types.ts';
import type { Board, BoardContext, Frame } from '../../../stage/board.ts';
import { WHITE } from '../../../stage/drawing/art.ts';
import { createEasing } from '../../../stage/party/easing.ts';
import { drawRoundOpening } from '../../../stage/party/round.ts';
import { colourOfSeat, SEATS } from '../../../stage/party/seats.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { duration, number } from '../../../stage/words.ts';
import { drawBasket, drawClearing, drawGauge } from '../art/clearing.ts';
import { FruitMotion } from '../art/fruit-motion.ts';
import { CREAM, FRUIT_COLOURS, LEAF } from '../art/palette.ts';
import { drawWood } from '../art/wood.ts';
import { howl } from '../howl.ts';
import { layOut, type Layout } from '../layout.ts';
import { coatOfSeat, daisiesArt, NOBODY, seatDenArt } from './art.ts';
import { drawCharacters, placesOf } from './characters.ts';
import { Trails } from './trails.ts';
import { words } from './words.ts';

/** Each arena has its hour, as the solo level whose daylight it takes. Night would hide the blue seat. */
const HOURS = [7, 12, 1, 10, 15, 4];
export const hourOf = (arena: number): number => HOURS[(arena - 1) % HOURS.length]!;
/** What a good girl gathers in a round. It fills the basket, and decides nothing. */
const POINTS_IN_A_BASKET = 1000;
const NOTES_IN_A_BASKET = 8;
/** The last seconds of a round are heard. */
const SECONDS_HEARD = 5;

type PartySight = Sight<CaputxetaParty>;

/** Rounded up, so that it shows 0:00 only once the round is over. */
function secondsLeft({ stats }: PartySight): number {
  return Math.ceil(stats.ticksLeft / TICKS_PER_SECOND);
}

export function timeLeft(sight: PartySight): string {
  return duration(secondsLeft(sight) * TICKS_PER_SECOND);
}

export function createBoard(context: BoardContext<CaputxetaParty>): Board<CaputxetaParty> {
  const ease = createEasing();
  const { effects } = context;
  const fruitMotion = new FruitMotion();
  const trails = new Trails();
  const nameOf = (seat: number): string => context.nameOf(seat) ?? colourOfSeat(seat);
  const told = { round: 0, second: 0 };
  let layout: Layout;

  function onEvent(event: GameEvent<CaputxetaParty>): void {
    if (event.type === 'ate') {
      onFruit(event);
    } else if (event.type === 'fruit-came') {
      fruitMotion.grow(event.at, context.now());
    } else if (event.type === 'caught') {
      onCatch(event);
    } else {
      fruitMotion.clear();
      trails.clear();
    }
  }

  function onFruit({ seat, kind, points, at }: Extract<ChaseEvent, { type: 'ate' }>): void {
    const { gathered } = context.look().detail.girl;
    fruitMotion.pick(kind, points, at, context.now());
    effects.burst(at, [FRUIT_COLOURS[kind], LEAF, CREAM], 6);
    effects.popup(`+${number(points)}`, at, SEATS[seat]!.light);
    sounds.reward(Math.floor((NOTES_IN_A_BASKET * gathered) / POINTS_IN_A_BASKET));
  }

  function onCatch({ wolves, points, at }: Extract<ChaseEvent, { type: 'caught' }>): void {
    const { detail } = context.look();
    const began = context.now();
    const hood = SEATS[detail.girl.seat]!.main;
    const catchers = wolves.map((index) => detail.wolves[index]!);
    trails.add({ from: at, to: detail.girl.home, colour: hood, began });
    for (const [place, { seat, home }] of catchers.entries()) {
      const { fur, muzzle } = coatOfSeat(seat ?? NOBODY);
      effects.burst(at, [fur, hood, WHITE], 12);
      if (seat === null) continue;
      trails.add({ from: at, to: home, colour: fur, began });
      effects.popup(`+${number(points)}`, { x: at.x, y: at.y + 0.7 * place }, muzzle);
    }
    const names = catchers.map(({ seat }) => (seat === null ? words().stray.name : nameOf(seat)));
    context.announce(names.map(words().caughtBy).join(' '));
    effects.shake(3);
    sounds.hurt();
    howl();
  }

  function onTime(): void {
    const sight = context.look();
    const { round, girl } = sight.stats;
    const second = secondsLeft(sight);
    if (round !== told.round) context.announce(words().isTheGirl(nameOf(girl)));
    else if (second !== told.second && second > 0 && second <= SECONDS_HEARD) sounds.tick();
    Object.assign(told, { round, second });
  }

  function draw(frame: Frame<CaputxetaParty>): boolean {
    const { detail } = frame.sight;
    const places = placesOf(frame, ease);
    const isGrowing = fruitMotion.drawOnPaths(frame, detail.fruits);
    const isTrailing = trails.draw(frame.paint, frame.now);
    drawCharacters(frame, places);
    const isHopping = fruitMotion.drawHops(frame, layout);
    // She starts in the middle, where the count would hide her.
    drawRoundOpening(frame, context, detail, places.bySeat, detail.height / 4);
    return isGrowing || isTrailing || isHopping;
  }

  const inBasket = ({ detail }: PartySight): number =>
    detail.girl.gathered - fruitMotion.pointsInTheAir;

  return {
    extent({ detail }, room) {
      layout = layOut(detail, room);
      return layout.extent;
    },
    layers: [
      { key: ({ level }) => level, draw: (frame) => drawArena(frame, layout) },
      {
        key: (sight) => `${inBasket(sight)} ${secondsLeft(sight)}`,
        changed: () => layout.clearing,
        draw({ paint, sight }) {
          const { roundTicks } = sight.detail;
          const share = (secondsLeft(sight) * TICKS_PER_SECOND) / roundTicks;
          drawBasket(paint.pen, layout, inBasket(sight) / POINTS_IN_A_BASKET);
          drawGauge(paint.pen, layout, share, timeLeft(sight));
        },
      },
    ],
    draw,
    onEvent,
    onTime,
  };
}

function drawArena({ paint, sight: { detail } }: Frame<CaputxetaParty>, layout: Layout): void {
  const hour = hourOf(detail.arena);
  drawClearing(paint.pen, layout, hour);
  drawWood(paint, detail, hour);
  paint.stamp(daisiesArt, detail.girl.home.x, detail.girl.home.y);
  for (const { seat, home } of detail.wolves)
    paint.stamp(seatDenArt(seat ?? NOBODY), home.x, home.y);
}
