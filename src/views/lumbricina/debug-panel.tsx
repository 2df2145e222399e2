import type { ComponentType } from 'preact';
import type { Lumbricina } from '../../games/lumbricina/types.ts';
import type { BoardContext } from '../../stage/board.ts';
import { words } from './words.ts';
import './debug-panel.css';

export const DEBUG_SWITCH = 'debug';

/** L11: beside the board during play. Looking at it is no assistance. */
export function createDebugPanel(context: BoardContext<Lumbricina>): ComponentType {
  return function DebugPanel() {
    if (!context.isOn(DEBUG_SWITCH)) return null;
    const { stats } = context.look();
    return (
      <section class="card debug-panel" aria-label={words().debugPanel}>
        <dl>
          {(['length', 'speed', 'bonusSteps'] as const).map((name) => (
            <div key={name}>
              <dt class="soft">{words().stats[name]}</dt>
              <dd>{stats[name]}</dd>
            </div>
          ))}
        </dl>
      </section>
    );
  };
}
