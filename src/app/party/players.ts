import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Direction } from '../../engine/board/grid.ts';
import type { Skill } from '../../engine/contract/game.ts';
import { MAX_SEATS } from '../../engine/party/match.ts';
import { clamp } from '../../stage/drawing/motion.ts';
import { device } from '../../stage/preferences.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { type Player, PlayerSchema } from '../storage/saves.ts';

export type Input = Player['input'];
export type Slot = 0 | 1 | 2 | 3;
export const SLOTS: readonly Slot[] = [0, 1, 2, 3];

export type KeySet = Readonly<Record<Direction | 'primary', string>>;

/** By physical position. The player's own keys for solo games do not apply: they would clash. */
export const KEY_SETS: readonly KeySet[] = [
  { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', primary: 'Enter' },
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', primary: 'Space' },
  { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL', primary: 'KeyO' },
  { up: 'Numpad8', left: 'Numpad4', down: 'Numpad5', right: 'Numpad6', primary: 'Numpad0' },
];

/** The number pad's own arrow for down is under the 5, and people reach for either. */
const SAME_AS: Readonly<Record<string, string>> = { Numpad2: 'Numpad5' };

export const MATCH_KEYS: readonly string[] = [
  ...KEY_SETS.flatMap((keys) => Object.values(keys)),
  ...Object.keys(SAME_AS),
];

/** In CSS pixels: a screen at least this wide and tall has room for four hands. */
const TABLET_SIDE = 600;

export const SKILLS: readonly Skill[] = ['casual', 'good', 'best'];
export const A_BOT: Player = { input: { kind: 'bot', skill: 'good' } };

/** A bot from the editor. In another party, which lacks it, ours takes its seat. */
export function playerFor(kept: string): Player {
  return { input: { kind: 'bot', skill: 'good', kept } };
}

export function keptIdOf({ input }: Player): string | undefined {
  return input.kind === 'bot' ? input.kept : undefined;
}

export function meaningOf(
  event: KeyboardEvent,
): { input: Input; intent: keyof KeySet } | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const code = SAME_AS[event.code] ?? event.code;
  for (const index of SLOTS) {
    const found = Object.entries(KEY_SETS[index]!).find(([, key]) => key === code);
    if (found) return { input: { kind: 'keys', index }, intent: found[0] as keyof KeySet };
  }
  return undefined;
}

export function isHuman({ input }: Player): boolean {
  return input.kind !== 'bot';
}

/** Where the player who uses this stands in the list, or −1. */
export function seatWith(players: readonly (Player | undefined)[], input: Input): number {
  if (input.kind === 'bot') return -1;
  return players.findIndex(
    (player) => player?.input.kind === input.kind && player.input.index === input.index,
  );
}

export function touchSlots(): readonly Slot[] {
  if (navigator.maxTouchPoints === 0) return [];
  return SLOTS.slice(0, Math.min(innerWidth, innerHeight) >= TABLET_SIDE ? 4 : 2);
}

const KEY = 'party';
const StoredSchema = v.object({
  part: v.optional(v.string()),
  players: v.pipe(v.array(PlayerSchema), v.maxLength(MAX_SEATS)),
});

/** Who has joined on this device, and the party that they last chose. Losing it needs no message. */
export const lineup = signal<v.InferOutput<typeof StoredSchema>>(
  readLocal(KEY, (value) => (v.is(StoredSchema, value) ? value : undefined)) ?? { players: [] },
);

export function changeLineup(change: Partial<typeof lineup.value>): void {
  lineup.value = { ...lineup.peek(), ...change };
  writeLocal(KEY, lineup.peek());
}

/** False if that input has a seat already, or there is none left. */
export function join(input: Input): boolean {
  const { players } = lineup.peek();
  if (players.length >= MAX_SEATS || seatWith(players, input) >= 0) return false;
  changeLineup({ players: [...players, { input }] });
  return true;
}

/** A match has at least two, and one for whoever starts it without having joined. */
export function seatsFor(joined: readonly Player[]): number {
  return clamp(joined.length + (joined.some(isHuman) ? 0 : 1), 2, MAX_SEATS);
}

/** Players for a match that came without any: those who have joined, whoever is here, then bots. */
export function playersFor(seats: number): Player[] {
  const joined = lineup.peek().players.slice(0, seats);
  const kind = ({ keyboard: 'keys', touch: 'touch', gamepad: 'pad' } as const)[device.peek()];
  const here: Player = { input: { kind, index: 0 } };
  const players = joined.some(isHuman) ? joined : [...joined.slice(0, seats - 1), here];
  return Array.from({ length: seats }, (_, seat) => players[seat] ?? A_BOT);
}
