import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import type { BoardContext } from '../../../stage/board.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { focusBoard } from '../../../stage/ui/stage-area.tsx';
import type { Adviser, Message } from '../adviser.ts';
import { solverWords } from '../words/solver.ts';
import './panels.css';

interface Props {
  readonly adviser: Adviser;
  readonly context: BoardContext<Almacenero>;
}

/** A message's sentence, and the label of the button that accepts it. */
function wordingOf(message: Message): [sentence: string, accept?: string] {
  const words = solverWords();
  switch (message.kind) {
    case 'thinking':
      return [words.thinking];
    case 'push':
      return [words.push(message.push, message.left), words.makePush];
    case 'playing':
      return [words.playing];
    case 'go-back':
      return [words.lost, words.goBack(message.move)];
    case 'start-again':
      return [`${words.lost} ${words.noWayBack}`, words.goBack(0)];
    case 'impossible':
      return [words.impossible];
    case 'gave-up':
      return [words.gaveUp, words.thinkLonger];
  }
}

export function HintPanel({ adviser, context }: Props): JSX.Element | null {
  const message = adviser.message.value;
  const [sentence, accept] = message ? wordingOf(message) : [];
  useEffect(() => {
    if (sentence) context.announce(sentence);
  }, [context, sentence]);
  if (!message) return null;

  const words = solverWords();
  const stop = { thinking: words.cancel, playing: words.stop }[message.kind as string];
  return (
    // Each button removes itself, and the focus must not go with it.
    <section
      class="hint-panel card"
      aria-label={words.solver}
      data-no-gestures
      onClick={focusBoard}
    >
      <p>{sentence}</p>
      <div class="row">
        {message.kind === 'thinking' && <progress value={message.share} aria-label={sentence} />}
        {accept && <Button label={accept} onClick={() => adviser.accept()} />}
        {message.kind === 'push' && (
          <Button label={words.playSolution} onClick={() => adviser.playSolution()} />
        )}
        <Button
          kind={stop ? undefined : 'icon'}
          icon={stop ? undefined : X}
          label={stop ?? words.close}
          onClick={() => adviser.dismiss()}
        />
      </div>
    </section>
  );
}
