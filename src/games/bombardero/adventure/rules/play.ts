import { layoutReader } from '../../../../engine/board/drawing.ts';
import { NO_TILE, pointOf } from '../../../../engine/board/grid.ts';
import { isOnCentre, TILE_UNITS, tileOf, walkerOn } from '../../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { freshState } from '../../../../engine/contract/state.ts';
import { improved, speedWith } from '../../party/rules/finds.ts';
import { burn } from '../../rules/blast.ts';
import { moveBomber } from '../../rules/bomber.ts';
import { openPassage } from '../../rules/passage.ts';
import { endTick, escape } from '../../rules/play.ts';
import { burstDueBombs } from './blast.ts';
import { layOut, notation } from './board.ts';
import type { Laws } from './laws.ts';
import { moveMonsters, withstands } from './monsters.ts';
import type { BombarderoAdventure, Level, Mine } from './types.ts';

type Now = Moment<BombarderoAdventure>;

const readLayout = layoutReader((board) => layOut(notation.parse(board)));

export function createMine(setup: Setup<BombarderoAdventure>, laws: Laws): Mine {
  const level = laws.levels[setup.level - 1]!;
  const layout = readLayout(level.board, setup.board);
  const custom = { bombs: laws.customBombs + laws.customBombsAMonster * layout.monsters.length };
  const { bombs, reach = laws.usualReach }: Pick<Level, 'bombs' | 'reach'> =
    setup.board === undefined ? level : custom;
  const position = walkerOn(layout, layout.start, 'right');
  const mine: Mine = {
    layout,
    ...freshState(setup),
    clockStart: 0,
    ground: layout.ground,
    maze: layout.maze,
    burrows: layout.burrows,
    bomber: { position, facing: 'right', walking: false, waitingBomb: undefined },
    monsters: layout.monsters.map((tile, id) => ({
      id,
      breed: layout.breeds[id]!,
      position: walkerOn(layout, tile, 'down'),
      hunts: false,
      struckAt: undefined,
    })),
    stock: bombs,
    gear: { ...laws.firstGear, reach },
    finds: layout.finds,
    bombs: [],
    explosions: [],
    passage: NO_TILE,
  };
  if (laws.isPassageDue(mine)) openPassage(mine);
  return mine;
}

export function tick(mine: Mine, moment: Now): void {
  const { position } = mine.bomber;
  const speed = speedWith(mine.gear, moment.laws);
  moveBomber(mine, moment, Math.min(speed, TILE_UNITS - position.gone));
  // A1: finishing beats a blast in the same tick.
  if (tileOf(position) === mine.passage) {
    mine.status = 'won';
    return escape(mine, moment);
  }
  if (isOnCentre(position)) takeFind(mine, moment);
  moveMonsters(mine, moment);
  if (mine.bombs.length > 0 && mine.bombs[0]!.burstsAt <= moment.tick) burstDueBombs(mine, moment);
  if (mine.explosions.length > 0) {
    burn(mine, moment, (index) => withstands(mine.monsters[index]!, mine, moment));
  }
  endTick(mine, moment);
}

/** BA4, BA5 */
function takeFind(mine: Mine, moment: Now): void {
  const find = mine.finds.find(({ tile }) => tile === mine.bomber.position.from);
  if (!find) return;
  const { kind, tile } = find;
  mine.finds = mine.finds.filter((other) => other !== find);
  if (kind === 'bombs') {
    mine.stock += moment.laws.bombsInAFind;
  } else {
    mine.bombs = mine.bombs.map((bomb) => ({ ...bomb, reach: bomb.reach ?? mine.gear.reach }));
    mine.gear = improved(mine.gear, kind, moment.laws);
  }
  moment.emit({ type: 'found', kind, at: pointOf(mine.layout, tile) });
}
