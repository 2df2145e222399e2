import { Flag, Menu } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameLoop } from '../../session/loop.ts';
import { RaceSession } from '../../session/rooms/race-session.ts';
import type { NetworkRace } from '../../session/rooms/race.ts';
import { notePlayEnded } from '../../stage/input/spill.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useTitle } from '../../stage/ui/page.tsx';
import { focusBoard, StageArea } from '../../stage/ui/stage-area.tsx';
import { Surroundings } from '../../stage/ui/surroundings.tsx';
import { partyWords } from '../party/words.ts';
import { Banner, Caption, StripBanner } from '../play/banner.tsx';
import { BoardAccess } from '../play/board-access.tsx';
import { Play } from '../play/play.ts';
import { Strip } from '../play/strip.tsx';
import { Toolbar } from '../play/toolbar.tsx';
import { type ContestProps, RoomMenu } from './menu.tsx';
import { RaceBoard, StandingsList, TimeLeft } from './standings.tsx';
import { runIdOf } from './visit.ts';
import { roomWords } from './words.ts';

const LEADERS_SHOWN = 8;

type Props = ContestProps & { readonly race: NetworkRace };

/** A racer has his board until he is done, and then the standings, as a watcher has all along. */
export function RoomRace(props: Props): JSX.Element {
  const { race } = props;
  const [isDone, setDone] = useState(
    () => race.phase.peek() === 'over' || race.own.peek()?.state !== 'racing',
  );
  if (!race.loop || isDone) return <RaceBoard {...props} />;
  return <Racing {...props} loop={race.loop} onDone={() => setDone(true)} />;
}

function Racing({
  room,
  context,
  race,
  loop,
  onDone,
}: Props & { loop: GameLoop; onDone: () => void }): JSX.Element {
  const own = roomWords();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const play = useMemo(() => {
    const info = { id: runIdOf(room.code.peek(), race.id, loop.run.setup.seed) };
    return new Play(context, { info, run: loop.run }, (_, ports) => new RaceSession(loop, ports));
  }, [context, loop]);
  const { session, stage } = play;
  const root = useRef<HTMLElement>(null);
  const { Aside } = stage.board.value;
  const phase = session.phase.value;
  const racePhase = race.phase.value;
  useTitle(context.name);

  useLayoutEffect(() => {
    const listening = new AbortController();
    play.input.onMenu = () => setMenuOpen(true);
    play.input.listen(root.current!, listening.signal);
    const stops = [
      race.phase.subscribe((now) => now === 'running' && session.open(true)),
      race.secondsLeft.subscribe(() => race.phase.peek() === 'countdown' && sounds.tick()),
      // The server has put its own run in this one's place.
      loop.listen({ onReplace: () => race.phase.peek() === 'running' && session.open(true) }),
    ];
    return () => {
      listening.abort();
      stops.forEach((stop) => stop());
      session.close();
    };
  }, [play]);

  // Left on the menu's button, the focus would take the next Space.
  useEffect(() => {
    if (!isMenuOpen) focusBoard();
  }, [isMenuOpen]);

  // A loss that can be undone is not the end, and the last move of the race is seen before it is left.
  const isOut = phase === 'ended' && !loop.run.canUndo;
  const isDone = isOut || (racePhase === 'over' && phase !== 'frozen');
  useLayoutEffect(() => {
    if (!isDone) return;
    notePlayEnded();
    onDone();
  }, [isDone]);

  function giveUp(): void {
    race.giveUp();
    onDone();
  }

  if (session.failure.value) throw session.failure.value;
  return (
    <main ref={root} class="play racing" data-phase={phase} data-race={racePhase}>
      <Surroundings stage={stage} />
      <h1 class="unseen">{context.name}</h1>
      <header>
        <Button
          kind="icon"
          icon={Menu}
          label={partyWords().menu}
          onClick={() => setMenuOpen(true)}
        />
        <StripBanner play={play} />
        <Strip stage={stage} />
        {racePhase !== 'countdown' && <Place race={race} />}
      </header>
      <div class="board">
        <StageArea stage={stage} />
        <BoardAccess play={play} />
        <Banner play={play} />
        {racePhase === 'countdown' && (
          <div class="start-line">
            <p>{own.goals[race.goal]}</p>
            <TimeLeft race={race} />
          </div>
        )}
      </div>
      <div class="beside" data-scrolls>
        <Caption play={play} />
        {Aside && <Aside />}
        {phase === 'ended' && (
          <p class="caption" role="status">
            {own.undoOrGiveUp}
          </p>
        )}
        <StandingsList race={race} most={LEADERS_SHOWN} />
      </div>
      <Toolbar play={play} />
      {isMenuOpen && (
        <RoomMenu room={room} onClose={() => setMenuOpen(false)}>
          <Button icon={Flag} label={own.giveUp} onClick={giveUp} />
        </RoomMenu>
      )}
    </main>
  );
}

function Place({ race }: { readonly race: NetworkRace }): JSX.Element {
  return (
    <p class="place">
      <span>{roomWords().place(race.own.value?.rank ?? 1, race.standings.value.length)}</span>
      <TimeLeft race={race} />
    </p>
  );
}
