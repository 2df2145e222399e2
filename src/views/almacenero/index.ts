import { almacenero } from '../../games/almacenero/index.ts';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import { type Art, stacked } from '../../stage/drawing/art.ts';
import { lazy } from '../../stage/ui/loading.tsx';
import type { View } from '../../stage/view.ts';
import { duration } from '../../stage/words.ts';
import { crateArt, sealedArt, warningArt } from './art/crate.ts';
import { bayArt, crackedOnceArt, crackedTwiceArt, potholeArt, slabArt } from './art/floor.ts';
import { porterArt } from './art/porter.ts';
import { createBoard } from './board.ts';
import { WARNING_SWITCH } from './feedback.ts';
import { isPickedWarehouse, optionWords, Setup } from './screens/setup.tsx';
import { cellsOf } from './words/narrator.ts';
import { words } from './words/play.ts';

const onFloor = (art: Art): Art => stacked(slabArt(false), art);

const LEGEND = [
  ['porter', porterArt('down', 'standing', 0)],
  ['crate', crateArt],
  ['destination', onFloor(bayArt)],
  ['sealed', sealedArt],
  ['once', onFloor(crackedOnceArt)],
  ['twice', onFloor(crackedTwiceArt)],
  ['pothole', onFloor(potholeArt)],
  ['hopeless', stacked(crateArt, warningArt)],
] as const;

export const view: View<Almacenero> = {
  game: almacenero,
  waitsFor: 'nothing',
  timed: true,
  swipes: true,
  pans: true,
  stretch: { seconds: 7, randomEvery: 50 },
  cast: [porterArt('right', 'pushing', 0), crateArt, bayArt, sealedArt],
  switches: [{ id: WARNING_SWITCH, initial: true, label: () => words().warnOfHopeless }],
  words,
  legend: () => LEGEND.map(([name, art]) => ({ art, ...words().legend[name] })),
  variantName: ({ warehouse }) =>
    warehouse === undefined ? undefined : words().warehouse(warehouse),
  boardName: async (from, host) =>
    (await import('./screens/library/links.tsx')).nameOfPlace(host, from),
  hasHint: () => true,
  hasCaptions: () => true,
  optionWords,
  figures: ({ stats, detail }) => [
    { label: words().stats.boxes, value: `${stats.delivered}/${stats.boxes}` },
    { label: words().stats.steps, value: stats.steps },
    { label: words().stats.pushes, value: stats.pushes },
    { label: words().stats.seconds, value: duration(detail.clock), isClock: true },
  ],
  cells: cellsOf,
  createBoard,
  Setup,
  Summary: lazy(async () => (await import('./screens/summary.tsx')).Summary),
  leadsOn: isPickedWarehouse,
  onWon: async (result) => (await import('./screens/summary.tsx')).keepSolution(result),
  screens: {
    warehouses: () => import('./screens/warehouses.tsx'),
    collections: () => import('./screens/library/collection-list.tsx'),
    collection: () => import('./screens/library/collection.tsx'),
    puzzle: () => import('./screens/library/level.tsx'),
  },
  loadRace: async () => (await import('./race.ts')).race,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
