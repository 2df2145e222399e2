import type { Options } from '../../engine/contract/game.ts';
import { isFinished } from '../../engine/contract/state.ts';
import type { Run } from '../../engine/run/run.ts';
import { optionsOf } from '../../engine/run/setup.ts';
import type { View } from '../../stage/view.ts';
import { today } from '../shell/days.ts';
import { type GameContext, playAddress } from '../shell/game-context.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { go } from '../shell/routes.ts';
import type { Playthrough } from '../storage/saves.ts';

interface Played extends Playthrough {
  readonly context: GameContext;
}

/** "Play again", after the end: another deal, or today's challenge, in this game's place. */
export function playAgain(played: Played): void {
  const { daily } = played.run.setup;
  if (needsItsSeed(played)) repeat(played);
  else playAnother(played, daily === undefined ? played.run.setup : { daily: today() });
}

/** "Start again", in a game whose rules have no restart. A seed that was only drawn is drawn anew. */
export function startAgain(played: Played): void {
  const { context, info, run } = played;
  const isSame =
    run.setup.daily === undefined ? context.view.isPuzzle?.(run.setup) : !isFinished(run);
  if (isSame || info.isChosen) repeat(played);
  else playAgain(played);
}

/** A3: practice from the level at which a campaign was lost. */
export function goOnFromLevel(played: Played): void {
  const { setup, level } = played.run;
  playAnother(played, { ...setup, daily: undefined, level });
}

/** A challenge or a race is one only on its own seed, and a level's seed is part of the level. */
export function needsItsSeed({ info, run }: Playthrough): boolean {
  const isLevel = run.setup.board !== undefined || run.ruleset.starMarks !== undefined;
  return info.beat !== undefined || info.ghost !== undefined || isLevel;
}

/** The address of a new game with the set-up and seed of one that has been watched or played. */
export function sameSeedAddress(view: View, run: Run, notes: object = {}): string {
  // A day's table is open to any number of tries, and an unranked run has no table to spoil.
  const isRanked = run.table !== undefined && run.setup.daily === undefined;
  const known = view.hasSecret && isRanked && run.actionCount > 0 ? 1 : undefined;
  return playAddress(partIdOfGame(run.game), optionsOf(run.setup), {
    chosen: 1,
    known,
    fresh: 1,
    ...notes,
  });
}

function repeat({ context, info, run }: Played): void {
  const { from, beat, ghost, isChosen } = info;
  const chosen = isChosen ? 1 : undefined;
  go(sameSeedAddress(context.view, run, { from, beat, ghost, chosen }), 'replace');
}

function playAnother({ context, info }: Played, like: Options): void {
  const options = { ...like, seed: undefined, rules: undefined };
  go(playAddress(context.id, options, { from: info.from, fresh: 1 }), 'replace');
}
