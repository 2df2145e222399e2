import { DIRECTIONS, pointOf, type Direction, type Tile } from '../../../engine/board/grid.ts';
import { exitOf, type Maze } from '../../../engine/board/maze/maze.ts';
import {
  isAtJunction,
  roam,
  showWalker,
  standOn,
  tileOf,
  walk,
  walkerOn,
  type Walker,
} from '../../../engine/board/maze/walker.ts';
import { chance, pick, type Dice } from '../../../engine/board/random.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { lose } from '../../../engine/contract/state.ts';
import { createSprite, stepsTo } from './board.ts';
import { sendBack } from './girl.ts';
import type { Caputxeta, CaputxetaEvent, Layout, Wolf, WolfColour, Wood } from './types.ts';

type Now = Moment<Caputxeta>;

const COLOURS: readonly WolfColour[] = ['grey', 'brown', 'black', 'white'];

export function createWolf(layout: Layout, id: number): Wolf {
  const walker = walkerOn(layout, layout.dens[id]!, 'down');
  const colour = COLOURS[id % COLOURS.length]!;
  return { id, colour, returnsIn: 0, ...createSprite(walker, 'hunting') };
}

export function moveWolf(wood: Wood, wolf: Wolf, moment: Now): void {
  const { layout } = wood;
  if (wolf.state === 'hunting') {
    walk(wolf.position, layout.maze, wood.difficulty.wolfSpeed, hunt, wood);
  } else if (--wolf.returnsIn === 0) {
    const den = layout.dens[wolf.id]!;
    standOn(layout, wolf.position, den);
    wolf.state = 'hunting';
    moment.emit({ type: 'wolf-returned', id: wolf.id, at: pointOf(layout, den) });
  }
}

function hunt(wolf: Walker, maze: Maze, wood: Wood): Direction | undefined {
  return huntFor(tileOf(wood.girl.position), wolf, maze, wood.difficulty.cunning, wood);
}

/** C3: at a junction it may take the shortest way to her, even the one that it came by. */
export function huntFor(
  girl: Tile,
  wolf: Walker,
  maze: Maze,
  cunning: number,
  dice: Dice,
): Direction | undefined {
  if (isAtJunction(wolf, maze) && chance(dice, cunning, 1000)) {
    const steps = stepsTo(maze, girl);
    const nearer = steps[wolf.from]! - 1;
    if (nearer >= 0) {
      const ways = DIRECTIONS.filter((dir) => steps[exitOf(maze, wolf.from, dir)] === nearer);
      return pick(dice, ways);
    }
  }
  return roam(wolf, maze, dice);
}

/** C5. The last catch leaves both where they are, for the player to see. */
export function eatGirl(wood: Wood, wolf: Wolf, moment: Now): void {
  const { girl, layout } = wood;
  girl.lives--;
  const caught: CaputxetaEvent = {
    type: 'caught',
    id: wolf.id,
    colour: wolf.colour,
    lives: girl.lives,
    at: pointOf(layout, tileOf(girl.position)),
    girl: showWalker(layout, girl.position, moment.laws.girlSpeed),
    wolf: showWalker(layout, wolf.position, wood.difficulty.wolfSpeed),
  };
  if (girl.lives === 0) {
    lose(wood, 'caught');
  } else {
    sendBack(wood, moment.laws);
    wolf.state = 'away';
    wolf.position.moving = false;
    wolf.returnsIn = moment.laws.ticksAway;
  }
  moment.emit(caught);
}
