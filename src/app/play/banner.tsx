import type { JSX } from 'preact';
import { device } from '../../stage/preferences.ts';
import { nameOfLevel } from '../labels.ts';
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
