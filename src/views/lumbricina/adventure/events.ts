import type { GameEvent } from '../../../engine/contract/game.ts';
import { RED, ripeNumber } from '../../../games/lumbricina/adventure/rules/board.ts';
import type { WormAdventure } from '../../../games/lumbricina/adventure/rules/types.ts';
import type { BoardContext } from '../../../stage/board.ts';
import { WHITE } from '../../../stage/drawing/art.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { playNotes } from '../../../stage/sound/synth.ts';
import { PILL_COLOURS, STONE } from '../art/palette.ts';
import { words as soloWords } from '../words/play.ts';
import { POND } from './art/ground.ts';
import { BRASS, EARTH, UNRIPE } from './art/things.ts';
import { words } from './words/play.ts';

/** When things last happened, for their animations. */
export interface Moments {
  sprouted: number;
  swapped: number;
  opened: number;
  swallowed: { readonly at: number; readonly colour: string }[];
}

export function noMoments(): Moments {
  return { sprouted: -Infinity, swapped: -Infinity, opened: -Infinity, swallowed: [] };
}

/** Each event's sound, scraps and announcement. */
export function react(
  context: BoardContext<WormAdventure>,
  moments: Moments,
  event: GameEvent<WormAdventure>,
): void {
  const { effects } = context;
  const { says } = words();
  const now = context.now();
  switch (event.type) {
    case 'ate': {
      const { score, detail } = context.look();
      const next = ripeNumber(detail.ground);
      moments.swallowed.push({ at: now, colour: PILL_COLOURS.red.face });
      effects.burst(event.at, [PILL_COLOURS.red.face, WHITE], 6);
      if (next) context.announce(says.next(next));
      return sounds.reward(event.symbol === RED ? (score / 100) % 8 : Number(event.symbol) - 1);
    }
    case 'ate-unripe':
      effects.burst(event.at, [UNRIPE]);
      effects.popup(says.unripe, event.at, UNRIPE);
      context.announce(says.unripe);
      return sounds.powerDown();
    case 'ate-bonus':
      moments.swallowed.push({ at: now, colour: PILL_COLOURS[event.pill].face });
      context.announce(soloWords().pills[event.pill].name);
      return event.pill === 'gold' ? sounds.powerDown() : sounds.powerUp();
    case 'ate-obstacle':
      effects.burst(event.at, [STONE.face, STONE.top, STONE.base]);
      return sounds.crack();
    case 'ate-key':
      moments.swapped = now;
      moments.swallowed.push({ at: now, colour: BRASS.face });
      context.announce(says.gates);
      sounds.pop(4);
      return sounds.thud();
    case 'tunnelled':
      effects.burst(event.at, [EARTH.mound, EARTH.crumb], 6);
      context.announce(says.tunnel);
      return playNotes([{ step: -2, to: 6, length: 0.2, wave: 'triangle', gain: 0.7 }]);
    case 'beetle-turned':
      context.announce(says.beetle);
      return sounds.tick();
    case 'sprouted':
      moments.sprouted = now;
      return;
    case 'burrow-opened':
      moments.opened = now;
      effects.burst(event.at, [BRASS.face, WHITE], 14);
      effects.popup(says.burrow, event.at, BRASS.face);
      context.announce(says.burrow);
      return sounds.cleared();
    case 'crashed':
      effects.burst(event.at, [WHITE, event.cause === 'water' ? POND.ripple : BRASS.face]);
      effects.shake();
      return sounds.thud();
    case 'jumped':
      Object.assign(moments, noMoments());
  }
}
