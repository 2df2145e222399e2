import { RotateCw } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Farewell } from '../../session/rooms/connection.ts';
import type { RoomClient } from '../../session/rooms/room.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import type { OpenContext } from '../shell/game-context.ts';
import { NotFound } from '../shell/problem.tsx';
import { addressOf, go, HOME, rename } from '../shell/routes.ts';
import { addressOfService } from '../shell/services.ts';
import { applyUpdate } from '../shell/updates.ts';
import { words } from '../shell/words.ts';
import { Entrance } from './entrance.tsx';
import { RoomLobby } from './lobby.tsx';
import { RoomMatch } from './match.tsx';
import { RoomRace } from './race.tsx';
import { refusalWords } from './refusal-words.ts';
import { attend, enter, partOf, returnTo } from './visit.ts';
import { roomWords } from './words.ts';
import './rooms.css';

interface ScreenProps {
  readonly params: URLSearchParams;
}

/** A room may go on to any game, so it is lent the app's way of opening one. */
export function roomScreenWith(openContext: OpenContext): ComponentType<ScreenProps> {
  return (props) =>
    addressOfService('rooms') ? <RoomScreen {...props} openContext={openContext} /> : <NotFound />;
}

function RoomScreen({
  params,
  openContext,
}: ScreenProps & { openContext: OpenContext }): JSX.Element {
  const code = params.get('code') ?? '';
  const [room, setRoom] = useState(() => returnTo(code));
  const isNew = useRef(false);

  function onEnter(typed?: string): void {
    isNew.current = typed === undefined;
    setRoom(enter(typed));
  }

  if (!room) return <Entrance code={code} onEnter={onEnter} />;
  return (
    <Room
      room={room}
      game={params.get('game')}
      openContext={openContext}
      // A new room that never opened has no code to go back to.
      onAgain={() => onEnter(isNew.current && room.you.peek() < 0 ? undefined : room.code.peek())}
    />
  );
}

interface RoomProps {
  readonly room: RoomClient;
  /** The game that a new room begins with. */
  readonly game: string | null;
  readonly openContext: OpenContext;
  readonly onAgain: () => void;
}

function Room({ room, game, openContext, onAgain }: RoomProps): JSX.Element {
  const status = room.status.value;
  const farewell = room.farewell.value;
  useLayoutEffect(() => attend(room), [room]);
  useLayoutEffect(() => {
    if (status === 'open') rename(addressOf('room', '', { code: room.code.peek() }));
  }, [room, status]);

  const hasEntered = room.members.value.length > 0;
  return (
    <>
      {hasEntered ? (
        <Inside room={room} game={game} openContext={openContext} />
      ) : (
        <Page title={words().rooms} back={HOME}>
          <p class="card" role="status">
            {roomWords().connecting}
          </p>
        </Page>
      )}
      <div class="link-state" role="status">
        {status === 'reconnecting' && <p>{roomWords().reconnecting}</p>}
      </div>
      {farewell && farewell !== 'left' && <Goodbye reason={farewell} onAgain={onAgain} />}
    </>
  );
}

function Inside({ room, game, openContext }: Omit<RoomProps, 'onAgain'>): JSX.Element | null {
  const contest = room.contest.value;
  // What is under way is always shown, and its result until that is put away.
  const [resultOf, setResultOf] = useState<number>();
  const isOn = contest !== undefined && contest.ending.value === undefined;
  useLayoutEffect(() => {
    if (isOn) setResultOf(contest.id);
  }, [contest, isOn]);

  const loaded = useLoaded(async () => {
    if (!contest) return undefined;
    const { game, setup } = contest.kind === 'match' ? contest.loop.run : contest.opening;
    return { contest, context: await openContext(partOf(game.id, setup.mode)) };
  }, [contest]);

  if (!contest || (!isOn && resultOf !== contest.id)) {
    return (
      <RoomLobby
        room={room}
        game={game}
        openContext={openContext}
        onResults={contest && (() => setResultOf(contest.id))}
      />
    );
  }
  if (loaded?.contest !== contest) return null;
  const props = { room, context: loaded.context, onClose: () => setResultOf(undefined) };
  return contest.kind === 'match' ? (
    <RoomMatch key={contest} {...props} match={contest} />
  ) : (
    <RoomRace key={contest} {...props} race={contest} />
  );
}

/** After these, the room may well be there still. */
const WORTH_ANOTHER_TRY: readonly Farewell[] = [
  'unreachable',
  'replaced',
  'room-full',
  'too-many-connections',
  'too-fast',
  'too-large',
  'malformed',
  'failed',
];

function Goodbye({ reason, onAgain }: { reason: Farewell; onAgain: () => void }): JSX.Element {
  const own = refusalWords();
  const leave = (): void => go(addressOf('room'), 'replace');
  const reload = applyUpdate.value ?? ((): void => location.reload());
  const canRetry = WORTH_ANOTHER_TRY.includes(reason);
  return (
    <Dialog title={own.outside} onCancel={leave}>
      <p role="alert">{own.farewells[reason]}</p>
      {reason === 'other-version' && (
        <Button kind="main" autofocus icon={RotateCw} label={words().reload} onClick={reload} />
      )}
      {canRetry && (
        <Button kind="main" autofocus icon={RotateCw} label={own.tryAgain} onClick={onAgain} />
      )}
      <Button label={words().close} onClick={leave} />
    </Dialog>
  );
}
