import type { Game, Scene } from '../../engine/contract/game.ts';
import { invalidOption } from '../../engine/contract/schema.ts';
import { startRun, type Run } from '../../engine/run/run.ts';
import { parseScript, playScript } from '../../engine/run/script.ts';

export async function findScene(game: Game, id: string): Promise<Scene> {
  const { scenes } = await game.load.scenes();
  const scene = scenes.find((each) => each.id === id);
  if (!scene) throw invalidOption('scene', `a scene of ${game.id}`, id);
  return scene;
}

/** A run brought up to the scene's moment. Someone else set it up, so it is assisted (A3). */
export function stageScene(game: Game, scene: Scene): Run {
  const run = startRun(game, scene.options);
  run.act({ type: 'assist', reason: 'test' });
  return playScene(run, scene.prepare ?? '');
}

/** A scene is written for the true rules, so a build may refuse a move of it: the rest goes on. */
export function playScene(run: Run, script: string): Run {
  if (run.setup.build === undefined) return playScript(run, script);
  for (const step of parseScript(run.ruleset.moves, script)) {
    if ('wait' in step) run.advance(step.wait);
    else run.act(step.action);
  }
  return run;
}
