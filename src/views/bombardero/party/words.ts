import { dictionary } from '../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Be the last miner standing.',
    rules: [
      'Your bomb goes on the tile in front of you. With no room there, you step back and leave it where you stood.',
      'A blast sets off the bombs that it reaches, and spares nobody: get round a corner.',
      'Miners pass through each other, but not through bombs. Shut a rival in!',
      'Broken walls leave finds. When the clock runs out, the quarry closes in.',
    ],
    controls: {
      keyboard: () => 'Hold one of your four keys to walk, and plant with your bomb key.',
      touch: () => 'On your side of the screen, slide and hold to walk, and tap the bomb to plant.',
      gamepad: () => 'Walk with the cross or the stick, and plant with A.',
    },
    modes: { party: { name: 'Together', about: 'Two to four miners, and only one is left.' } },
    causes: {},
    miner: { name: 'Miner', gives: 'Each player has a colour and a hat.' },
    bomb: { name: 'Bomb', gives: 'Bursts in a cross. It wears the colour and sign of its owner.' },
    wall: { name: 'Wall', gives: 'Stops a blast, and breaks. It may hide a find.' },
    rock: { name: 'Rock', gives: 'No bomb breaks it.' },
    closed: { name: 'Closing wall', gives: 'Crushes whoever stays on a marked tile.' },
    finds: {
      bombs: {
        name: '+1 bomb',
        gives: (most: number) => `One more bomb at a time, up to ${most}.`,
      },
      reach: {
        name: '+1 reach',
        gives: (most: number) => `Blasts go a tile further, up to ${most}.`,
      },
      speed: {
        name: '+1 speed',
        gives: (most: number) => `You walk faster. There are ${most} speeds.`,
      },
    },
    stats: { round: 'Round', miners: 'Miners standing' },
    wallIn: 'Closes in',
    plant: 'Plant a bomb',
    fell: {
      blast: (name: string) => `${name} was caught in a blast.`,
      wall: (name: string) => `${name} was caught by the wall.`,
    },
    arenas: [
      'Pillars',
      'Crossroads',
      'The vault',
      'Galleries',
      'Diamond',
      'Open cast',
      'The seam',
      'Rings',
      'Back to back',
    ],
  },
  es: {
    aim: 'Sé el último minero en pie.',
    rules: [
      'Tu bomba se pone en el recuadro que tienes delante. Si no cabe, das un paso atrás y la dejas donde estabas.',
      'Una explosión hace estallar las bombas que alcanza y no perdona a nadie: dobla una esquina.',
      'Los mineros se cruzan entre sí, pero no pasan por las bombas. ¡Encierra a un rival!',
      'Los muros rotos dejan hallazgos. Cuando se acaba el tiempo, la cantera se va cerrando.',
    ],
    controls: {
      keyboard: () =>
        'Mantén una de tus cuatro teclas para andar y pon bombas con tu tecla de bomba.',
      touch: () =>
        'En tu lado de la pantalla, desliza sin soltar para andar y toca la bomba para ponerla.',
      gamepad: () => 'Anda con la cruceta o la palanca y pon bombas con A.',
    },
    modes: { party: { name: 'En compañía', about: 'De dos a cuatro mineros, y solo queda uno.' } },
    causes: {},
    miner: { name: 'Minero', gives: 'Cada jugador tiene su color y su sombrero.' },
    bomb: { name: 'Bomba', gives: 'Estalla en cruz. Lleva el color y el signo de su dueño.' },
    wall: { name: 'Muro', gives: 'Frena la explosión y se rompe. Puede esconder un hallazgo.' },
    rock: { name: 'Roca', gives: 'No hay bomba que la rompa.' },
    closed: { name: 'Cerco', gives: 'Aplasta a quien se queda en un recuadro marcado.' },
    finds: {
      bombs: { name: '+1 bomba', gives: (most) => `Una bomba más a la vez, hasta ${most}.` },
      reach: {
        name: '+1 alcance',
        gives: (most) => `La explosión llega un recuadro más lejos, hasta ${most}.`,
      },
      speed: {
        name: '+1 velocidad',
        gives: (most) => `Andas más deprisa. Hay ${most} velocidades.`,
      },
    },
    stats: { round: 'Ronda', miners: 'Mineros en pie' },
    wallIn: 'Se cierra en',
    plant: 'Poner una bomba',
    fell: {
      blast: (name) => `Una explosión ha alcanzado a ${name}.`,
      wall: (name) => `El cerco ha atrapado a ${name}.`,
    },
    arenas: [
      'Pilares',
      'La encrucijada',
      'La cámara',
      'Galerías',
      'Diamante',
      'A cielo abierto',
      'La veta',
      'Anillos',
      'Espalda con espalda',
    ],
  },
  ca: {
    aim: 'Sigues l’últim miner en peu.',
    rules: [
      'La teua bomba es posa en la casella que tens davant. Si no hi cap, fas un pas arrere i la deixes on estaves.',
      'Una explosió fa esclatar les bombes que toca i no perdona ningú: gira un cantó.',
      'Els miners es creuen entre ells, però no passen per les bombes. Tanca un rival!',
      'Els murs trencats deixen troballes. Quan s’acaba el temps, la pedrera es va tancant.',
    ],
    controls: {
      keyboard: () =>
        'Mantín una de les teues quatre tecles per a caminar i posa bombes amb la teua tecla de bomba.',
      touch: () =>
        'En el teu costat de la pantalla, llisca sense soltar per a caminar i toca la bomba per a posar-la.',
      gamepad: () => 'Camina amb la creueta o la palanca i posa bombes amb A.',
    },
    modes: {
      party: { name: 'En companyia', about: 'De dos a quatre miners, i només en queda un.' },
    },
    causes: {},
    miner: { name: 'Miner', gives: 'Cada jugador té el seu color i el seu barret.' },
    bomb: { name: 'Bomba', gives: 'Esclata en creu. Porta el color i el signe del seu amo.' },
    wall: { name: 'Mur', gives: 'Frena l’explosió i es trenca. Pot amagar una troballa.' },
    rock: { name: 'Roca', gives: 'No hi ha bomba que la trenque.' },
    closed: { name: 'Setge', gives: 'Esclafa qui es queda en una casella marcada.' },
    finds: {
      bombs: { name: '+1 bomba', gives: (most) => `Una bomba més alhora, fins a ${most}.` },
      reach: {
        name: '+1 abast',
        gives: (most) => `L’explosió arriba una casella més lluny, fins a ${most}.`,
      },
      speed: {
        name: '+1 velocitat',
        gives: (most) => `Camines més de pressa. Hi ha ${most} velocitats.`,
      },
    },
    stats: { round: 'Ronda', miners: 'Miners en peu' },
    wallIn: 'Es tanca en',
    plant: 'Posa una bomba',
    fell: {
      blast: (name) => `Una explosió ha agafat ${name}.`,
      wall: (name) => `El setge ha atrapat ${name}.`,
    },
    arenas: [
      'Pilars',
      'L’encreuament',
      'La cambra',
      'Galeries',
      'Diamant',
      'A cel obert',
      'La veta',
      'Anells',
      'Esquena amb esquena',
    ],
  },
});
