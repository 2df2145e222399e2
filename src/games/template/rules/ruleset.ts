import { tilesWith } from '../../../engine/board/drawing.ts';
import { DIRECTIONS, drawRows, neighbour, NO_TILE, type Tile } from '../../../engine/board/grid.ts';
import { pick } from '../../../engine/board/random.ts';
import { A_DIRECTION } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import { defineRuleset, type Moment } from '../../../engine/contract/ruleset.ts';
import { addScore, finishLevel, freshState, lose } from '../../../engine/contract/state.ts';
import { FLOOR, GEM, notation, WALKER, WALL } from './board.ts';
import { LAWS, type Laws } from './laws.ts';
import type { Room, Template } from './types.ts';

function create(setup: Setup<Template>, laws: Laws): Room {
  const empty = { width: 0, height: 0, walls: [], gems: [], walker: NO_TILE, light: 0 };
  const room = { setup, ...empty, ...freshState(setup) };
  beginLevel(room, laws);
  return room;
}

/** T1 */
function beginLevel(room: Room, laws: Laws): void {
  const drawing = notation.parse(room.setup.board ?? laws.levels[room.level - 1]!);
  const drawn = tilesWith(drawing, GEM);
  Object.assign(room, { width: drawing.width, height: drawing.height });
  room.walls = tilesWith(drawing, WALL);
  room.gems = drawn.length > 0 ? drawn : [pick(room, tilesWith(drawing, FLOOR))];
  room.walker = tilesWith(drawing, WALKER)[0]!;
  room.light = laws.lampSteps;
}

function act(room: Room, { dir }: Template['action'], moment: Moment<Template>): boolean {
  const next = neighbour(room, room.walker, dir);
  if (!moment.laws.canEnter(room, next)) return false;
  room.walker = next;
  room.light--;
  if (room.gems.includes(next)) takeGem(room, moment);
  if (room.light === 0) lose(room, 'dark');
  return true;
}

/** T3, T4 */
function takeGem(room: Room, moment: Moment<Template>): void {
  const { gemPoints, lampSteps, levels } = moment.laws;
  room.gems = room.gems.filter((gem) => gem !== room.walker);
  room.light = lampSteps;
  addScore(room, gemPoints);
  moment.emit({ type: 'took-gem', points: gemPoints });
  if (room.gems.length === 0) finishLevel(room, room.setup, levels.length);
}

function symbolAt(room: Room, tile: Tile): string {
  if (tile === room.walker) return WALKER;
  if (room.walls.includes(tile)) return WALL;
  return room.gems.includes(tile) ? GEM : FLOOR;
}

export const solo = defineRuleset<Template>(LAWS, (laws) => ({
  modes: { original: { progression: 'campaign', levels: laws.levels.length, realTime: false } },
  options: {},
  notation,
  settle: (draft) => draft,
  table: ({ mode }) => mode,

  moves: { move: A_DIRECTION },
  controls: {},
  create,
  // Its lists are replaced and never changed, so a copy may share them.
  clone: (room) => ({ ...room }),
  hashed: ({ walls, gems, walker, light }) => [walls, gems, walker, light],
  act,
  legalMoves(room) {
    const open = DIRECTIONS.filter((dir) => laws.canEnter(room, neighbour(room, room.walker, dir)));
    return open.map((dir) => ({ type: 'move', dir }));
  },
  beginLevel,

  board: (room) => drawRows(room, (tile) => symbolAt(room, tile)),
  stats: ({ gems, light }) => ({ gems: gems.length, light }),
  detail: ({ width, height, walls, gems, walker }) => ({
    width,
    height,
    walls: [...walls],
    gems: [...gems],
    walker,
    fullLight: laws.lampSteps,
  }),
}));
