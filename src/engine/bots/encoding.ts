import { type Direction, DIRECTIONS, type Point, type Size } from '../board/grid.ts';
import { TILE_UNITS, type WalkerDetail } from '../board/maze/walker.ts';
import type { Steer } from '../contract/actions.ts';
import type { Kit, LegalAction, Setup, Sight } from '../contract/game.ts';

/** How a picture shows a channel: a shape or a digit on each tile, or `aside` the board. */
type Shape = 'tile' | 'disc' | 'dot' | 'ring' | 'aside' | number;
type Look = readonly [shape: Shape, colour: `#${string}`];

/** In the order in which they are painted. One with no look is left out of pictures. */
type Channels = Readonly<Record<string, Look | null>>;

/** A game as numbers, for a learning agent. It is given sights, so it hides what they hide. */
export interface Encoding<K extends Kit = Kit> {
  readonly channels: Channels;
  /** The mode that plays the levels of a Sokoban file, in a game that can. */
  readonly levelFileMode?: K['mode'];
  /** What each action number does; `undefined` waits. The frame holds every board of the run. */
  actions(frame: Size, setup: Setup<K>, laws: K['laws']): (K['action'] | undefined)[];
  /** The ticks that a step takes, in a game where time must pass. */
  ticks?(sight: Sight<K>): number;
  draw(sight: Sight<K>, planes: Planes): void;
  /** Allows each action that would be taken. Without it, the legal actions are looked up. */
  mask?(sight: Sight<K>, allow: (action: number) => void, frame: Size, laws: K['laws']): void;
  /** The dense reward of a step within one level, where the change in score is too sparse. */
  reward?(before: Sight<K>, after: Sight<K>): number;
}

export const MOVES: readonly Steer<'move'>[] = DIRECTIONS.map((dir) => ({ type: 'move', dir }));

/** An action for each tile of the frame, row after row. */
export function onEachTile<A extends LegalAction>(frame: Size, make: (at: Point) => A): A[] {
  return Array.from({ length: frame.width * frame.height }, (_, tile) =>
    make({ x: tile % frame.width, y: Math.floor(tile / frame.width) }),
  );
}

export function numbersOf<C extends Channels>(channels: C): Record<keyof C, number> {
  const entries = Object.keys(channels).map((name, index) => [name, index]);
  return Object.fromEntries(entries) as Record<keyof C, number>;
}

const NO_CHANNEL = -1;

/** The channel of each symbol, by its character code. */
export function legendOf(channels: Readonly<Record<string, number>>): Int8Array {
  const legend = new Int8Array(128).fill(NO_CHANNEL);
  for (const [symbol, channel] of Object.entries(channels)) legend[symbol.charCodeAt(0)] = channel;
  return legend;
}

/** Bit 0 is the lowest of the first byte. */
export function setBit(bytes: Uint8Array, bit: number): void {
  bytes[bit >> 3]! |= 1 << (bit & 7);
}

/** An observation: a bit for each row, column and channel, in that order. */
export class Planes {
  readonly #bytes: Uint8Array;
  readonly #width: number;
  readonly #height: number;
  readonly #depth: number;

  constructor(bytes: Uint8Array, frame: Size, depth: number) {
    this.#bytes = bytes;
    this.#width = frame.width;
    this.#height = frame.height;
    this.#depth = depth;
  }

  /** What lies outside the frame is left out. */
  set(channel: number, x: number, y: number): void {
    if (x < 0 || y < 0 || x >= this.#width || y >= this.#height) return;
    setBit(this.#bytes, (y * this.#width + x) * this.#depth + channel);
  }

  setAll(channel: number, points: readonly Point[]): void {
    for (const { x, y } of points) this.set(channel, x, y);
  }

  /** A board with a symbol a tile, at the frame's top left. */
  paint(symbols: string, { width, height }: Size, legend: Int8Array): void {
    const bytes = this.#bytes;
    const depth = this.#depth;
    for (let y = 0; y < height; y++) {
      const rowStart = y * this.#width * depth;
      for (let x = 0; x < width; x++) {
        const channel = legend[symbols.charCodeAt(y * width + x)]!;
        if (channel !== NO_CHANNEL) setBit(bytes, rowStart + x * depth + channel);
      }
    }
  }

  /** A walker on its nearest tile. While it moves, the tile behind it shows which way. */
  walker(channel: number, behind: number, walker: WalkerDetail): void {
    const at = tileUnder(walker);
    this.set(channel, at.x, at.y);
    if (walker.moving) this.beside(behind, at, walker.heading, -1);
  }

  /** The tile ahead of this one, or at −1 the one behind. */
  beside(channel: number, { x, y }: Point, dir: Direction, steps: number = 1): void {
    this.set(channel, x + steps * dxOf(dir), y + steps * dyOf(dir));
  }

  /** A counter, as that many tiles from the top left. */
  gauge(channel: number, count: number): void {
    const tiles = Math.min(Math.ceil(count), this.#width * this.#height);
    for (let tile = 0; tile < tiles; tile++) setBit(this.#bytes, tile * this.#depth + channel);
  }
}

// Comparisons, since a load from `DX` by a key that varies costs ten times as much.
const dxOf = (dir: Direction): number => Number(dir === 'right') - Number(dir === 'left');
const dyOf = (dir: Direction): number => Number(dir === 'down') - Number(dir === 'up');

/** A4: half way between two tiles, a walker is on the one that it enters. */
export function tileUnder({ x, y, heading }: WalkerDetail): Point {
  return {
    x: Math.round((x + dxOf(heading) / 2) / TILE_UNITS),
    y: Math.round((y + dyOf(heading) / 2) / TILE_UNITS),
  };
}
