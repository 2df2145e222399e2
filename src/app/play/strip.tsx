import type { JSX } from 'preact';
import type { Stage } from '../../stage/stage.ts';
import { Clock } from '../../stage/ui/clock.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Picture } from '../../stage/ui/picture.tsx';
import type { Figure } from '../../stage/view.ts';
import { number } from '../../stage/words.ts';
import type { GameContext } from '../shell/game-context.ts';
import { isFromTools } from '../shell/routes.ts';
import './strip.css';

const textOf = ({ value }: Figure): string => (typeof value === 'number' ? number(value) : value);

/** The figures that a player needs, in one slim strip. */
export function Strip({ stage }: { readonly stage: Stage }): JSX.Element {
  const figures = stage.view.figures(stage.loop.sight.value);
  return (
    <dl class="strip">
      {figures.map((figure) => (
        <div
          key={figure.label}
          class={figure.art && 'with-art'}
          aria-live={figure.announced ? 'polite' : undefined}
          aria-atomic={figure.announced}
        >
          <dt>
            {figure.art && <Picture art={figure.art} size={28} margin={4} />}
            <span class={figure.art && 'unseen'}>{figure.label}</span>
          </dt>
          <dd>{figure.isClock ? <Clock text={textOf(figure)} /> : textOf(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Names a board that the view supplied. Its line is there at once, so that the board stays put. */
export function BoardName(props: { context: GameContext; from?: string }): JSX.Element | null {
  const { view, host } = props.context;
  const from = isFromTools(props.from) ? undefined : props.from;
  const name = useLoaded(async () => from && view.boardName?.(from, host), [from]);
  return from && view.boardName ? <p class="board-name">{name}</p> : null;
}
