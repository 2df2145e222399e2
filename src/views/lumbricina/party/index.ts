import { party } from '../../../games/lumbricina/party/index.ts';
import { PILLS } from '../../../games/lumbricina/party/rules/board.ts';
import type { WormParty } from '../../../games/lumbricina/party/rules/types.ts';
import { SEATS } from '../../../stage/party/seats.ts';
import type { PartyView } from '../../../stage/party/view.ts';
import { stoneArt } from '../art/bed.ts';
import { pillArt } from '../art/pill.ts';
import { words as soloWords } from '../words/play.ts';
import { bricksArt } from './art/marks.ts';
import { portraitArt } from './art/skins.ts';
import { createBoard } from './board.ts';
import { words } from './words.ts';

export const view: PartyView<WormParty> = {
  game: party,
  // Its countdown is part of the rules (P2).
  waitsFor: 'nothing',
  timed: false,
  swipes: true,
  pans: false,
  cast: SEATS.map((_, seat) => portraitArt(seat)),
  portrait: portraitArt,
  showsPoints: false,
  // Letting go of one key must not turn the worm toward another that is still down.
  steer: (dir, isPress) => (dir && isPress ? { type: 'move', dir } : undefined),
  words,
  legend: () => [
    ...PILLS.map((pill) => ({
      art: pillArt(pill),
      name: soloWords().pills[pill].name,
      gives: words().gives[pill],
    })),
    { art: stoneArt(0), ...soloWords().stone },
    { art: bricksArt, ...words().wall },
  ],
  levelName: (_, level) => words().arenas[(level - 1) % words().arenas.length]!,
  figures: ({ stats }) => [{ label: words().stats.round, value: stats.round, announced: true }],
  createBoard,
  loadScenery: async () => (await import('../scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
