import { A_DIRECTION } from '../../../../engine/contract/actions.ts';
import { adventureSetup } from '../../../../engine/contract/adventure.ts';
import { defineRuleset } from '../../../../engine/contract/ruleset.ts';
import { act, legalMoves } from '../../rules/play.ts';
import { notation } from './board.ts';
import { createGarden } from './garden.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { tick } from './play.ts';
import type { WormAdventure } from './types.ts';

export const ruleset = defineRuleset<WormAdventure>(LAWS, (laws) => ({
  ...adventureSetup<WormAdventure>(laws.levels, { realTime: true }),
  notation,
  moves: { move: A_DIRECTION },
  controls: {},
  create: createGarden,
  clone: (garden) => ({ ...garden, body: [...garden.body], turns: [...garden.turns] }),
  hashed: (garden) => [
    [garden.ground, garden.beetles, garden.steps, garden.progress, garden.speed],
    [garden.body, garden.trail, garden.length, garden.heading, garden.turns, garden.turnsTaken],
    [garden.invertedSteps, garden.eatingSteps],
  ],
  act,
  legalMoves,
  tick,
  board,
  stats,
  detail,
}));
