import { Crown, Eye, Play, Trophy, UserPlus, WifiOff, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clipName } from '../../engine/names.ts';
import { MAX_SEATS } from '../../engine/party/match.ts';
import type { MemberInfo } from '../../protocol/messages.ts';
import type { RoomClient } from '../../session/rooms/room.ts';
import { dropSecondClick } from '../../stage/input/spill.ts';
import { Button } from '../../stage/ui/button.tsx';
import { TextField, Toggle } from '../../stage/ui/fields.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { partyWords } from '../party/words.ts';
import type { OpenContext } from '../shell/game-context.ts';
import { HOME } from '../shell/routes.ts';
import { Invitation } from './invitation.tsx';
import { PlanCard } from './plan.tsx';
import { refusalWords } from './refusal-words.ts';
import { givenName, inputOf, keep, readKept } from './visit.ts';
import { roomWords } from './words.ts';

interface Props {
  readonly room: RoomClient;
  readonly game: string | null;
  readonly openContext: OpenContext;
  /** If something has been played. */
  readonly onResults?: () => void;
}

/** A room between its games: who is there, how to come in, and what is next. */
export function RoomLobby({ room, game, openContext, onResults }: Props): JSX.Element {
  const own = roomWords();
  const you = room.members.value.find(({ id }) => id === room.you.value);
  return (
    <Page title={own.room} back={HOME} size="wide">
      <div class="room" data-host={room.isHost.value}>
        <div class="stack">
          <Invitation room={room} />
          <Members room={room} />
        </div>
        <div class="stack">
          <Refusal room={room} />
          <div class="row go">
            <StartOrWait room={room} label={own.start} />
            {onResults && <Button icon={Trophy} label={own.lastResults} onClick={onResults} />}
          </div>
          <PlanCard room={room} game={game} openContext={openContext} />
          <section class="card">
            <OwnPlayers room={room} />
            <Toggle
              label={own.onlyWatch}
              checked={you?.watches ?? false}
              onChange={(on) => room.setWatching(on)}
            />
          </section>
        </div>
      </div>
    </Page>
  );
}

/** Why the host's request came to nothing. Other refusals are of play, which sees to them itself. */
export function Refusal({ room }: { readonly room: RoomClient }): JSX.Element | null {
  const refusal = room.refusal.value;
  const text = refusal && refusalWords().refusals[refusal.code];
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}

export function StartOrWait({ room, label }: { room: RoomClient; label: string }): JSX.Element {
  if (room.isHost.value)
    return <Button kind="main" autofocus icon={Play} label={label} onClick={() => room.start()} />;
  const host = room.members.value.find(({ id }) => id === room.host.value);
  return (
    <p class="waiting" role="status">
      {roomWords().waitingFor(host?.names[0] ?? '')}
    </p>
  );
}

export function Members({ room }: { readonly room: RoomClient }): JSX.Element {
  const members = room.members.value;
  return (
    <section class="card">
      <h2>{roomWords().members(members.length)}</h2>
      <ul class="members" onClickCapture={dropSecondClick}>
        {members.map((member) => (
          <Member key={member.id} room={room} member={member} />
        ))}
      </ul>
    </section>
  );
}

/** Further players at a device who gave no name are only counted. */
function nameOfMember({ names: [first, ...others] }: MemberInfo): string {
  const named = others.filter((name) => givenName(name) !== undefined);
  const list = [first, ...named].join(', ');
  return named.length < others.length ? `${list} +${others.length - named.length}` : list;
}

function Member({ room, member }: { room: RoomClient; member: MemberInfo }): JSX.Element {
  const own = roomWords();
  const name = nameOfMember(member);
  const isYou = member.id === room.you.value;
  return (
    <li data-you={isYou}>
      {member.id === room.host.value && <Crown role="img" aria-label={own.host} />}
      {member.watches && <Eye role="img" aria-label={own.watches} />}
      {!member.isConnected && <WifiOff role="img" aria-label={own.away} />}
      <span>{name}</span>
      {room.isHost.value && !isYou && (
        <Button
          kind="icon"
          icon={X}
          label={partyWords().remove(name)}
          onClick={() => room.remove(member.id)}
        />
      )}
    </li>
  );
}

/** Several can share this device in a match. In a race it is the first one's. */
function OwnPlayers({ room }: { readonly room: RoomClient }): JSX.Element {
  const own = roomWords();
  const [names, setNames] = useState(readKept().names);
  const isMatch = room.plan.value?.kind !== 'race';
  const shown = isMatch ? names : names.slice(0, 1);

  function change(next: string[]): void {
    setNames(next);
    keep({ names: next });
    room.setNames(next);
  }

  function labelOf(nth: number): string {
    if (shown.length === 1) return own.yourName;
    const { keySets, inputs } = partyWords();
    return inputOf(nth).kind === 'touch'
      ? inputs.touch(nth + 1)
      : `${keySets[nth]} · ${inputs.pad(nth + 1)}`;
  }

  return (
    <>
      {shown.map((name, nth) => (
        <div key={nth} class="row own-player">
          <TextField
            label={labelOf(nth)}
            text={name}
            onChange={(text) => change(names.with(nth, clipName(text)))}
          />
          {nth > 0 && (
            <Button
              kind="icon"
              icon={X}
              label={partyWords().remove(name || labelOf(nth))}
              onClick={() => change(names.toSpliced(nth, 1))}
            />
          )}
        </div>
      ))}
      {isMatch && names.length < MAX_SEATS && (
        <Button icon={UserPlus} label={own.addPlayer} onClick={() => change([...names, ''])} />
      )}
    </>
  );
}
