import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import type { BoardContext } from '../../stage/board.ts';
import { Button } from '../../stage/ui/button.tsx';
import { focusBoard } from '../../stage/ui/stage-area.tsx';
import type { Counsel, Saying } from './counsel.ts';
import { solverWords } from './solver-words.ts';
import './panels.css';

interface Props {
  readonly counsel: Counsel;
  readonly context: BoardContext<Almacenero>;
}

/** A saying's sentence, and the label of the button that accepts it. */
function wordingOf(saying: Saying): [sentence: string, accept?: string] {
  const words = solverWords();
  switch (saying.kind) {
    case 'thinking':
      return [words.thinking];
    case 'push':
      return [words.push(saying.push, saying.left), words.makePush];
    case 'playing':
      return [words.playing];
    case 'go-back':
      return [words.lost, words.goBack(saying.move)];
    case 'start-again':
      return [`${words.lost} ${words.noWayBack}`, words.goBack(0)];
    case 'impossible':
      return [words.impossible];
    case 'gave-up':
      return [words.gaveUp, words.thinkLonger];
  }
}

export function CounselPanel({ counsel, context }: Props): JSX.Element | null {
  const saying = counsel.saying.value;
  const [sentence, accept] = saying ? wordingOf(saying) : [];
  useEffect(() => {
    if (sentence) context.announce(sentence);
  }, [context, sentence]);
  if (!saying) return null;

  const words = solverWords();
  const stop = { thinking: words.cancel, playing: words.stop }[saying.kind as string];
  return (
    // Each button removes itself, and the focus must not go with it.
    <section class="counsel card" aria-label={words.solver} data-no-gestures onClick={focusBoard}>
      <p>{sentence}</p>
      <div class="row">
        {saying.kind === 'thinking' && <progress value={saying.share} aria-label={sentence} />}
        {accept && <Button label={accept} onClick={() => counsel.accept()} />}
        {saying.kind === 'push' && (
          <Button label={words.playSolution} onClick={() => counsel.playSolution()} />
        )}
        <Button
          kind={stop ? undefined : 'icon'}
          icon={stop ? undefined : X}
          label={stop ?? words.close}
          onClick={() => counsel.dismiss()}
        />
      </div>
    </section>
  );
}
