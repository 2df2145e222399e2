import { party } from '../../../games/caputxeta/party/index.ts';
import type { CaputxetaParty } from '../../../games/caputxeta/party/rules/types.ts';
import { variants } from '../../../stage/drawing/art.ts';
import { portrait } from '../../../stage/maze/marks.ts';
import type { PartyView } from '../../../stage/party/view.ts';
import { fruitArt } from '../art/fruit.ts';
import { words as soloWords } from '../words/play.ts';
import { daisiesArt, NOBODY, seatDenArt, seatGirlArt, seatWolfArt } from './art.ts';
import { createBoard, hourOf, timeLeft } from './board.ts';
import { words } from './words.ts';

const girl = portrait(seatGirlArt(0, 'down', 0, 'merry'));
const wolf = variants((seat: number) => portrait(seatWolfArt(seat, 'down', 0)));

export const view: PartyView<CaputxetaParty> = {
  game: party,
  waitsFor: 'nothing',
  timed: false,
  swipes: true,
  pans: false,
  cast: [portrait(seatWolfArt(1, 'right', 1)), wolf(2), girl, portrait(seatWolfArt(3, 'left', 1))],
  words,
  legend: (laws) => [
    { art: girl, name: soloWords().girl.name, gives: words().girlGives },
    { art: wolf(1), name: soloWords().wolf.name, gives: words().wolfGives(laws.catchPoints) },
    { art: wolf(NOBODY), ...words().stray },
    ...(['cherry', 'pear', 'grapes', 'melon'] as const).map((kind) => ({
      art: fruitArt(kind),
      name: soloWords().fruits[kind],
      gives: soloWords().points(laws.fruits[kind].points),
    })),
    { art: daisiesArt, ...words().daisies },
    { art: seatDenArt(1), ...words().den },
  ],
  levelName: (_, level) => words().arenas[(level - 1) % words().arenas.length]!,
  figures: (sight) => [
    { label: words().round, value: sight.stats.round, announced: true },
    { label: words().time, value: timeLeft(sight) },
  ],
  createBoard,
  loadScenery: async () => (await import('../scenery/index.ts')).sceneryOf,
  sceneryLevel: ({ detail }) => hourOf(detail.arena),
  loadTools: async () => (await import('./tools.ts')).tools,

  portrait: wolf,
  showsPoints: true,
  // A direction that only comes back into force must not call off the turn that a later key asked for.
  steer: (dir, isPress) => (dir && isPress ? { type: 'move', dir } : undefined),
};
