import type { Size, Tile } from '../../../engine/board/grid.ts';
import type { Steer } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

/** The state: plain data, in integers. */
export interface Room extends State<'dark'>, Size {
  readonly setup: Setup<Template>;
  walls: readonly Tile[];
  gems: readonly Tile[];
  walker: Tile;
  /** Steps until the lamp goes out. */
  light: number;
}

export interface Template {
  id: 'template';
  mode: 'original';
  options: Record<never, never>;
  laws: Laws;
  state: Room;
  action: Steer<'move'>;
  event: { readonly type: 'took-gem'; readonly points: number };
  cause: 'dark';
  stats: { gems: number; light: number };
  /** What the view and the bot go by, with the rules' numbers that they need. */
  detail: Size & { walls: Tile[]; gems: Tile[]; walker: Tile; fullLight: number };
  warning: 'unreachable-gem';
  question: never;
  advice: never;
}
