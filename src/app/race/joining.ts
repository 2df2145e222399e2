import { RecuadroError } from '../../engine/errors.ts';
import { Ghost } from '../../session/race/ghost.ts';
import type { RaceView } from '../../stage/view.ts';
import type { GameContext } from '../shell/game-context.ts';
import { notify } from '../shell/notices.tsx';
import { resumeFromOutside, withoutFreezing } from '../shell/slices.ts';
import type { Playthrough } from '../storage/saves.ts';
import { findRival } from './rivals.ts';
import { raceWords } from './words.ts';

/** A ghost that is ready to be raced, with all that shows it. */
export interface Opponent {
  readonly ghost: Ghost;
  readonly name: string | undefined;
  readonly isChallenger: boolean;
  readonly view: RaceView;
}

/** Finds the ghost that a run names, and readies a new run for it. Without it the game goes on. */
export async function joinRace(
  context: GameContext,
  played: Playthrough,
  isNew: boolean,
): Promise<Opponent | undefined> {
  const opponent = await loadOpponent(context, played).catch((error: unknown) => {
    const isSpoilt = error instanceof RecuadroError && error.code !== 'cancelled';
    if (!isSpoilt) throw error;
    return undefined;
  });
  if (!opponent) notify(raceWords().missing);
  else if (isNew) opponent.ghost.admit(played.run);
  return opponent;
}

async function loadOpponent(
  context: GameContext,
  { info, run }: Playthrough,
): Promise<Opponent | undefined> {
  const [rival, judge, view = {}] = await Promise.all([
    findRival(context, info.ghost!),
    run.game.load.judge?.(run.setup.mode),
    context.view.loadRace?.(),
  ]);
  if (!rival || !judge) return undefined;
  const theirs = await resumeFromOutside(run.game, rival.replay, { trusted: true });
  if (JSON.stringify(theirs.setup) !== JSON.stringify(run.setup)) return undefined;
  const ghost = await withoutFreezing(Ghost.of(theirs, judge));
  return { ghost, name: rival.name, isChallenger: rival.isChallenger ?? false, view };
}
