import type { Tile } from '../../../../engine/board/grid.ts';
import { repaint, withTiles } from '../../../../engine/board/maze/maze.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { pointsOf } from '../../rules/blast.ts';
import { PATH, WALL } from '../../rules/board.ts';
import { findsUnder } from './finds.ts';
import type { Blast, BombarderoParty, Contest } from './types.ts';

type Now = Moment<BombarderoParty>;

/** B6: the bombs that are due, and all that their blasts reach, over the ground as it was. */
function chainOf({ arena, ground, bombs }: Contest, { tick, laws }: Now): Blast[] {
  const chain = new Set(bombs.filter(({ burstsAt }) => burstsAt <= tick));
  const blasts: Blast[] = [];
  for (const { seat, tile, reach } of chain) {
    const flames = laws.tilesHit(arena, ground, tile, reach);
    blasts.push({ seat, origin: tile, flames, endsAt: tick + laws.flameTicks });
    for (const bomb of bombs) if (flames.includes(bomb.tile)) chain.add(bomb);
  }
  return blasts;
}

export function burstDueBombs(contest: Contest, moment: Now): void {
  const { arena, ground, finds } = contest;
  const blasts = chainOf(contest, moment);
  const origins = blasts.map(({ origin }) => origin);
  const hit = new Set<Tile>(blasts.flatMap(({ flames }) => flames));
  // P3: in the board's order, so that what a wall leaves does not depend on whose bomb came first.
  const broken = [...hit].filter((tile) => ground[tile] === WALL).sort((one, other) => one - other);
  const burnt = finds.map(({ tile }) => tile).filter((tile) => hit.has(tile));

  for (const tile of broken) contest.ground = repaint(contest.ground, tile, PATH);
  contest.maze = withTiles(contest.maze, [...origins, ...broken], 'open');
  contest.bombs = contest.bombs.filter(({ tile }) => !hit.has(tile));
  contest.blasts = [...contest.blasts, ...blasts];
  contest.finds = [
    ...finds.filter(({ tile }) => !hit.has(tile)),
    ...findsUnder(broken, contest, moment.laws),
  ];
  moment.emit({
    type: 'burst',
    bombs: pointsOf(arena, origins),
    broken: pointsOf(arena, broken),
    burnt: pointsOf(arena, burnt),
  });
}
