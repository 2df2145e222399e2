import { effect } from '@preact/signals';
import * as v from 'valibot';
import { RecuadroError } from '../../engine/errors.ts';
import { cleanName } from '../../engine/names.ts';
import { MAX_SEATS } from '../../engine/party/match.ts';
import type { NetworkMatch } from '../../session/rooms/match.ts';
import type { RoomPorts, Socket, SocketEvents } from '../../session/rooms/ports.ts';
import { RoomClient } from '../../session/rooms/room.ts';
import { device } from '../../stage/preferences.ts';
import { pageClock } from '../../stage/stage.ts';
import { loadView } from '../../views/index.ts';
import { A_BOT, type Input, SLOTS, touchSlots } from '../party/players.ts';
import { findPart, type Part, partId } from '../shell/parts.ts';
import { addressOfService } from '../shell/services.ts';
import { recordRun } from '../storage/history.ts';
import { readLocal, warnCannotSave, writeLocal } from '../storage/local.ts';

// This tab's visit to a room: its socket, what it remembers, and what it leaves in the history.

const KEY = 'room';
const KeptSchema = v.object({
  names: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_SEATS)),
  code: v.optional(v.string()),
  token: v.optional(v.string()),
});

type Kept = v.InferOutput<typeof KeptSchema>;

/** It is the device's and not the tab's, so a phone that scans the code again has its seat back. */
export function readKept(): Kept {
  return (
    readLocal(KEY, (value) => (v.is(KeptSchema, value) ? value : undefined)) ?? { names: [''] }
  );
}

export function keep(change: Partial<Kept>): void {
  writeLocal(KEY, { ...readKept(), ...change });
}

export function partOf(game: string, mode: unknown): Part {
  const part = findPart(partId(game, mode));
  if (part) return part;
  throw new RecuadroError('unknown-game', 'The room plays a game that is not here', {
    subject: game,
  });
}

function openSocket(code: string, events: SocketEvents): Socket {
  const address = new URL(addressOfService('rooms') + code, location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  const socket = new WebSocket(address);
  socket.addEventListener('open', () => events.onOpen());
  socket.addEventListener('message', ({ data }) => events.onMessage(String(data)));
  socket.addEventListener('close', () => events.onClose());
  return {
    // A socket that is closing says so a moment later, and complains of what is sent meanwhile.
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close: () => socket.close(),
  };
}

const PORTS: RoomPorts = {
  clock: pageClock,
  openSocket,
  loadGame: async (id, mode) => (await loadView(partOf(id, mode))).game,
  random: () => Math.random(),
  readToken: (code) => (readKept().code === code ? readKept().token : undefined),
  writeToken(code, token) {
    // A mistyped code, or another tab that leaves its room, must not cost this device its place.
    if (token !== undefined || readKept().code === code) keep({ code, token });
  },
};

let current: RoomClient | undefined;

/** The room of this code, if this tab is in it or this device has a place there. */
export function returnTo(code: string): RoomClient | undefined {
  if (current?.code.peek() === code && current.status.peek() !== 'closed') return current;
  return PORTS.readToken(code) === undefined ? undefined : enter(code);
}

/** Without a code, it opens a new room. */
export function enter(code?: string): RoomClient {
  if (current?.status.peek() !== 'closed') current?.leave();
  const { names } = readKept();
  const room = new RoomClient(PORTS, { code, names });
  // A room that knows this device has the names of its last visit.
  if (code !== undefined) room.setNames(names);
  effect(() => {
    const contest = room.contest.value;
    return contest?.kind === 'match' ? keepInHistory(room.code.peek(), contest) : undefined;
  });
  return (current = room);
}

let stopWaitingToLeave: (() => void) | undefined;

/**
 * For as long as the room is on screen. Back in the middle of play may be a slip, so the place is
 * held until that play is over.
 */
export function attend(room: RoomClient): () => void {
  const onVisibility = (): void => room.setHidden(document.hidden);
  stopWaitingToLeave?.();
  onVisibility();
  document.addEventListener('visibilitychange', onVisibility);
  return () => {
    document.removeEventListener('visibilitychange', onVisibility);
    room.setHidden(true);
    stopWaitingToLeave = effect(() => {
      const contest = room.contest.value;
      const isOn = contest !== undefined && contest.ending.value === undefined;
      if (!isOn && room.status.peek() !== 'closed') room.leave();
    });
  };
}

/** What the nth player at this device uses. One who is alone may use anything. */
export function inputOf(nth: number): Input {
  const index = SLOTS[nth]!;
  const touches = device.peek() === 'touch' && touchSlots().includes(index);
  return { kind: touches ? 'touch' : 'keys', index };
}

/** The server calls whoever gave no name "Alguien". In a match, his colour tells more. */
export function givenName(name: string | undefined): string | undefined {
  return name === cleanName('') ? undefined : name;
}

/** After each round, and at the end. An unfinished match can go on here, against bots. */
function keepInHistory(code: string, match: NetworkMatch): () => void {
  let recorded = '';
  return effect(() => {
    const { status, level } = match.settled.value;
    const ending = match.ending.value;
    const moment = `${level} ${ending}`;
    const own = match.ownSeats.peek();
    if (own.length === 0 || (status === 'playing' && !ending) || moment === recorded) return;
    recorded = moment;
    const run = match.soFar();
    const players = match.seats.peek().map(({ name }, seat) => ({
      name: givenName(name),
      input: own.includes(seat) ? inputOf(own.indexOf(seat)) : A_BOT.input,
    }));
    recordRun({ info: { id: runIdOf(code, match.id, run.setup.seed), players }, run }).catch(
      warnCannotSave,
    );
  });
}

/** The same after a reload, so that nothing enters the history twice. */
export function runIdOf(code: string, contest: number, seed: number): string {
  return `room${code}c${contest}s${seed}x`;
}
