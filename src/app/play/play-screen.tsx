import { Pause, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { notePlayEnded } from '../../stage/input/spill.ts';
import type { Stage } from '../../stage/stage.ts';
import { Button } from '../../stage/ui/button.tsx';
import { lazy, useLoaded } from '../../stage/ui/loading.tsx';
import { useTitle } from '../../stage/ui/page.tsx';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import { Surroundings } from '../../stage/ui/surroundings.tsx';
import type { RaceInPlay } from '../race/race-in-play.tsx';
import type { GameContext, GameScreenProps } from '../shell/game-context.ts';
import { entryState } from '../shell/routes.ts';
import { Beside } from '../tools/entry.tsx';
import { Banner, Caption, StripBanner } from './banner.tsx';
import { BoardAccess } from './board-access.tsx';
import { FirstGame } from './first-game.tsx';
import { type Opening, openRun, showInAddress } from './opening.ts';
import { PauseMenu } from './pause-menu.tsx';
import { Play } from './play.ts';
import { BoardName, Strip } from './strip.tsx';
import { Toolbar } from './toolbar.tsx';
import { playWords } from './words.ts';

/** The addresses of one screen: the board, and what lies over it. */
export const PLAY_SCREENS: readonly string[] = ['play', 'paused', 'cleared', 'lost', 'won'];

const Outcome = lazy(async () => (await import('./result/outcome.tsx')).Outcome);

export function PlayScreen({ context, params }: GameScreenProps): JSX.Element | null {
  useTitle(context.name);
  const opened = useLoaded(() => openPlay(context, params), []);
  return opened ? <PlayArea context={context} {...opened} /> : null;
}

interface Opened {
  readonly opening: Opening;
  readonly showRace?: (stage: Stage) => RaceInPlay;
}

async function openPlay(context: GameContext, params: URLSearchParams): Promise<Opened> {
  const opening = await openRun(context.view.game, params, entryState());
  if (opening.info.ghost === undefined) return { opening };
  const { openRace } = await import('../race/race-in-play.tsx');
  return { opening, showRace: await openRace(context, opening) };
}

function PlayArea({ context, opening, showRace }: Opened & { context: GameContext }): JSX.Element {
  const play = useMemo(() => {
    const opened = new Play(context, opening);
    opened.session.open(opening.isNew);
    return opened;
  }, [context, opening]);
  const root = useRef<HTMLElement>(null);
  const { stage } = play;
  const race = useMemo(() => showRace?.(stage), [showRace, stage]);
  const { Aside } = stage.board.value;
  const phase = play.session.phase.value;
  const isOver = phase === 'frozen' || phase === 'ended';
  const hasResult = isOver && !play.session.goesOnByItself;

  useLayoutEffect(() => {
    const listening = new AbortController();
    play.input.listen(root.current!, listening.signal);
    return () => {
      listening.abort();
      play.session.close();
    };
  }, [play]);

  useLayoutEffect(() => {
    if (isOver) return;
    showInAddress(phase === 'paused' ? 'paused' : 'play', play);
  }, [play, phase, isOver]);

  // The result follows the freeze, and may open under a hand that is still playing.
  const lastPhase = useRef(phase);
  useLayoutEffect(() => {
    if (lastPhase.current === 'frozen' && phase === 'ended') notePlayEnded();
    lastPhase.current = phase;
  }, [phase]);

  if (play.session.failure.value) throw play.session.failure.value;
  return (
    <main ref={root} class="play" data-phase={phase} data-timed={context.view.timed}>
      <Surroundings stage={stage} />
      <h1 class="unseen">{context.name}</h1>
      <header>
        <Button
          kind="icon"
          icon={hasResult ? Trophy : Pause}
          label={hasResult ? playWords().result : playWords().pause}
          onClick={() => play.input.press('pause')}
        />
        <StripBanner play={play} />
        <Strip stage={stage} />
        <BoardName context={context} from={play.info.from} />
        {race && <race.Bar />}
        {context.build && <context.build.Buttons play={play} place="strip" />}
      </header>
      <div class="board">
        <StageArea stage={stage} />
        <BoardAccess play={play} />
        <Banner play={play} />
        <FirstGame play={play} />
      </div>
      <div class="beside" data-scrolls>
        <Caption play={play} />
        {Aside && <Aside />}
        <Beside play={play} />
      </div>
      <Toolbar play={play} />
      {phase === 'paused' && <PauseMenu play={play} />}
      {isOver && (
        <Outcome
          play={play}
          race={race}
          isShown={phase === 'ended' && !play.session.isLookingAtBoard.value}
          onHide={() => (play.session.isLookingAtBoard.value = true)}
        />
      )}
    </main>
  );
}
