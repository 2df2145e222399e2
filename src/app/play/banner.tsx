import type { JSX } from 'preact';
import { device } from '../../stage/preferences.ts';
import { nameOfLevel, words } from '../shell/words.ts';
import type { Play } from './play.ts';
import { playWords } from './words.ts';

/** What lies over the board while time stands still. */
export function Banner({ play }: { readonly play: Play }): JSX.Element {
  const { stage, run } = play;
  const phase = play.session.phase.value;
  // A custom board takes a level's numbers, and not its name.
  const name =
    run.setup.board === undefined
      ? nameOfLevel(stage.view, run.setup.mode, run.level)
      : words().levelNumber(run.level);
  return (
    <div class="banner" role="status">
      {phase === 'countdown' && (
        <b key={play.session.countdown.value}>{play.session.countdown.value}</b>
      )}
      {(phase === 'banner' || phase === 'waiting') && (
        <p>
          <strong>{name}</strong>
          {phase === 'waiting' && <span>{playWords().begin[device.value]}</span>}
        </p>
      )}
    </div>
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
