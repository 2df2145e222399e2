import decide from '../../../examples/bot.ts';
import { start, type Options, type Run } from '../../index.ts';

/** Lumbricina, played until it has so many points. */
export function playUpTo(score: number, options: Options<'lumbricina'>) {
  const run = start('lumbricina', options);
  while (run.observe().score < score && run.observe().status !== 'lost') {
    run.act({ type: 'next' });
    const { action, ticks } = decide(run.observe());
    if (action) run.act(action);
    run.advance(ticks);
  }
  return run;
}

/** Lets the worm run into whatever lies ahead. */
export function finish(run: Run<'lumbricina'>) {
  while (run.observe().status !== 'lost') {
    run.act({ type: 'next' });
    run.advance(1000);
  }
  return run.toReplay();
}

let nextSeed = 0;

/** A finished run with exactly this score, never the same one twice. */
export function runScoring(score: number, options: Options<'lumbricina'> = {}) {
  for (;;) {
    const replay = finish(playUpTo(score, { ...options, seed: nextSeed++ }));
    if (replay.result!.score === score) return replay;
  }
}

/** A worm that eats one pill and then chases its tail, to die just before this tick. */
export function runLasting(ticks: number) {
  const clockwise = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;
  for (;;) {
    const run = playUpTo(100, { seed: nextSeed++, mode: 'marathon' });
    const seen = run.observe();
    let { heading, progress } = seen.detail;
    for (let tick = seen.tick; tick < ticks - 500; heading = clockwise[heading]) {
      const untilNextStep = Math.ceil((100 - progress) / seen.stats.speed);
      run.act({ type: 'move', dir: clockwise[heading] });
      run.advance(untilNextStep);
      tick += untilNextStep;
      progress += untilNextStep * seen.stats.speed - 100;
    }
    if (run.observe().status === 'playing') return finish(run);
  }
}
