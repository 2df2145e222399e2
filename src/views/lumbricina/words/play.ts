import { keyFor } from '../../../stage/input/key-names.ts';
import { dictionary } from '../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Steer the earthworm to the pills, and keep clear of the frame, the stones and its own tail.',
    rules: [
      'The worm sets off by itself, and never stops.',
      'There is always a red pill. Now and then another comes, and stays for 50 steps.',
      'Every 500 points the bed changes. After the fifth, the first comes round again.',
      'Effects end with the level. Blue and green always end one, so theirs last through the next.',
    ],
    controls: {
      keyboard: () =>
        `Turn with ${keyFor('up')} ${keyFor('down')} ${keyFor('left')} ${keyFor('right')}. You can press two turns ahead.`,
      touch: () => 'Swipe anywhere to turn, or use the arrows.',
      gamepad: () => 'Turn with the cross or the stick.',
    },
    modes: {
      original: { name: 'Original', about: 'Five beds in turn, a new one every 500 points.' },
      marathon: {
        name: 'Marathon',
        about: 'One bed, and a worm that keeps growing. Green and white last 50 steps.',
      },
    },
    causes: {
      wall: 'The worm ran into the frame.',
      obstacle: 'The worm ran into a stone.',
      self: 'The worm ran into itself.',
      'black-pill': 'The worm ate the black pill.',
    },
    pills: {
      red: { name: 'Red pill', gives: '100 points, and one more in length.' },
      blue: { name: 'Blue pill', gives: '500 points, and a little faster.' },
      green: { name: 'Green pill', gives: '1,000 points, but left and right swap.' },
      violet: { name: 'Violet pill', gives: 'One less in length, and much faster.' },
      gold: { name: 'Gold pill', gives: 'A little slower.' },
      black: { name: 'Black pill', gives: 'The game is over.' },
      white: { name: 'White pill', gives: 'The worm eats stones, and goes much faster.' },
      orange: { name: 'Orange pill', gives: 'Doubles your score.' },
    },
    stone: { name: 'Stone', gives: 'Deadly, unless you have had a white pill.' },
    carried: { blue: 'Faster than usual', green: 'Left and right are swapped' },
    score: 'Score',
    level: 'Level',
    debugPanel: 'Debug panel',
    stats: { length: 'Length', speed: 'Speed', bonusSteps: 'Bonus time', inverted: 'Swapped' },
  },
  es: {
    aim: 'Lleva la lombriz hasta las pastillas sin chocar con el borde, las piedras ni su propia cola.',
    rules: [
      'La lombriz arranca sola y nunca se para.',
      'Siempre hay una pastilla roja. De vez en cuando sale otra, que dura 50 pasos.',
      'Cada 500 puntos cambia el bancal. Después del quinto vuelve el primero.',
      'Los efectos acaban con el nivel. La azul y la verde siempre terminan uno, así que el suyo dura todo el siguiente.',
    ],
    controls: {
      keyboard: () =>
        `Gira con ${keyFor('up')} ${keyFor('down')} ${keyFor('left')} ${keyFor('right')}. Puedes encadenar dos giros.`,
      touch: () => 'Desliza el dedo en cualquier parte para girar, o usa las flechas.',
      gamepad: () => 'Gira con la cruceta o la palanca.',
    },
    modes: {
      original: { name: 'Original', about: 'Cinco bancales por turno, uno nuevo cada 500 puntos.' },
      marathon: {
        name: 'Maratón',
        about:
          'Un solo bancal y una lombriz que no deja de crecer. La verde y la blanca duran 50 pasos.',
      },
    },
    causes: {
      wall: 'La lombriz ha chocado con el borde.',
      obstacle: 'La lombriz ha chocado con una piedra.',
      self: 'La lombriz ha chocado consigo misma.',
      'black-pill': 'La lombriz se ha comido la pastilla negra.',
    },
    pills: {
      red: { name: 'Pastilla roja', gives: '100 puntos, y crece un recuadro.' },
      blue: { name: 'Pastilla azul', gives: '500 puntos y algo más de velocidad.' },
      green: { name: 'Pastilla verde', gives: '1000 puntos, pero invierte izquierda y derecha.' },
      violet: { name: 'Pastilla violeta', gives: 'Encoge un recuadro y va mucho más rápido.' },
      gold: { name: 'Pastilla dorada', gives: 'Algo menos de velocidad.' },
      black: { name: 'Pastilla negra', gives: 'Se acaba la partida.' },
      white: { name: 'Pastilla blanca', gives: 'La lombriz come piedras y va mucho más rápido.' },
      orange: { name: 'Pastilla naranja', gives: 'Duplica tus puntos.' },
    },
    stone: { name: 'Piedra', gives: 'Mortal, salvo tras una pastilla blanca.' },
    carried: { blue: 'Más rápida de lo normal', green: 'Izquierda y derecha, al revés' },
    score: 'Puntos',
    level: 'Nivel',
    debugPanel: 'Panel de depuración',
    stats: {
      length: 'Largo',
      speed: 'Velocidad',
      bonusSteps: 'Tiempo de bonus',
      inverted: 'Invertida',
    },
  },
  ca: {
    aim: 'Porta el cuc fins a les pastilles sense xocar amb la vora, les pedres ni la seua pròpia cua.',
    rules: [
      'El cuc arranca a soles i no para mai.',
      'Sempre hi ha una pastilla roja. De tant en tant n’ix una altra, que dura 50 passos.',
      'Cada 500 punts canvia el bancal. Després del cinqué torna el primer.',
      'Els efectes s’acaben amb el nivell. La blava i la verda sempre n’acaben un, així que el seu dura tot el següent.',
    ],
    controls: {
      keyboard: () =>
        `Gira amb ${keyFor('up')} ${keyFor('down')} ${keyFor('left')} ${keyFor('right')}. Pots encadenar dos girs.`,
      touch: () => 'Llisca el dit en qualsevol lloc per a girar, o usa les fletxes.',
      gamepad: () => 'Gira amb la creueta o la palanca.',
    },
    modes: {
      original: { name: 'Original', about: 'Cinc bancals per torns, un nou cada 500 punts.' },
      marathon: {
        name: 'Marató',
        about:
          'Un sol bancal i un cuc que no para de créixer. La verda i la blanca duren 50 passos.',
      },
    },
    causes: {
      wall: 'El cuc ha xocat amb la vora.',
      obstacle: 'El cuc ha xocat amb una pedra.',
      self: 'El cuc ha xocat amb ell mateix.',
      'black-pill': 'El cuc s’ha menjat la pastilla negra.',
    },
    pills: {
      red: { name: 'Pastilla roja', gives: '100 punts, i creix una casella.' },
      blue: { name: 'Pastilla blava', gives: '500 punts i un poc més de velocitat.' },
      green: { name: 'Pastilla verda', gives: '1.000 punts, però invertix esquerra i dreta.' },
      violet: { name: 'Pastilla violeta', gives: 'S’acurta una casella i va molt més de pressa.' },
      gold: { name: 'Pastilla daurada', gives: 'Un poc menys de velocitat.' },
      black: { name: 'Pastilla negra', gives: 'S’acaba la partida.' },
      white: { name: 'Pastilla blanca', gives: 'El cuc menja pedres i va molt més de pressa.' },
      orange: { name: 'Pastilla taronja', gives: 'Duplica els teus punts.' },
    },
    stone: { name: 'Pedra', gives: 'Mortal, excepte després d’una pastilla blanca.' },
    carried: { blue: 'Més ràpid del normal', green: 'Esquerra i dreta, al revés' },
    score: 'Punts',
    level: 'Nivell',
    debugPanel: 'Panell de depuració',
    stats: {
      length: 'Llarg',
      speed: 'Velocitat',
      bonusSteps: 'Temps de bonus',
      inverted: 'Invertit',
    },
  },
});
