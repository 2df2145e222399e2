import { drawRows, pointOf, type Size } from '../../../../engine/board/grid.ts';
import { showWalker, tileOf } from '../../../../engine/board/maze/walker.ts';
import { markedAt } from '../../../../engine/party/closing-wall.ts';
import { matchDetail } from '../../../../engine/party/match.ts';
import { pointsOf } from '../../rules/blast.ts';
import { STARTS } from './board.ts';
import { FIND_SYMBOLS, speedWith } from './finds.ts';
import type { Laws } from './laws.ts';
import { bombsLeft } from './planting.ts';
import type {
  Blast,
  BlastDetail,
  BombarderoParty,
  Contest,
  MinerDetail,
  PartyDetail,
} from './types.ts';

const BOMB = 'o';
const FLAME = '*';

export function board({ arena, ground, finds, blasts, bombs, miners }: Contest): string[] {
  const symbols = ground.split('');
  for (const { tile, kind } of finds) symbols[tile] = FIND_SYMBOLS[kind];
  for (const tile of blasts.flatMap(({ flames }) => flames)) symbols[tile] = FLAME;
  for (const { tile } of bombs) symbols[tile] = BOMB;
  for (const [seat, { position, fall }] of miners.entries()) {
    if (!fall) symbols[tileOf(position)] = STARTS[seat]!;
  }
  return drawRows(arena, (tile) => symbols[tile]!);
}

export function stats({ match, miners }: Contest): BombarderoParty['stats'] {
  return { round: match.round, miners: miners.filter(({ fall }) => !fall).length };
}

function showBlast(size: Size, { seat, origin, flames, endsAt }: Blast, tick: number): BlastDetail {
  const left = Math.max(0, endsAt - tick);
  return { seat, at: pointOf(size, origin), flames: pointsOf(size, flames), left };
}

function showMiner(contest: Contest, seat: number, laws: Laws, tick: number): MinerDetail {
  const { arena, match } = contest;
  const miner = contest.miners[seat]!;
  const { fall } = miner;
  return Object.assign(showWalker(arena, miner.position, speedWith(miner.gear, laws)), {
    facing: miner.facing,
    bombWaits: miner.waitingBomb !== undefined,
    gear: { ...miner.gear },
    bombsLeft: bombsLeft(contest, seat),
    fall: fall
      ? {
          cause: fall.cause,
          ago: match.elapsed - fall.when,
          blasts: fall.blasts.map((blast) => showBlast(arena, blast, tick)),
        }
      : null,
  });
}

export function detail(contest: Contest, laws: Laws, tick: number): PartyDetail {
  const { arena, ground, match } = contest;
  return {
    match: matchDetail(contest, laws),
    width: arena.width,
    height: arena.height,
    ground,
    unbroken: arena.ground,
    miners: contest.miners.map((_, seat) => showMiner(contest, seat, laws, tick)),
    bombs: contest.bombs.map(({ seat, tile, reach, burstsAt }) => ({
      seat,
      at: pointOf(arena, tile),
      fuse: burstsAt - tick,
      hits: pointsOf(arena, laws.tilesHit(arena, ground, tile, reach)),
    })),
    blasts: contest.blasts.map((blast) => showBlast(arena, blast, tick)),
    finds: contest.finds.map(({ tile, kind }) => ({ at: pointOf(arena, tile), kind })),
    marked: markedAt(arena.closings, match.elapsed, laws).map(({ tile, left }) => ({
      at: pointOf(arena, tile),
      left,
    })),
    wallIn: Math.max(0, laws.wallAfterTicks - match.elapsed),
    fuseTicks: laws.fuseTicks,
    wallWarningTicks: laws.wallWarningTicks,
  };
}
