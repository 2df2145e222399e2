import { chapterOf } from '../../../engine/contract/adventure.ts';
import type { GameEvent } from '../../../engine/contract/game.ts';
import { KEYS } from '../../../games/gloton/adventure/rules/board.ts';
import type { GlotonAdventure } from '../../../games/gloton/adventure/rules/types.ts';
import type { Gloton } from '../../../games/gloton/rules/types.ts';
import type { Board, BoardContext, Frame } from '../../../stage/board.ts';
import { glideWalker, stampWalker, swingOf } from '../../../stage/maze/walkers.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { playNotes } from '../../../stage/sound/synth.ts';
import { number } from '../../../stage/words.ts';
import { drawPantry } from '../art/pantry.ts';
import { createBoard as createPantryBoard } from '../board.ts';
import { GINGER, kindArt, runawayArt } from './art/cast.ts';
import { drawFittings, JAM, METALS } from './art/fittings.ts';
import { DECORS } from './art/rooms.ts';
import { words } from './words/play.ts';

type Context = BoardContext<GlotonAdventure>;

/** The original's board reads only what the adventure's sights have too, and gets only its events. */
function pantryBoardOf(context: Context): Board<GlotonAdventure> {
  const kinds = context.look().detail.ghosts.map(({ kind }) => kind);
  const board = createPantryBoard(context as unknown as BoardContext<Gloton>, (id, ...pose) =>
    kindArt(kinds[id]!, id, ...pose),
  );
  return board as unknown as Board<GlotonAdventure>;
}

export function createBoard(context: Context): Board<GlotonAdventure> {
  const { effects } = context;
  const pantry = pantryBoardOf(context);

  function onEvent(event: GameEvent<GlotonAdventure>): void {
    if (event.type === 'ate-runaway') {
      effects.burst(event.at, [GINGER.dough, GINGER.icing], 12);
      effects.popup(`+${number(event.points)}`, event.at);
      sounds.reward();
      context.announce(words().runaway.told);
    } else if (event.type === 'passed-door') {
      sounds.pop();
      context.announce(words().door.name);
    } else if (event.type === 'entered-syrup') {
      effects.burst(event.at, [JAM.pool, JAM.gloss], 5);
      playNotes([{ step: 2, to: -5, length: 0.18, gain: 0.6 }]);
      context.announce(words().syrup.name);
    } else if (event.type === 'unlocked') {
      const kind = KEYS.indexOf(event.key);
      for (const at of [event.at, ...event.locks]) effects.burst(at, [METALS[kind]!], 10);
      sounds.thud();
      sounds.reward(4);
      context.announce(words().unlocked[kind]!);
    } else if (event.type === 'hunter-out') {
      playNotes([{ step: event.kind === 'chaser' ? -4 : 8, to: 2, length: 0.3, gain: 0.5 }]);
      context.announce(words()[event.kind].told);
    } else {
      pantry.onEvent?.(event);
    }
  }

  return {
    ...pantry,
    layers: [{ key: ({ detail }) => detail.fittings, draw: drawRoom }, ...pantry.layers!.slice(1)],
    draw(frame) {
      drawRunaways(frame);
      return pantry.draw(frame);
    },
    onEvent,
  };
}

function drawRoom({ paint, sight, visible }: Frame<GlotonAdventure>): void {
  drawPantry(paint, sight.detail, visible.top > 0, DECORS[chapterOf(sight.level)]);
  drawFittings(paint, sight.detail);
}

function drawRunaways({ paint, sight, before, between }: Frame<GlotonAdventure>): void {
  const { runaways, width } = sight.detail;
  for (const runaway of runaways) {
    const earlier = before.detail.runaways.find(({ id }) => id === runaway.id);
    const at = glideWalker(earlier, runaway, between, width);
    stampWalker(paint, runawayArt(runaway.heading, swingOf(runaway, 2)), at, width);
  }
}
