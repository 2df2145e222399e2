import type { Lumbricina } from '../../../games/lumbricina/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    eat: 'Steer the worm to the red pill, and it grows.',
    avoid: 'Turn before a stone, the frame or its own tail.',
    bonus: 'Other pills come and go. Never eat the black one!',
  },
  es: {
    eat: 'Lleva la lombriz a la pastilla roja, y crece.',
    avoid: 'Gira antes de una piedra, el borde o su cola.',
    bonus: 'Otras pastillas van y vienen. ¡La negra, ni tocarla!',
  },
  ca: {
    eat: 'Porta el cuc a la pastilla roja, i creix.',
    avoid: 'Gira abans d’una pedra, la vora o la seua cua.',
    bonus: 'Altres pastilles van i venen. La negra, ni tocar-la!',
  },
});

const PILL = `
  #################
  #...............#
  #...............#
  #.....r.........#
  #...............#
  #...............#
  #...............#
  #...............#
  #################`;

const STONES = `
  #################
  #...............#
  #...............#
  #.....X........r#
  #.....X.........#
  #...............#
  #...............#
  #...............#
  #################`;

const BLACK = `
  #################
  #...............#
  #...............#
  #..............r#
  #.....k.........#
  #...............#
  #...............#
  #...............#
  #################`;

/** Until the level's name has gone. */
const script = 'wait 150';

export const guide: Guide<Lumbricina> = {
  steps: [
    {
      text: () => words().eat,
      options: { board: PILL },
      script,
      shows: corner(5.2, 2.2),
      arrow: path([7.2, 4], [6, 4], [6, 3.55]),
    },
    {
      text: () => words().avoid,
      options: { board: STONES },
      script,
      shows: corner(5.2, 2.6),
      arrow: path([7.3, 4], [7, 4], [7, 5.3], [5.6, 5.3]),
    },
    {
      text: () => words().bonus,
      options: { board: BLACK },
      script,
      shows: corner(5.2, 2.2),
      arrow: path([7.3, 4], [7, 4], [7, 2.7]),
    },
  ],
};
