import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { party } from '../../../games/bombardero/party/index.ts';
import { FIND_KINDS } from '../../../games/bombardero/party/rules/board.ts';
import type { BombarderoParty } from '../../../games/bombardero/party/rules/types.ts';
import { variants } from '../../../stage/drawing/art.ts';
import { portrait } from '../../../stage/maze/marks.ts';
import type { PartyView } from '../../../stage/party/view.ts';
import { duration } from '../../../stage/words.ts';
import { bombArt, FUSE_STAGES } from '../art/bomb.ts';
import { stoneArt } from '../art/quarry.ts';
import { closedArt, wallArt } from './art/arena.ts';
import { seatMinerArt } from './art/miners.ts';
import { findArt, seatBombArt } from './art/things.ts';
import { createBoard } from './board.ts';
import { words } from './words.ts';

const portraitOf = variants((seat: number) => portrait(seatMinerArt(seat, 'down', 0, 'keen')));

export const view: PartyView<BombarderoParty> = {
  game: party,
  waitsFor: 'nothing',
  timed: false,
  swipes: true,
  pans: false,
  cast: [0, 1, 2, 3].map((seat) => portraitOf(seat)),
  words,
  legend: ({ bestGear }) => [
    { art: portraitOf(0), ...words().miner },
    { art: seatBombArt(0, FUSE_STAGES, false), ...words().bomb },
    { art: wallArt(0, 0), ...words().wall },
    { art: stoneArt(1, 'bedrock'), ...words().rock },
    ...FIND_KINDS.map((kind) => {
      const find = words().finds[kind];
      return { art: findArt(kind), name: find.name, gives: find.gives(bestGear[kind]) };
    }),
    { art: closedArt, ...words().closed },
  ],
  levelName: (_, level) => words().arenas[(level - 1) % words().arenas.length]!,
  figures: ({ stats, detail }) => [
    { label: words().stats.round, value: stats.round, announced: true },
    // Rounded up, so that it shows 0:00 only once the wall moves.
    {
      label: words().wallIn,
      value: duration(detail.wallIn + TICKS_PER_SECOND - 1),
      art: closedArt,
    },
  ],
  createBoard,
  loadScenery: async () => (await import('../scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,

  portrait: portraitOf,
  showsPoints: false,
  steer: (dir) => (dir ? { type: 'move', dir } : { type: 'stop' }),
  button: { action: { type: 'bomb' }, art: bombArt(FUSE_STAGES, 0), label: () => words().plant },
};
