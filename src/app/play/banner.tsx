import type { JSX } from 'preact';
import { device } from '../../stage/preferences.ts';
import type { Stage } from '../../stage/stage.ts';
import { nameOfLevel } from '../labels.ts';
import type { Session } from './session.ts';
import { playWords } from './words.ts';

/** What lies over the board while time stands still, and the sentence that a board says. */
export function Banner({ session }: { readonly session: Session }): JSX.Element {
  const { stage, run, ticket } = session;
  const phase = session.phase.value;
  const isFresh = session.actions.value === 0 && phase !== 'paused';
  const challenge = isFresh && ticket.beat !== undefined && playWords().toBeat(ticket.beat);
  const caption = stage.caption.value || challenge;
  return (
    <>
      <div class="banner" role="status">
        {phase === 'countdown' && <b key={session.countdown.value}>{session.countdown.value}</b>}
        {(phase === 'banner' || phase === 'waiting') && (
          <p>
            <strong>{nameOfLevel(stage.view, run.setup.mode, run.level)}</strong>
            {phase === 'waiting' && <span>{playWords().begin[device.value]}</span>}
          </p>
        )}
      </div>
      {caption && <p class={isCursorLow(stage) ? 'caption high' : 'caption'}>{caption}</p>}
    </>
  );
}

/** A caption usually speaks of the cursor's tile, so it keeps out of that tile's way. */
function isCursorLow({ cursor, viewport }: Stage): boolean {
  const visible = viewport.camera?.visible;
  return visible !== undefined && cursor.value.y > visible.top + visible.height * 0.6;
}
