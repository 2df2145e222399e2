import {
  DIRECTIONS,
  NO_TILE,
  tileAt,
  UNREACHED,
  type Direction,
  type Point,
  type Tile,
} from '../../../engine/board/grid.ts';
import {
  createMaze,
  exitOf,
  stepsFrom,
  withTiles,
  type Maze,
} from '../../../engine/board/maze/maze.ts';
import { TILE_UNITS, type Walker } from '../../../engine/board/maze/walker.ts';
import { chance, randomBelow, type Dice } from '../../../engine/board/random.ts';
import { type Enemy, imagineWalker } from '../../../engine/bots/maze/foresight.ts';
import type { Bot, Skill } from '../../../engine/contract/game.ts';
import { PASSAGE, PATH } from '../rules/board.ts';
import type { Bombardero, BombarderoDetail } from '../rules/types.ts';
import { bestStep, DEATH, oddsOfKills, type Fire, type Laws, type Picture } from './planner.ts';

type Action = Bombardero['action'];

interface Habits {
  /** Ticks from a look to the press, while he stands. Walking, he looks a tile ahead. */
  readonly delay: number;
  /** In hundredths: presses that come up to `LATEST` ticks late, so that he overshoots. */
  readonly lapses: number;
  /** The odds of a kill for which he spends a bomb, and how far he may misjudge them. */
  readonly wantedOdds: number;
  readonly blur: number;
  /** The chance of dying that he accepts for a bomb. */
  readonly daring: number;
}

const HABITS: Readonly<Record<Skill, Habits>> = {
  casual: { delay: 30, lapses: 12, wantedOdds: 0.55, blur: 0.5, daring: 0.15 },
  good: { delay: 20, lapses: 4, wantedOdds: 0.65, blur: 0.25, daring: 0.06 },
  best: { delay: 5, lapses: 0, wantedOdds: 0.7, blur: 0, daring: 0.03 },
};

const WALKED = PATH + PASSAGE;
const LATEST = 25;
/** From this far, less the reach, a monster turns at a bomb and is still in reach as it bursts. */
const STALKING_DISTANCE = 8;
const NEAREST_STALK = 4;
export const COST_OF_A_STEP = 0.002;
/** Ticks without planting after which he settles for half the odds. */
const PATIENCE = 2000;

/** What he is after, as he looks. */
export interface Purpose {
  /** The cost of being on a tile, by how far it is from where he wants to be. */
  readonly detour: (tile: Tile) => number;
  /** What a blast on these tiles is worth besides its kills, where a sure kill is 1. */
  readonly prize?: (tiles: readonly Tile[]) => number;
  readonly enemiesIn?: (maze: Maze) => Enemy[];
}

/** `maze` has no bombs in it. Without a purpose he gives up. */
type Strategy<Detail> = (detail: Detail, maze: Maze, here: Tile) => Purpose | undefined;

type Look<Detail> = { detail: Detail; stats: Bombardero['stats']; tick: number };

export function createBot(
  _mode: Bombardero['mode'],
  skill: Skill,
  dice: Dice,
  laws: Laws,
): Bot<Bombardero> {
  return createMiner(skill, dice, laws, stalk);
}

/** A player of this skill, with its delays and slips, who follows a strategy. */
export function createMiner<Detail extends BombarderoDetail>(
  skill: Skill,
  dice: Dice,
  laws: Laws,
  strategy: Strategy<Detail>,
): { decide(look: Look<Detail>): { wait: number; actions: Action[] } | undefined } {
  const habits = HABITS[skill];
  let known: { ground: string; maze: Maze } | undefined;
  let lastPlanted = 0;
  return {
    decide({ detail, stats, tick }) {
      const { ground } = detail;
      if (known?.ground !== ground) {
        known = { ground, maze: createMaze(detail, (tile) => WALKED.includes(ground[tile]!)) };
      }
      const { speed } = detail.bomber;
      const bomber = imagineWalker(known.maze, detail.bomber);
      const { here, wait } = nextCentre(known.maze, bomber, habits, speed);
      const purpose = strategy(detail, known.maze, here);
      if (!purpose) return undefined;

      const { detour, prize, enemiesIn } = purpose;
      const picture = { ...pictureOf(detail, known.maze, wait, laws), enemiesIn };
      const eagerness = 1 + (tick - lastPlanted) / PATIENCE;
      const blur = habits.blur * (randomBelow(dice, 201) / 100 - 1);
      const odds = Math.max(0.1, habits.wantedOdds / eagerness + blur);
      const wanted = (fire: Fire): number => odds - (prize?.(fire.tiles) ?? 0);
      const isLate = chance(dice, habits.lapses, 100);
      const bombing =
        stats.bombs > 0 && !isLate && planBomb(detail, picture, here, wanted, habits.daring);
      if (bombing) lastPlanted = tick;
      const actions = bombing || keysFor(bomber, bestStep(picture, here, detour).dir);
      const lateness = isLate && actions.length > 0 ? 1 + randomBelow(dice, LATEST) : 0;
      return { wait: wait + lateness, actions };
    },
  };
}

function nextCentre(
  maze: Maze,
  bomber: Walker,
  habits: Habits,
  speed: number,
): { here: Tile; wait: number } {
  const { from, to, gone, heading, moving } = bomber;
  if (!moving) return { here: from, wait: habits.delay };
  const here = gone > 0 ? to : exitOf(maze, from, heading);
  return { here, wait: Math.ceil((TILE_UNITS - gone) / speed) };
}

function keysFor(bomber: Walker, dir: Direction | undefined): Action[] {
  if (!dir) return bomber.moving ? [{ type: 'stop' }] : [];
  const goesOn = bomber.moving && bomber.gone === 0 && bomber.heading === dir;
  return goesOn ? [] : [{ type: 'move', dir }];
}

/** Keeps near a monster, or makes for the passage; nothing, if walls keep him from there. */
export function stalk(
  { passage, monsters, reach }: BombarderoDetail,
  maze: Maze,
  here: Tile,
): Purpose | undefined {
  const goals = passage
    ? [tileAt(maze, passage.x, passage.y)]
    : monsters.map((monster) => imagineWalker(maze, monster).to);
  const steps = stepsFrom(maze, goals);
  const wanted = passage ? 0 : Math.max(NEAREST_STALK, STALKING_DISTANCE - reach);
  if (steps[here] === UNREACHED) return undefined;
  return { detour: (tile) => COST_OF_A_STEP * Math.abs(steps[tile]! - wanted) };
}

function pictureOf(detail: BombarderoDetail, open: Maze, wait: number, laws: Laws): Picture {
  const tileOf = ({ x, y }: Point): Tile => tileAt(open, x, y);
  const fires: Fire[] = detail.explosions.map(({ flames, left }) => ({
    tiles: flames.map(tileOf),
    from: left - laws.flameTicks,
  }));
  const coming: Fire[] = [];
  for (const { at, fuse, hits } of detail.bombs) {
    coming.push({ tiles: hits.map(tileOf), from: burstOf(coming, tileOf(at), fuse) });
  }
  const bombs = detail.bombs.map((bomb) => tileOf(bomb.at));
  const maze = withTiles(open, bombs, 'closed');
  const { monsters, bomber } = detail;
  return { laws, maze, speed: bomber.speed, monsters, fires: [...fires, ...coming], wait };
}

/** An older bomb may set this one off early. */
function burstOf(older: readonly Fire[], tile: Tile, fuse: number): number {
  const triggers = older.filter((fire) => fire.from > 0 && fire.tiles.includes(tile));
  return Math.min(fuse, ...triggers.map((fire) => fire.from));
}

/** Plants beside him, if that is likely to kill what no other bomb will, and he can get away. */
function planBomb(
  { ground, reach }: BombarderoDetail,
  picture: Picture,
  here: Tile,
  wantedOdds: (fire: Fire) => number,
  daring: number,
): Action[] | undefined {
  const doomed = picture.fires.map((fire) => oddsOfKills(picture, fire));
  const survival = (monster: number): number =>
    doomed.reduce((odds, kills) => odds * (1 - kills[monster]!), 1);
  for (const dir of DIRECTIONS) {
    const tile = exitOf(picture.maze, here, dir);
    if (tile === NO_TILE) continue;
    const from = burstOf(picture.fires, tile, picture.wait + picture.laws.fuseTicks);
    const fire = { tiles: picture.laws.tilesHit(picture.maze, ground, tile, reach), from };
    const maze = withTiles(picture.maze, [tile], 'closed');
    const planted = { ...picture, maze, fires: [...picture.fires, fire] };
    const kills = oddsOfKills(planted, fire);
    const worth = kills.reduce((sum, odds, index) => sum + odds * survival(index), 0);
    if (worth < wantedOdds(fire)) continue;
    const escape = bestStep(planted, here, () => 0);
    if (escape.cost > daring * DEATH) continue;
    const flight: Action[] = escape.dir ? [{ type: 'move', dir: escape.dir }] : [];
    return [{ type: 'face', dir }, { type: 'bomb' }, ...flight];
  }
  return undefined;
}
