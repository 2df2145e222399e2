import { signal } from '@preact/signals';
import { Footprints, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import type { Board, BoardContext } from '../../../stage/board.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { lazy } from '../../../stage/ui/loading.tsx';
import type { Adviser } from '../adviser.ts';
import type { AutoWalk } from '../auto-walk.ts';
import { words } from '../words/play.ts';

const HintPanel = lazy(async () => (await import('./hint-panel.tsx')).HintPanel);
const MovesDialog = lazy(async () => (await import('./moves-dialog.tsx')).MovesDialog);

/** The board's own buttons, and what they and the hint open. */
export function createPanels(
  context: BoardContext<Almacenero>,
  adviser: Adviser,
  autoWalk: AutoWalk,
): Pick<Board, 'Buttons' | 'Aside'> {
  const showsMoves = signal(false);

  function openMoves(): void {
    autoWalk.stop();
    showsMoves.value = true;
  }

  function Buttons(): JSX.Element {
    const restart = (): void => void context.act({ type: 'restart' });
    return (
      <>
        <Button kind="icon" icon={RotateCcw} label={words().restart} onClick={restart} />
        {/* Only on a board of the player's own, where pasted moves cannot win a place in a table. */}
        {context.setup.board !== undefined && (
          <Button kind="icon" icon={Footprints} label={words().moves} onClick={openMoves} />
        )}
      </>
    );
  }

  function Aside(): JSX.Element {
    return (
      <>
        {adviser.message.value && <HintPanel adviser={adviser} context={context} />}
        {showsMoves.value && (
          <MovesDialog
            context={context}
            autoWalk={autoWalk}
            onClose={() => (showsMoves.value = false)}
          />
        )}
      </>
    );
  }

  return { Buttons, Aside };
}
