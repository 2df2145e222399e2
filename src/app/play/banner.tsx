import type { JSX } from 'preact';
import { device } from '../../stage/preferences.ts';
import { nameOfLevel, words } from '../shell/words.ts';
import type { Play } from './play.ts';
import { playWords } from './words.ts';

/** What lies over the board while time stands still. */
export function Banner({ play }: { readonly play: Play }): JSX.Element {
  const phase = play.session.phase.value;
  return (
    <div class="banner" role="status">
      {phase === 'countdown' && (
        <b key={play.session.countdown.value}>{play.session.countdown.value}</b>
      )}
      {(phase === 'banner' || phase === 'waiting') && !isBeingStudied(play) && (
        <LevelTitle play={play} />
      )}
    </div>
  );
}

/** In the strip's place, which has nothing to tell yet, so that all of the board shows. */
export function StripBanner({ play }: { readonly play: Play }): JSX.Element | null {
  if (!isBeingStudied(play)) return null;
  return (
    <div class="strip-banner" role="status">
      <LevelTitle play={play} />
    </div>
  );
}

/** An adventure's board is new to the player, who looks it over before the first press. */
function isBeingStudied({ session, run }: Play): boolean {
  return (
    session.phase.value === 'waiting' && run.setup.mode === 'adventure' && run.actionCount === 0
  );
}

function LevelTitle({ play: { stage, run, session } }: { readonly play: Play }): JSX.Element {
  // A custom board takes a level's numbers, and not its name.
  const name =
    run.setup.board === undefined
      ? nameOfLevel(stage.view, run.setup.mode, run.level)
      : words().levelNumber(run.level);
  return (
    <p>
      <strong>{name}</strong>
      {session.phase.value === 'waiting' && <span>{playWords().begin[device.value]}</span>}
    </p>
  );
}

/**
 * The sentence that a board says, or the score to beat. A board that speaks keeps room for it at
 * all times, so that it neither covers the board nor moves it.
 */
export function Caption({ play }: { readonly play: Play }): JSX.Element {
  const { stage, run, info } = play;
  const isFresh = play.session.actions.value === 0 && play.session.phase.value !== 'paused';
  const challenge = isFresh && info.beat !== undefined && playWords().toBeat(info.beat);
  const text = stage.caption.value || challenge;
  return (
    <div class={stage.view.hasCaptions?.(run.setup) ? 'caption-room' : 'caption-over-strip'}>
      {text && <p class="caption">{text}</p>}
    </div>
  );
}
