import type { Tile } from '../../../../engine/board/grid.ts';
import { repaint, withTiles } from '../../../../engine/board/maze/maze.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { pointsOf } from '../../rules/blast.ts';
import { PATH, WALL } from '../../rules/board.ts';
import { KEG } from './board.ts';
import type { BombarderoAdventure, Mine } from './types.ts';

/** B6, BA8: the bombs that are due, and every bomb and keg that they reach, as one explosion. */
export function burstDueBombs(mine: Mine, moment: Moment<BombarderoAdventure>): void {
  const { layout, ground, bombs } = mine;
  const { laws, tick } = moment;
  const chain = new Set(bombs.filter(({ burstsAt }) => burstsAt <= tick));
  const hit = new Set<Tile>();
  for (const { tile, reach = mine.gear.reach } of chain) {
    for (const flame of laws.tilesHit(layout, ground, tile, reach)) hit.add(flame);
    for (const bomb of bombs) if (hit.has(bomb.tile)) chain.add(bomb);
  }
  const origins = [...chain].map(({ tile }) => tile);
  const flames = [...hit];
  const broken = flames.filter((tile) => ground[tile] === WALL);
  const kegs = flames.filter((tile) => ground[tile] === KEG);

  for (const tile of [...broken, ...kegs]) mine.ground = repaint(mine.ground, tile, PATH);
  mine.maze = withTiles(mine.maze, [...origins, ...broken, ...kegs], 'open');
  mine.burrows = withTiles(mine.burrows, kegs, 'open');
  mine.bombs = bombs.filter((bomb) => !chain.has(bomb));
  mine.finds = mine.finds.filter(({ tile }) => !hit.has(tile) || broken.includes(tile));
  mine.explosions.push({ origins, flames, endsAt: tick + laws.flameTicks, kills: 0 });
  moment.emit({
    type: 'burst',
    bombs: pointsOf(layout, origins),
    flames: pointsOf(layout, flames),
    broken: pointsOf(layout, broken),
  });
  if (kegs.length > 0) moment.emit({ type: 'kegs-burst', kegs: pointsOf(layout, kegs) });
}
