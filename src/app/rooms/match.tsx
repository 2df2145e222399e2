import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { NetworkMatch } from '../../session/rooms/match.ts';
import { notePlayEnded } from '../../stage/input/spill.ts';
import { colourOfSeat } from '../../stage/party/seats.ts';
import { asPartyView, type PartyView } from '../../stage/party/view.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { Stage } from '../../stage/stage.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { useTitle } from '../../stage/ui/page.tsx';
import { Arena } from '../party/arena.tsx';
import { Winners } from '../party/match-menus.tsx';
import { MATCH_KEYS } from '../party/players.ts';
import { Standings, verdictOf } from '../party/scoreboard.tsx';
import { SeatInput } from '../party/seat-input.ts';
import { partyWords } from '../party/words.ts';
import { Refusal, StartOrWait } from './lobby.tsx';
import { type ContestProps, RoomMenu } from './menu.tsx';
import { givenName, inputOf } from './visit.ts';
import { roomWords } from './words.ts';

/** The board stands still on what ended the match, before the result covers it. */
const FREEZE_MS = 900;

/** A bot, or a second player at a device who gave no name, goes by his colour. */
function nameOfSeat(match: NetworkMatch, seat: number): string {
  return givenName(match.seats.peek()[seat]!.name) ?? colourOfSeat(seat);
}

function inputFor(match: NetworkMatch, view: PartyView, onMenu: () => void): SeatInput {
  const own = match.ownSeats.peek();
  const players = match.seats
    .peek()
    .map((_, seat) => (own.includes(seat) ? { input: inputOf(own.indexOf(seat)) } : undefined));
  return new SeatInput(view, players, {
    act: (action) => match.press(action),
    pause: onMenu,
    seatFor: (input) => (own.length === 1 || input.kind === 'bot' ? own[0] : own[input.index]),
  });
}

/** Until the signal aborts. */
function follow(match: NetworkMatch, input: SeatInput, signal: AbortSignal): void {
  input.listen(signal);
  // Not at once: a press lets time pass, and the loop is in the middle of that.
  const steerAsHeld = (): void => queueMicrotask(() => input.steerAsHeld());
  let status = match.settled.peek().status;
  const stops = [
    match.loop.listen({ onEvent: ({ type }) => type === 'jumped' && steerAsHeld() }),
    // A bot may just have given a seat back.
    match.seats.subscribe(steerAsHeld),
    match.settled.subscribe((sight) => {
      if (sight.status !== status && sight.status !== 'playing') sounds[sight.status]();
      status = sight.status;
    }),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
}

/** A match in a room, for its players and its watchers. */
export function RoomMatch({
  room,
  context,
  match,
  onClose,
}: ContestProps & { match: NetworkMatch }): JSX.Element {
  const own = roomWords();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [hasResult, setResult] = useState(match.ending.peek() !== undefined);
  const nameOf = (seat: number): string => nameOfSeat(match, seat);
  const { stage, input } = useMemo(() => {
    const tagOf = (seat: number): string =>
      match.ownSeats.peek().join() === String(seat) ? roomWords().you : nameOf(seat);
    return {
      stage: new Stage(context.view, match.loop, { nameOf: tagOf }),
      input: inputFor(match, asPartyView(context.view), () => setMenuOpen(true)),
    };
  }, [match, context]);
  const ending = match.ending.value;
  useTitle(context.name);

  useLayoutEffect(() => {
    const listening = new AbortController();
    follow(match, input, listening.signal);
    // A stage stops its loop as it leaves the screen, so after Back and Forward this starts it again.
    if (!match.ending.peek()) match.loop.start();
    return () => listening.abort();
  }, [match, input]);

  useEffect(() => {
    if (!ending) return undefined;
    const timer = setTimeout(() => {
      notePlayEnded(MATCH_KEYS);
      setResult(true);
    }, FREEZE_MS);
    return () => clearTimeout(timer);
  }, [ending]);

  const away = match.seats.value.flatMap(({ name, hasBot }, seat) =>
    hasBot && name !== undefined ? [nameOf(seat)] : [],
  );
  const note =
    away.length > 0
      ? own.botPlaysFor(away.join(', '))
      : match.ownSeats.value.length === 0 && own.watching;
  return (
    <Arena
      title={context.name}
      phase={ending ? 'ended' : 'running'}
      stage={stage}
      input={input}
      nameOf={nameOf}
      settled={match.settled}
      onPause={() => setMenuOpen(true)}
    >
      <div class="room-note" role="status">
        {!ending && note && (
          <p key={note} class="caption">
            {note}
          </p>
        )}
      </div>
      {isMenuOpen && !ending && <RoomMenu room={room} onClose={() => setMenuOpen(false)} />}
      {hasResult && ending && room.status.value !== 'closed' && (
        <Dialog
          title={ending === 'finished' ? verdictOf(stage.loop.latest, nameOf) : own.endings[ending]}
          picture={ending === 'finished' && <Winners stage={stage} />}
          onCancel={onClose}
        >
          <Standings stage={stage} nameOf={nameOf} size={44} />
          <Refusal room={room} />
          <StartOrWait room={room} label={partyWords().rematch} />
          <div class="row">
            <Button kind="quiet" icon={Users} label={own.toRoom} onClick={onClose} />
          </div>
        </Dialog>
      )}
    </Arena>
  );
}
