import { expect, it } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { burbujas } from '../../../games/burbujas/index.ts';
import { crowdedColumns } from './waves.ts';

const board = 'rrbg\nbgr.\ngb..\nr...';

it('U8: warns of the columns with room for two bubbles or fewer', () => {
  expect(crowdedColumns(startRun(burbujas, { board }).look().detail)).toEqual([
    { x: 0, room: 0 },
    { x: 1, room: 1 },
    { x: 2, room: 2 },
  ]);
});

it('U10: warns of none where no wave comes', () => {
  expect(crowdedColumns(startRun(burbujas, { board, mode: 'calm' }).look().detail)).toEqual([]);
});
