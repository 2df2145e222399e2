import type { JSX } from 'preact';
import { device } from '../../stage/preferences.ts';
import { nameOfLevel } from '../shell/words.ts';
import type { Session } from './session.ts';
import { playWords } from './words.ts';

/** What lies over the board while time stands still. */
export function Banner({ session }: { readonly session: Session }): JSX.Element {
  const { stage, run } = session;
  const phase = session.phase.value;
  return (
    <div class="banner" role="status">
      {phase === 'countdown' && <b key={session.countdown.value}>{session.countdown.value}</b>}
      {(phase === 'banner' || phase === 'waiting') && (
        <p>
          <strong>{nameOfLevel(stage.view, run.setup.mode, run.level)}</strong>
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
export function Caption({ session }: { readonly session: Session }): JSX.Element {
  const { stage, run, ticket } = session;
  const isFresh = session.actions.value === 0 && session.phase.value !== 'paused';
  const challenge = isFresh && ticket.beat !== undefined && playWords().toBeat(ticket.beat);
  const text = stage.caption.value || challenge;
  return (
    <div class={stage.view.hasCaptions?.(run.setup) ? 'caption-room' : 'caption-over-strip'}>
      {text && <p class="caption">{text}</p>}
    </div>
  );
}
