import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rulesetOf } from '../../../engine/contract/ruleset.ts';
import { almacenero } from '../../../games/almacenero/index.ts';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import { lurdOf, parseLurd } from '../../../games/almacenero/tools/files/lurd.ts';
import type { BoardContext } from '../../../stage/board.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Dialog } from '../../../stage/ui/dialog.tsx';
import { CodeField } from '../../../stage/ui/fields.tsx';
import { ShareDialog } from '../../../stage/ui/share.tsx';
import type { AutoWalk } from '../auto-walk.ts';
import { describeBadMoves, movesWords } from '../words/moves.ts';

interface Props {
  readonly context: BoardContext<Almacenero>;
  readonly autoWalk: AutoWalk;
  readonly onClose: () => void;
}

/** Copies the moves made so far as LURD, and plays pasted ones. */
export function MovesDialog({ context, autoWalk, onClose }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [isCopying, setCopying] = useState(false);
  const words = movesWords();
  const made = lurdOf(context.setup.board!, context.standingMoves());

  /** The number of the first move that the rules would refuse, after those that lead up to it. */
  function firstRefused(before: string): number {
    const { setup, laws } = context;
    const rules = rulesetOf(almacenero, setup);
    const warehouse = rules.create(setup, laws);
    const refused = parseLurd(`${before} ${text}`).findIndex(
      (dir) =>
        warehouse.status === 'playing' &&
        !rules.act(warehouse, { type: 'move', dir }, { tick: 0, laws, emit() {} }, 0),
    );
    return refused < 0 ? 0 : refused - before.length + 1;
  }

  function play(isFromStart: boolean): void {
    try {
      const moves = parseLurd(text);
      const refused = firstRefused(isFromStart ? '' : made);
      if (refused > 0) return setProblem(words.blocked(refused));
      onClose();
      if (isFromStart && made !== '') context.act({ type: 'restart' });
      autoWalk.start(moves);
    } catch (error) {
      setProblem(describeBadMoves(error));
    }
  }

  if (isCopying) return <ShareDialog title={words.title} text={made} onClose={onClose} />;
  const isEmpty = text.trim() === '';
  return (
    <div data-no-gestures style={{ display: 'contents' }}>
      <Dialog title={words.title} onCancel={onClose}>
        <Button
          icon={Copy}
          label={words.copyMine}
          disabled={made === ''}
          onClick={() => setCopying(true)}
        />
        <CodeField rows={3} label={words.paste} text={text} refusal={problem} onChange={setText} />
        <div class="row">
          <Button label={words.fromStart} disabled={isEmpty} onClick={() => play(true)} />
          <Button label={words.fromHere} disabled={isEmpty} onClick={() => play(false)} />
        </div>
        <Button kind="quiet" label={words.close} onClick={onClose} />
      </Dialog>
    </div>
  );
}
