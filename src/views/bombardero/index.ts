import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { bombardero } from '../../games/bombardero/index.ts';
import type { Bombardero } from '../../games/bombardero/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import { mazeWords } from '../../stage/maze/words.ts';
import type { View } from '../../stage/view.ts';
import { duration } from '../../stage/words.ts';
import { bombArt, dangerArt, flamePortrait, FUSE_STAGES } from './art/bomb.ts';
import { minerArt } from './art/miner.ts';
import { monsterArt } from './art/monster.ts';
import { passageArt, sandArt, stoneArt } from './art/quarry.ts';
import { createBoard } from './board.ts';
import { optionWords, Setup, Summary } from './screens/setup.tsx';
import { words } from './words/play.ts';

const bomb = bombArt(FUSE_STAGES, 0);
const monster = monsterArt(0, 'down', 0);
const markedTile = stacked(sandArt, dangerArt(false));

export const view: View<Bombardero> = {
  game: bombardero,
  waitsFor: 'press',
  timed: true,
  swipes: true,
  pans: false,
  stretch: { seconds: 4 },
  cast: [minerArt('right', 0, 'keen'), bomb, ...[0, 1, 2].map((id) => monsterArt(id, 'left', 0))],
  words,
  legend: () => [
    { art: minerArt('down', 0, 'keen'), ...words().miner },
    { art: bombArt(FUSE_STAGES, 3), ...words().bomb },
    { art: markedTile, ...words().marked },
    { art: flamePortrait, ...words().flame },
    { art: monster, ...words().monster },
    { art: stoneArt(0, 0), ...words().rock },
    { art: stoneArt(1, 'bedrock'), ...words().bedrock },
    { art: passageArt, ...words().passage },
  ],
  variantName(setup) {
    const isUsual = setup.reach === rulesetOf(bombardero, setup).laws.usualReach;
    return isUsual ? undefined : `${words().reach}: ${words().tiles(setup.reach)}`;
  },
  figures: ({ score, stats, detail }) => [
    { label: mazeWords().score, value: score, announced: true },
    { label: words().time, value: duration(detail.secondsLeft * TICKS_PER_SECOND) },
    { label: words().stats.bombs, value: stats.bombs, art: bomb, announced: true },
    { label: words().stats.monsters, value: stats.monsters, art: monster, announced: true },
  ],
  createBoard,
  optionWords,
  Setup,
  Summary,
  loadRace: async () => (await import('./race.ts')).race,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
