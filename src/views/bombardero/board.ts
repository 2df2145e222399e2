import type { Point } from '../../engine/board/grid.ts';
import type { GameEvent } from '../../engine/contract/game.ts';
import type { Bombardero } from '../../games/bombardero/rules/types.ts';
import { type Board, type BoardContext, type Extent, wholeBoard } from '../../stage/board.ts';
import { changedGround } from '../../stage/drawing/areas.ts';
import type { Art } from '../../stage/drawing/art.ts';
import { easeOut, progress } from '../../stage/drawing/motion.ts';
import { reducesMotion } from '../../stage/preferences.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { number } from '../../stage/words.ts';
import { bombArt } from './art/bomb.ts';
import { BEDROCK, DAYLIGHT, FLAME, HORN } from './art/palette.ts';
import { drawQuarry, rockOf } from './art/quarry.ts';
import {
  drawAim,
  drawBombs,
  drawFlames,
  drawMiner,
  drawMonsters,
  drawPassage,
  type Scene,
  type Seen,
  type Skin,
  SOLO_SKIN,
} from './art/scene.ts';
import { createControls } from './controls.tsx';
import type { Hands } from './steering.ts';
import { words } from './words/play.ts';

const TUMBLE_MS = 800;
const OPENING_MS = 450;

interface Beaten extends Point {
  readonly art: Art;
  readonly began: number;
}

interface QuarryBoard extends Omit<Board<Bombardero>, 'extent' | 'draw' | 'stillKey'> {
  extent(sight: Seen): Extent;
  draw(frame: Scene): boolean;
}

export function createBoard(
  context: Hands & Pick<BoardContext<Bombardero>, 'effects' | 'now' | 'announce'>,
  skin: Skin = SOLO_SKIN,
): QuarryBoard {
  const { effects } = context;
  let beaten: Beaten[] = [];
  let openedAt = -Infinity;

  function onEvent(event: GameEvent<Bombardero>): void {
    if (event.type === 'planted') {
      sounds.thud();
    } else if (event.type === 'bomb-refused') {
      sounds.refuse();
    } else if (event.type === 'burst') {
      onBurst(event.bombs, event.broken);
    } else if (event.type === 'killed') {
      sounds.reward(2 * beaten.length);
      beaten.push({ ...event.at, art: skin.beaten(event.id), began: context.now() });
    } else if (event.type === 'extra-bomb') {
      effects.popup(words().extraBomb, event.at, FLAME.core);
    } else if (event.type === 'passage-opened') {
      onPassage(event.at);
    } else if (event.type === 'escaped') {
      effects.burst(event.at, [DAYLIGHT.sun, DAYLIGHT.sky, DAYLIGHT.grass], 16);
      effects.popup(`+${number(event.points)}`, event.at, DAYLIGHT.sun);
    } else if (event.type === 'lost') {
      if (event.cause === 'out-of-bombs') effects.popup(words().noBombs, event.at);
      else effects.shake();
    } else {
      beaten = [];
    }
  }

  function onBurst(bombs: readonly Point[], broken: readonly Point[]): void {
    const { side, top, facet } = skin.wall(context.look().level);
    for (const at of broken) effects.burst(at, [side, top, facet], 10);
    for (const at of bombs) effects.burst(at, [FLAME.middle, FLAME.core]);
    effects.shake(Math.min(10, 3 + 2 * bombs.length));
    sounds.boom();
  }

  function onPassage(at: Point): void {
    openedAt = context.now();
    effects.burst(at, [BEDROCK.top, BEDROCK.facet, HORN], 22);
    sounds.crack();
    sounds.powerUp();
    context.announce(words().passageOpen);
  }

  function draw(frame: Scene): boolean {
    const opened = reducesMotion.value ? 1 : progress(frame.now, openedAt, OPENING_MS);
    beaten = beaten.filter(({ began }) => frame.now - began < TUMBLE_MS);
    drawAim(frame);
    drawPassage(frame, opened);
    drawBombs(frame.paint, frame.sight.detail, (stage, seconds) => bombArt(stage, seconds));
    drawFlames(frame.paint, frame.sight.detail.explosions);
    drawMonsters(frame, skin);
    for (const monster of beaten) drawTumble(frame, monster);
    drawMiner(frame, skin);
    return opened < 1 || beaten.length > 0;
  }

  return {
    // The border is never drawn thin here, since the passage opens in it.
    extent: ({ detail }) => wholeBoard(detail),
    layers: [
      {
        key: ({ detail }) => detail.ground,
        changed: (was, { detail }) => changedGround(was.detail, detail, 1),
        draw: ({ paint, sight }) => drawQuarry(paint, sight.detail, rockOf(sight.level)),
      },
    ],
    draw,
    onEvent,
    ...createControls(context),
  };
}

/** A beaten monster is thrown up, and spins away. */
function drawTumble({ paint, now }: Scene, { art, x, y, began }: Beaten): void {
  const share = progress(now, began, TUMBLE_MS);
  const flown = reducesMotion.value ? 0 : easeOut(share);
  const pose = { turn: 2.5 * flown, scale: 1 - 0.3 * flown, alpha: 3 * (1 - share) };
  paint.stamp(art, x, y - 1.1 * flown, pose);
}
