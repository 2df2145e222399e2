import { layoutReader } from '../../../../engine/board/drawing.ts';
import { STEERING, steeringMoves } from '../../../../engine/board/maze/steering.ts';
import { cloneCharacter, walkerOn } from '../../../../engine/board/maze/walker.ts';
import { adventureSetup } from '../../../../engine/contract/adventure.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import { defineRuleset } from '../../../../engine/contract/ruleset.ts';
import { integer } from '../../../../engine/contract/schema.ts';
import { freshState } from '../../../../engine/contract/state.ts';
import { stats } from '../../rules/observe.ts';
import { startingPositions } from '../../rules/pantry.ts';
import { layOut, notation } from './board.ts';
import { LAWS, type Laws } from './laws.ts';
import { board, detail } from './observe.ts';
import { steerEater, tick } from './play.ts';
import type { GlotonAdventure, Room } from './types.ts';

const readLayout = layoutReader((text) => layOut(notation.parse(text)));

function create(setup: Setup<GlotonAdventure>, laws: Laws): Room {
  const layout = readLayout(laws.levels[setup.level - 1]!.board, setup.board);
  const { ground, food, runawayStarts } = layout;
  return {
    setup,
    ...freshState(setup),
    lives: laws.lives,
    layout,
    ground,
    food,
    runaways: runawayStarts.map((tile, id) => ({ id, position: walkerOn(layout, tile, 'down') })),
    ...startingPositions(layout),
  };
}

export const ruleset = defineRuleset<GlotonAdventure>(LAWS, (laws) => ({
  ...adventureSetup<GlotonAdventure>(laws.levels, { realTime: true }),
  notation,

  moves: STEERING,
  controls: { lives: integer(1, 9) },
  create,
  clone: (room) => ({
    ...room,
    eater: cloneCharacter(room.eater),
    ghosts: room.ghosts.map(cloneCharacter),
    runaways: room.runaways.map(cloneCharacter),
  }),
  hashed: (room) => [
    [room.ground, room.food, room.lives, room.eater, room.ghosts, room.runaways],
    [room.trance, room.ghostPoints, room.gate, room.layout.fittings],
  ],
  act(room, { dir }) {
    steerEater(room, dir);
    return true;
  },
  legalMoves: steeringMoves,
  tick,
  control(room, { value }) {
    room.lives = Number(value);
  },
  board,
  stats,
  detail,
}));
