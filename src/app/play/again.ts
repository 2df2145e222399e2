import type { Options } from '../../engine/contract.ts';
import { optionsOf } from '../../engine/setup.ts';
import { playAddress } from '../host.ts';
import { go } from '../routes.ts';
import type { Playthrough } from '../storage/saves.ts';

/** A new game like this one, in its place. */
export function playAgain({ ticket, run }: Playthrough, change: Options = {}): void {
  const { from, beat } = ticket;
  const options = { ...optionsOf(run.setup), rules: undefined, ...change };
  // A challenge is a challenge only on its own seed.
  if (beat === undefined) options.seed = undefined;
  go(playAddress(run.game.id, options, { from, beat, fresh: 1 }), 'replace');
}

/** "Start again", in a game whose rules have no restart. */
export function startAgain(played: Playthrough): void {
  playAgain(played);
}
