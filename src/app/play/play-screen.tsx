import { Pause, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { notePlayEnded } from '../../stage/input/spill.ts';
import { Button } from '../../stage/ui/button.tsx';
import { lazy, useLoaded } from '../../stage/ui/loading.tsx';
import { useTitle } from '../../stage/ui/page.tsx';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import type { Cabinet, GameScreenProps } from '../host.ts';
import { entryState } from '../shell/routes.ts';
import { Beside } from '../tools/entry.tsx';
import { Banner, Caption } from './banner.tsx';
import { BoardAccess } from './board-access.tsx';
import { openRun, showInAddress, type Opening } from './opening.ts';
import { PauseMenu } from './pause-menu.tsx';
import { Session } from './session.ts';
import { BoardName, Strip } from './strip.tsx';
import { Toolbar } from './toolbar.tsx';
import { playWords } from './words.ts';

/** The addresses of one screen: the board, and what lies over it. */
export const PLAY_SCREENS: readonly string[] = ['play', 'paused', 'cleared', 'lost', 'won'];

const Outcome = lazy(async () => (await import('./result/outcome.tsx')).Outcome);

export function PlayScreen({ cabinet, params }: GameScreenProps): JSX.Element | null {
  useTitle(cabinet.name);
  const opening = useLoaded(() => openRun(cabinet.view.game, params, entryState()), []);
  return opening ? <Play cabinet={cabinet} opening={opening} /> : null;
}

function Play({ cabinet, opening }: { cabinet: Cabinet; opening: Opening }): JSX.Element {
  const session = useMemo(() => {
    const opened = new Session(cabinet, opening);
    opened.open(opening.isNew);
    return opened;
  }, [cabinet, opening]);
  const root = useRef<HTMLElement>(null);
  const { stage } = session;
  const { Aside } = stage.board.value;
  const phase = session.phase.value;
  const isOver = phase === 'frozen' || phase === 'ended';
  const hasResult = isOver && !session.goesOnByItself;

  useLayoutEffect(() => {
    const listening = new AbortController();
    session.controls.listen(root.current!, listening.signal);
    return () => {
      listening.abort();
      session.close();
    };
  }, [session]);

  useLayoutEffect(() => {
    if (isOver) return;
    showInAddress(phase === 'paused' ? 'paused' : 'play', session);
  }, [session, phase, isOver]);

  // The result follows the freeze, and may open under a hand that is still playing.
  const lastPhase = useRef(phase);
  useLayoutEffect(() => {
    if (lastPhase.current === 'frozen' && phase === 'ended') notePlayEnded();
    lastPhase.current = phase;
  }, [phase]);

  if (session.failure.value) throw session.failure.value;
  return (
    <main ref={root} class="play" data-phase={phase} data-timed={cabinet.view.timed}>
      <h1 class="unseen">{cabinet.name}</h1>
      <header>
        <Button
          kind="icon"
          icon={hasResult ? Trophy : Pause}
          label={hasResult ? playWords().result : playWords().pause}
          onClick={() => session.controls.press('pause')}
        />
        <Strip stage={stage} />
        <BoardName cabinet={cabinet} from={session.ticket.from} />
      </header>
      <div class="board">
        <StageArea stage={stage} />
        <BoardAccess session={session} />
        <Banner session={session} />
      </div>
      <div class="beside">
        <Caption session={session} />
        {Aside && <Aside />}
        <Beside session={session} />
      </div>
      <Toolbar session={session} />
      {phase === 'paused' && <PauseMenu session={session} />}
      {isOver && (
        <Outcome
          session={session}
          isShown={phase === 'ended' && !session.isLookingAtBoard.value}
          onHide={() => (session.isLookingAtBoard.value = true)}
        />
      )}
    </main>
  );
}
