import { DoorOpen, Play, Square } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { RoomClient } from '../../session/rooms/room.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { Toggle } from '../../stage/ui/fields.tsx';
import { partyWords } from '../party/words.ts';
import type { GameContext } from '../shell/game-context.ts';
import { go, HOME } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Members } from './lobby.tsx';
import { roomWords } from './words.ts';

/** What the screens of a match and of a race are given. */
export interface ContestProps {
  readonly room: RoomClient;
  readonly context: GameContext;
  /** From the result back to the room. */
  readonly onClose: () => void;
}

interface MenuProps {
  readonly room: RoomClient;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** In place of a pause: the others play on. */
export function RoomMenu({ room, onClose, children }: MenuProps): JSX.Element {
  const own = roomWords();

  function leave(): void {
    room.leave();
    go(HOME);
  }

  return (
    <Dialog title={partyWords().menu} onCancel={onClose}>
      <p class="soft">{own.playGoesOn(room.code.value)}</p>
      <Button kind="main" autofocus icon={Play} label={words().continue} onClick={onClose} />
      <div class="menu">
        {children}
        {room.isHost.value && <Button icon={Square} label={own.stop} onClick={() => room.stop()} />}
        <Button icon={DoorOpen} label={own.leave} onClick={leave} />
      </div>
      <Toggle
        label={words().sound}
        checked={!settings.value.muted}
        onChange={(on) => changeSettings({ muted: !on })}
      />
      {room.isHost.value && <Members room={room} />}
    </Dialog>
  );
}
