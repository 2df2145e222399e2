import type { ComponentType } from 'preact';
import type { Lumbricina } from '../../../games/lumbricina/rules/types.ts';
import type { BoardContext } from '../../../stage/board.ts';
import { Figures } from '../../../stage/ui/page.tsx';
import { words } from '../words/play.ts';
import './debug-panel.css';

const SHOWN = ['length', 'speed', 'bonusSteps'] as const;

export const DEBUG_SWITCH = 'debug';

/** L11: beside the board during play. Looking at it is no assistance. */
export function createDebugPanel(context: BoardContext<Lumbricina>): ComponentType {
  return function DebugPanel() {
    if (!context.isOn(DEBUG_SWITCH)) return null;
    const { stats } = context.look();
    return (
      <section class="card debug-panel" aria-label={words().debugPanel}>
        <Figures figures={SHOWN.map((name) => [words().stats[name], stats[name]])} />
      </section>
    );
  };
}
