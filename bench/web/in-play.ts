import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { barePageLike } from './bare.ts';
import { Meter, type Sample, total } from './meter.ts';
import { Player, PRESS_EVERY_MS } from './player.ts';

export const SLOWDOWN = 4;
/** A game may end at any moment, so it is sampled in short stretches, and that one is dropped. */
const STRETCH_MS = 2 * PRESS_EVERY_MS;
const STRETCHES = 3;
const MOST_TRIES = 20;
const BARE_MS = 1000;
/** Play goes on for minutes, so its first seconds, which compile and rasterise, are left out. */
const WARM_UP_MS = { game: 3000, bare: 200 };

export interface InPlay {
  readonly game: Sample;
  readonly bare: Sample;
  readonly slowed: Sample;
}

/** Samples a game and its bare page in turn, each while the other rests. It leaves the game paused. */
export async function measurePlay(
  pages: { readonly game: Page; readonly bare: Page },
  url: string,
  id: string,
  rounds: number,
): Promise<InPlay> {
  const player = new Player(pages.game, url, id);
  await player.ensureRunning();
  const meter = await Meter.on(pages.game);
  await player.play(WARM_UP_MS.game);
  const slowed = await sampleSlowed(player, meter);
  const game = [];
  const bare = [];
  let sampleBare: (() => Promise<Sample>) | undefined;
  for (let round = 1; round <= rounds; round++) {
    game.push(await samplePlay(player, meter));
    await player.pause();
    sampleBare ??= await openBare(pages.bare, await barePageLike(pages.game));
    bare.push(await sampleBare());
  }
  return { game: total(game), bare: total(bare), slowed };
}

async function samplePlay(player: Player, meter: Meter): Promise<Sample> {
  const samples = [];
  for (let tries = 0; samples.length < STRETCHES; tries++) {
    if (tries === MOST_TRIES) throw new Error('The game never ran for long enough to be measured');
    await player.ensureRunning();
    const sample = await meter.sample(() => player.play(STRETCH_MS));
    if (await player.isRunning()) samples.push(sample);
  }
  return total(samples);
}

async function sampleSlowed(player: Player, meter: Meter): Promise<Sample> {
  await meter.slowDown(SLOWDOWN);
  const sample = await samplePlay(player, meter);
  await meter.slowDown(1);
  return sample;
}

async function openBare(page: Page, html: string): Promise<() => Promise<Sample>> {
  await page.setContent(html);
  const meter = await Meter.on(page);
  return async () => {
    await page.evaluate('go()');
    await sleep(WARM_UP_MS.bare);
    const sample = await meter.sample(() => sleep(BARE_MS));
    await page.evaluate('halt()');
    return sample;
  };
}
