import { expect, test } from 'vitest';
import { startRun } from '../engine/run/run.ts';
import { gamesInFolders, partsInFolders, play } from './testing.ts';

const GAMES = [...(await gamesInFolders()), ...(await partsInFolders())];
const byGame = await Promise.all(
  GAMES.map(async (game) => (await game.load.scenes()).scenes.map((scene) => ({ ...scene, game }))),
);

test.each(byGame.flat())('$rule: the scene $id of $game.id shows what it says', (scene) => {
  const run = play(startRun(scene.game, scene.options), scene.prepare ?? '');
  expect(run.status).toBe('playing');
  expect(run.observe()).not.toMatchObject(scene.expected);
  expect(play(run, scene.play).observe()).toMatchObject(scene.expected);
});
