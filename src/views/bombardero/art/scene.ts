import { type Direction, DX, DY, type Point } from '../../../engine/board/grid.ts';
import type { Sight } from '../../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type {
  Bombardero,
  BombarderoDetail,
  BombDetail,
} from '../../../games/bombardero/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import type { Art } from '../../../stage/drawing/art.ts';
import { overshoot } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { drawSpotlight } from '../../../stage/maze/marks.ts';
import { drawMeeting, nearest } from '../../../stage/maze/mishap.ts';
import { glideWalker, placeOf, swingOf } from '../../../stage/maze/walkers.ts';
import { symbolAt } from '../../../stage/maze/walls.ts';
import { reducesMotion } from '../../../stage/preferences.ts';
import { aimArt, dangerArt, flameArt, FUSE_STAGES } from './bomb.ts';
import { minerArt } from './miner.ts';
import { beatenMonsterArt, monsterArt } from './monster.ts';
import { ROCKS, type Stone } from './palette.ts';
import { arrowArt, passageArt, rockOf } from './quarry.ts';

/** A sight and a frame by their parts, so that the adventure's are such too. */
export type Seen = Omit<Sight<Bombardero>, 'game'>;
export type Scene = Omit<Frame<Bombardero>, 'sight' | 'before'> & Record<'sight' | 'before', Seen>;

/** What the adventure draws in its own way. */
export interface Skin {
  monster(monster: BombarderoDetail['monsters'][number], swing: number): Art;
  beaten(id: number): Art;
  /** What a level's walls are made of. */
  wall(level: number): Stone;
}

export const SOLO_SKIN: Skin = {
  monster: ({ id, heading }, swing) => monsterArt(id, heading, swing),
  beaten: beatenMonsterArt,
  wall: (level) => ROCKS[rockOf(level)]!,
};

const LANDING_TICKS = 16;
const FLICKER_TICKS = 9;
/** Flames kill until they are gone, so they shrink only at the very end, and not by much. */
const DYING_TICKS = 10;

function reaches(bomb: BombDetail, { x, y }: Point): boolean {
  return bomb.hits.some((hit) => hit.x === x && hit.y === y);
}

/** B6: the ticks that each bomb really has, since a blast sets off every bomb that it reaches. */
export function chainedFuses(bombs: readonly BombDetail[]): number[] {
  const fuses = new Map<BombDetail, number>();
  for (const first of bombs.toSorted((one, other) => one.fuse - other.fuse)) {
    const chain = [first];
    for (const bomb of chain) {
      if (fuses.has(bomb)) continue;
      fuses.set(bomb, first.fuse);
      chain.push(...bombs.filter((other) => reaches(bomb, other.at)));
    }
  }
  return bombs.map((bomb) => fuses.get(bomb)!);
}

/** `artOf` is given the stage of a bomb's fuse, and the whole seconds that it has left. */
export function drawBombs<Bomb extends BombDetail>(
  paint: Painter,
  { bombs, fuseTicks }: { readonly bombs: readonly Bomb[]; readonly fuseTicks: number },
  artOf: (stage: number, seconds: number, bomb: Bomb) => Art,
): void {
  if (bombs.length === 0) return;
  const fuses = chainedFuses(bombs);
  bombs.forEach(({ hits }, index) => {
    const art = dangerArt(fuses[index]! <= TICKS_PER_SECOND);
    for (const { x, y } of hits) paint.stamp(art, x, y);
  });
  bombs.forEach((bomb, index) => {
    const left = fuses[index]!;
    const stage = Math.ceil((left / fuseTicks) * FUSE_STAGES);
    const landed = (fuseTicks - bomb.fuse) / LANDING_TICKS;
    const isLanding = landed < 1 && !reducesMotion.value;
    const pose = isLanding ? { scale: 0.6 + 0.4 * overshoot(landed) } : undefined;
    paint.stamp(artOf(stage, Math.ceil(left / TICKS_PER_SECOND), bomb), bomb.at.x, bomb.at.y, pose);
  });
}

export function drawFlames(
  paint: Painter,
  explosions: readonly { readonly flames: readonly Point[]; readonly left: number }[],
): void {
  for (const sheet of [0, 1, 2]) {
    for (const { flames, left } of explosions) {
      const beat = reducesMotion.value ? 0 : Math.floor(left / FLICKER_TICKS);
      const pose = left < DYING_TICKS ? { scale: 0.5 + left / DYING_TICKS / 2 } : undefined;
      for (const { x, y } of flames) paint.stamp(flameArt(sheet, (beat + x + y) % 2), x, y, pose);
    }
  }
}

function wayOut({ x, y }: Point, width: number): Direction {
  if (x === 0) return 'left';
  if (x === width - 1) return 'right';
  return y === 0 ? 'up' : 'down';
}

/** `opened` goes from 0 to 1 as it breaks open. An arrow points at it from inside the quarry. */
export function drawPassage({ paint, sight }: Scene, opened: number): void {
  const { passage, width } = sight.detail;
  if (!passage) return;
  const { x, y } = passage;
  paint.stamp(passageArt, x, y, opened < 1 ? { scale: overshoot(opened) } : undefined);
  if (sight.status !== 'playing') return;
  const dir = wayOut(passage, width);
  const away = 0.95 + (reducesMotion.value ? 0 : 0.12 * Math.sin(sight.tick / 12));
  const turn = Math.atan2(-DX[dir], DY[dir]);
  paint.stamp(arrowArt, x - DX[dir] * away, y - DY[dir] * away, { turn });
}

export function drawMonsters({ paint, sight, before, between }: Scene, skin: Skin): void {
  for (const monster of sight.detail.monsters) {
    const earlier = before.detail.monsters.find(({ id }) => id === monster.id);
    const { x, y } = glideWalker(earlier, monster, between, sight.detail.width);
    paint.stamp(skin.monster(monster, swingOf(monster, 4)), x, y);
  }
}

/** Shows where a bomb would go, while he stands and has one to plant. */
export function drawAim({ paint, sight }: Scene): void {
  const { bomber } = sight.detail;
  if (bomber.moving || sight.status !== 'playing' || sight.stats.bombs === 0) return;
  const here = placeOf(bomber);
  const [x, y] = [here.x + DX[bomber.facing], here.y + DY[bomber.facing]];
  if (symbolAt(sight.detail, x, y) === '.') paint.stamp(aimArt, x, y);
}

export function drawMiner(frame: Scene, skin: Skin = SOLO_SKIN): void {
  const { paint, sight, before, between } = frame;
  const { bomber, width } = sight.detail;
  const at = glideWalker(before.detail.bomber, bomber, between, width);
  if (sight.status === 'lost') return drawLoss(frame, at, skin);
  const heading = bomber.moving ? bomber.heading : bomber.facing;
  const isOut = sight.status !== 'playing';
  const art = isOut ? minerArt('down', 0, 'glad') : minerArt(heading, swingOf(bomber, 3), 'keen');
  paint.stamp(art, at.x, at.y);
}

function drawLoss(frame: Scene, at: Point, skin: Skin): void {
  const { paint, sight, visible } = frame;
  const { bomber, monsters, width } = sight.detail;
  const art = minerArt('down', 0, sight.cause === 'blast' ? 'sooty' : 'dazed');
  if (sight.cause === 'caught') {
    const monster = nearest(bomber, monsters, width)!;
    const catcher = { ...monster, art: skin.monster(monster, 0) };
    return drawMeeting(frame, { ...bomber, art }, catcher);
  }
  drawSpotlight(paint.pen, visible, at);
  // With no bomb left, the monsters that are still about are the cause.
  if (sight.cause === 'out-of-bombs') drawMonsters(frame, skin);
  paint.stamp(art, at.x, at.y);
}
