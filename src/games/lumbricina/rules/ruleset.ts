import { A_DIRECTION } from '../../../engine/contract/actions.ts';
import { defineRuleset } from '../../../engine/contract/ruleset.ts';
import { choice } from '../../../engine/contract/schema.ts';
import { beginLevel, createBed } from './bed.ts';
import { BONUS_PILLS, notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { act, legalMoves, tick } from './play.ts';
import type { BonusPill, Lumbricina } from './types.ts';

export const solo = defineRuleset<Lumbricina>(LAWS, (laws) => ({
  modes: {
    original: { progression: 'endless', levels: laws.levels.length, realTime: true },
    marathon: { progression: 'difficulty', levels: laws.levels.length, realTime: true },
  },
  options: {},
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,

  moves: { move: A_DIRECTION },
  controls: { bonus: choice(BONUS_PILLS) },
  create: createBed,
  clone: (bed) => ({ ...bed, body: [...bed.body], turns: [...bed.turns] }),
  hashed: (bed) => [
    [bed.ground, bed.red, bed.bonus, bed.bonusSteps, bed.orderedBonus],
    [bed.body, bed.trail, bed.heading, bed.turns, bed.speed, bed.progress],
    [bed.banner, bed.invertedSteps, bed.eatingSteps, bed.carried],
  ],
  act,
  legalMoves,
  tick,
  beginLevel,
  control(bed, { value }) {
    bed.orderedBonus = value as BonusPill;
  },
  board,
  stats,
  detail,
}));
