import type { GameEvent } from '../../../engine/contract/game.ts';
import { ROCK } from '../../../games/bombardero/party/rules/board.ts';
import type { BombarderoParty, PartyDetail } from '../../../games/bombardero/party/rules/types.ts';
import { WALL } from '../../../games/bombardero/rules/board.ts';
import { type Board, type BoardContext, type Frame, withThinWall } from '../../../stage/board.ts';
import { changedGround } from '../../../stage/drawing/areas.ts';
import { WHITE } from '../../../stage/drawing/art.ts';
import { isWalledIn } from '../../../stage/maze/walls.ts';
import { createEasing, type Easing } from '../../../stage/party/easing.ts';
import { drawRoundOpening } from '../../../stage/party/round.ts';
import { colourOfSeat, SEATS } from '../../../stage/party/seats.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { FLAME, MINER, ROCKS, TIMBER } from '../art/palette.ts';
import { rockOf } from '../art/quarry.ts';
import { drawFlames } from '../art/scene.ts';
import { drawArena } from './art/arena.ts';
import {
  drawFinds,
  drawGroundMarks,
  drawMiners,
  drawRoundEnd,
  drawSeatBombs,
  placesOfMiners,
} from './art/scene.ts';
import { words } from './words.ts';

type Context = BoardContext<BombarderoParty>;

/** It keeps nothing of its own, so the run may be swapped for a corrected one between frames. */
export function createBoard(context: Context): Board<BombarderoParty> {
  const ease = createEasing();
  return {
    extent: ({ detail }, room) => withThinWall(detail, room, hasRockBorder(detail)),
    layers: [
      {
        key: ({ level, detail }) => `${level}${detail.ground}`,
        changed: (was, { detail }) => changedGround(was.detail, detail, 1),
        draw: ({ paint, sight }) => drawArena(paint, sight.detail, rockOf(sight.level)),
      },
    ],
    draw: (frame) => draw(frame, context, ease),
    onEvent: (event) => onEvent(event, context),
  };
}

function hasRockBorder({ width, height, unbroken }: PartyDetail): boolean {
  return isWalledIn({ width, height, ground: unbroken.replaceAll(ROCK, WALL) });
}

function draw(frame: Frame<BombarderoParty>, context: Context, ease: Easing): boolean {
  const { paint } = frame;
  const { detail } = frame.sight;
  const places = ease(placesOfMiners(frame), frame);
  drawGroundMarks(frame);
  drawFinds(frame);
  drawSeatBombs(frame);
  drawFlames(paint, detail.blasts);
  drawRoundEnd(frame);
  drawMiners(frame, places);
  drawRoundOpening(frame, context, detail, places);
  return false;
}

function onEvent(event: GameEvent<BombarderoParty>, context: Context): void {
  const { effects } = context;
  if (event.type === 'planted') {
    sounds.thud();
  } else if (event.type === 'bomb-refused') {
    sounds.refuse();
  } else if (event.type === 'burst') {
    const { side, top, facet } = ROCKS[rockOf(context.look().level)]!;
    for (const at of event.broken) effects.burst(at, [side, top, facet], 10);
    for (const at of event.burnt) effects.burst(at, [WHITE, MINER.soot]);
    for (const at of event.bombs) effects.burst(at, [FLAME.middle, FLAME.core]);
    // Four miners burst many bombs, so only a chain shakes the board.
    if (event.bombs.length > 1) effects.shake(Math.min(8, 2 * event.bombs.length));
    sounds.boom();
  } else if (event.type === 'found') {
    effects.popup(words().finds[event.kind].name, event.at, SEATS[event.seat]!.light);
    sounds.reward(context.look().detail.miners[event.seat]!.gear[event.kind]);
  } else if (event.type === 'closed') {
    for (const at of event.tiles) effects.burst(at, [TIMBER.face, TIMBER.dark], 4);
    sounds.crack();
  } else if (event.type === 'fell') {
    const { main, light } = SEATS[event.seat]!;
    effects.burst(event.at, [main, light, WHITE], 16);
    effects.shake();
    sounds.hurt();
    const name = context.nameOf(event.seat) ?? colourOfSeat(event.seat);
    context.announce(words().fell[event.cause](name));
  }
}
