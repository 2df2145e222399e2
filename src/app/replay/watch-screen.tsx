import { Dices, Download, Flag, FolderOpen, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { toReplay } from '../../engine/run/replay.ts';
import type { AskOptions } from '../../stage/board.ts';
import { intentOf } from '../../stage/input/keyboard.ts';
import { colourOfSeat } from '../../stage/party/seats.ts';
import { Button } from '../../stage/ui/button.tsx';
import { lazy, useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { withProgress } from '../../stage/ui/progress.ts';
import { sameSeedAddress } from '../play/again.ts';
import { Strip } from '../play/strip.tsx';
import { openFile, raceAgainst, saveReplay } from '../sharing/files.ts';
import { watchAddress } from '../sharing/links.ts';
import { useSharing } from '../sharing/share-link.tsx';
import { toolWords } from '../sharing/words.ts';
import type { GameContext, GameScreenProps } from '../shell/game-context.ts';
import { attempt } from '../shell/notices.tsx';
import { addressOf, go } from '../shell/routes.ts';
import { cancelled } from '../shell/slices.ts';
import { Player } from './player.ts';
import { ReplayBoard } from './replay-board.tsx';
import { findShowing, type Showing } from './sources.ts';
import { Transport } from './transport.tsx';
import { watchWords } from './words.ts';
import './watch.css';

const Scoreboard = lazy(async () => (await import('../party/scoreboard.tsx')).Scoreboard);

export function WatchScreen({ context, params }: GameScreenProps): JSX.Element | null {
  const { id, view } = context;
  const own = watchWords();
  async function find(asking: AskOptions): Promise<[Showing | undefined]> {
    const showing = await findShowing(view.game, params, asking);
    if (asking.signal?.aborted) throw cancelled();
    return [showing];
  }
  const found = useLoaded(
    () => withProgress(params.has('bot') ? own.thinking : own.opening, find),
    [],
  );
  if (!found) return null;
  if (found[0]) return <Theatre context={context} params={params} showing={found[0]} />;
  return (
    <Page title={own.replay} back={addressOf(id)}>
      <div class="card">
        <p role="status">{own.nothing}</p>
        <Button
          icon={FolderOpen}
          label={toolWords().openFile}
          onClick={attempt(() => openFile(context))}
        />
      </div>
    </Page>
  );
}

function namesIn({ names }: Showing): (seat: number) => string {
  return (seat) => names?.[seat] ?? colourOfSeat(seat);
}

function usePlayer({ view }: GameContext, showing: Showing, atEnd: boolean): Player {
  const player = useMemo(
    () => new Player(view, showing.timeline, namesIn(showing)),
    [view, showing],
  );
  useLayoutEffect(() => {
    if (atEnd) player.seek(Infinity);
    else player.play();
    function onKeyDown(event: KeyboardEvent): void {
      if (document.querySelector('dialog[open]')) return;
      const intent = intentOf(event);
      const toggles = intent === 'primary' || intent === 'pause';
      const skips = intent === 'left' || intent === 'right';
      if (toggles || skips) event.preventDefault();
      if (toggles && !event.repeat) player.toggle();
      if (skips) player.skip(intent === 'left' ? 'back' : 'on');
    }
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      player.pause();
      player.cancelSeek();
    };
  }, [player, atEnd]);
  if (player.failure.value) throw player.failure.value;
  return player;
}

function Theatre({
  context,
  params,
  showing,
}: GameScreenProps & { showing: Showing }): JSX.Element {
  const { id, view } = context;
  const player = usePlayer(context, showing, params.get('at') === 'end');
  const { share, dialog } = useSharing();
  const sceneId = params.get('scene');
  const viewTools = useLoaded(async () => (sceneId ? view.loadTools() : undefined), []);
  const scene = sceneId ? viewTools?.words().scenes[sceneId] : undefined;
  const { shareReplay, saveReplay: save, replayAbout } = toolWords();
  const title = scene?.title ?? (params.has('bot') ? watchWords().bot : watchWords().replay);
  const shareIt = (): void =>
    share(shareReplay, watchAddress(toReplay(showing.played)), replayAbout);
  const { seatCount, setup } = showing.played;
  const canRace = !sceneId && !context.build && seatCount === 1 && setup.mode !== 'adventure';
  function race(): void {
    const run = params.get('run');
    const name = params.has('bot') ? 'Bot' : undefined;
    if (run === null) raceAgainst({ replay: toReplay(showing.played), name }, true);
    else go(addressOf(id, 'race', { run }));
  }
  const tools = (
    <>
      {!sceneId && (
        <Button
          kind="icon"
          icon={Dices}
          label={watchWords().playSeed}
          href={sameSeedAddress(view, showing.played)}
        />
      )}
      <Button kind="icon" icon={Link} label={shareReplay} onClick={attempt(shareIt)} />
      <Button kind="icon" icon={Download} label={save} onClick={() => saveReplay(showing.played)} />
    </>
  );
  return (
    <Page title={title} back={addressOf(id, sceneId ? 'scenes' : '')} tools={tools} size="full">
      <div class="theatre">
        <div class="readout">
          {showing.played.seatCount > 1 ? (
            <Scoreboard stage={player.stage} nameOf={namesIn(showing)} />
          ) : (
            <Strip stage={player.stage} />
          )}
        </div>
        <ReplayBoard player={player} />
        {scene && <p class="says">{scene.says}</p>}
        {canRace && (
          <div class="says">
            <Button icon={Flag} label={watchWords().race} onClick={race} />
          </div>
        )}
        <Transport player={player} />
      </div>
      {dialog}
    </Page>
  );
}
