import type { Bombardero } from '../../../games/bombardero/rules/types.ts';
import { keyFor } from '../../../stage/input/key-names.ts';
import { placeOf } from '../../../stage/maze/walkers.ts';
import {
  countOf,
  directionKeys,
  hasTurned,
  HEADROOM,
  type Prompts,
  tileWithMargin,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';
import { bombArt, FUSE_STAGES } from '../art/bomb.ts';

const words = dictionary({
  en: {
    walk: {
      keyboard: () => `Hold ${directionKeys()} to walk, and turn a corner`,
      touch: () => 'Swipe and hold to walk, and turn a corner',
      pad: () => 'Hold an arrow to walk, and turn a corner',
      gamepad: () => 'Hold the cross to walk, and turn a corner',
    },
    bomb: {
      keyboard: () => `Press ${keyFor('primary')} to plant a bomb in front of you`,
      touch: () => 'Tap the bomb to plant one in front of you',
      gamepad: () => 'Press A to plant a bomb in front of you',
    },
    cover: 'Get off the marked tiles!',
  },
  es: {
    walk: {
      keyboard: () => `Mantén ${directionKeys()} para andar y dobla una esquina`,
      touch: () => 'Desliza sin soltar para andar y dobla una esquina',
      pad: () => 'Mantén una flecha para andar y dobla una esquina',
      gamepad: () => 'Mantén la cruceta para andar y dobla una esquina',
    },
    bomb: {
      keyboard: () => `Pulsa ${keyFor('primary')} para poner una bomba delante`,
      touch: () => 'Toca la bomba para poner una delante',
      gamepad: () => 'Pulsa A para poner una bomba delante',
    },
    cover: '¡Sal de los recuadros marcados!',
  },
  ca: {
    walk: {
      keyboard: () => `Mantín ${directionKeys()} per a caminar i gira un cantó`,
      touch: () => 'Llisca sense soltar per a caminar i gira un cantó',
      pad: () => 'Mantín una fletxa per a caminar i gira un cantó',
      gamepad: () => 'Mantín la creueta per a caminar i gira un cantó',
    },
    bomb: {
      keyboard: () => `Prem ${keyFor('primary')} per a posar una bomba davant`,
      touch: () => 'Toca la bomba per a posar-ne una davant',
      gamepad: () => 'Prem A per a posar una bomba davant',
    },
    cover: 'Ix de les caselles marcades!',
  },
});

export const prompts: Prompts<Bombardero> = {
  player: ({ detail }) => [
    tileWithMargin(placeOf(detail.bomber), HEADROOM),
    ...detail.monsters.map((monster) => tileWithMargin(placeOf(monster))),
  ],
  list: [
    // First, since it is due only while a fuse burns, and then nothing else matters.
    {
      id: 'cover',
      isGeneral: true,
      text: () => words().cover,
      isDue: ({ detail }) => detail.bombs.length > 0,
      isObeyed: ({ events }) => countOf(events, 'burst') > 0,
      subjects: ({ detail }) =>
        detail.bombs.flatMap(({ hits }) => hits.map((at) => tileWithMargin(at))),
    },
    {
      id: 'walk',
      isGeneral: true,
      text: (controls) => words().walk[controls](),
      isObeyed: hasTurned,
    },
    {
      id: 'bomb',
      isGeneral: true,
      art: bombArt(FUSE_STAGES, 0),
      text: (controls) => words().bomb[controls === 'pad' ? 'touch' : controls](),
      isObeyed: ({ events }) => countOf(events, 'planted') > 0,
    },
  ],
};
