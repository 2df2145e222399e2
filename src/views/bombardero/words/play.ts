import { keyFor } from '../../../stage/input/key-names.ts';
import { arrowKeys } from '../../../stage/maze/words.ts';
import { count, dictionary } from '../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Blow up every monster in the quarry, then get out through the secret passage.',
    rules: [
      'A bomb goes on the tile in front of you, and blocks the way for you and for the monsters.',
      'A blast sets off the bombs that it reaches. Two monsters or more at once give you a bomb.',
      'You have one life. Run out of bombs with a monster alive, and you lose too.',
      'Each of the three quarries gives 10 points for each second left of 5 minutes, and 200 for each bomb left.',
    ],
    controls: {
      keyboard: () =>
        `Hold ${arrowKeys()} to walk, and plant with ${keyFor('primary')}. Hold ${keyFor('secondary')} with a direction to turn without a step.`,
      touch: () =>
        'Hold an arrow, or swipe and hold, to walk. Tap the board or the bomb to plant. After the compass, the next direction only turns you.',
      gamepad: () =>
        'Walk with the cross or the stick, and plant with A. Hold B with a direction to turn without a step.',
    },
    modes: { original: { name: 'Original', about: 'Three quarries, each larger than the last.' } },
    causes: {
      caught: 'A monster caught the miner.',
      blast: 'The miner was caught in a blast.',
      'out-of-bombs': 'The bombs ran out with a monster still about.',
    },
    miner: { name: 'Miner', gives: 'That’s you, twice as fast as a monster.' },
    bomb: { name: 'Bomb', gives: 'Bursts after 3 seconds, in a cross. 200 points if you save it.' },
    marked: { name: 'Marked tile', gives: 'A bomb is going to hit it.' },
    flame: { name: 'Flame', gives: 'Kills monsters and miners for half a second.' },
    monster: { name: 'Monster', gives: 'Wanders at random. One touch ends the game.' },
    rock: { name: 'Rock', gives: 'Stops a blast, and breaks.' },
    bedrock: { name: 'Bedrock', gives: 'No bomb breaks it.' },
    passage: { name: 'Secret passage', gives: 'The way out. It opens when no monster is left.' },
    stats: { bombs: 'Bombs', monsters: 'Monsters' },
    time: 'Time',
    plant: 'Plant a bomb',
    turn: 'Turn without a step',
    reach: 'Reach',
    tiles: (reach: number) => count(reach, 'tile', 'tiles'),
    shortReach: 'Bombs hit only the tiles beside them, and you get twice as many.',
    extraBomb: '+1 bomb',
    noBombs: 'No bombs left',
    passageOpen: 'The secret passage is open.',
    toSpare: (seconds: number, bombs: number) =>
      `Out with ${count(seconds, 'second', 'seconds')} and ${count(bombs, 'bomb', 'bombs')} to spare.`,
  },
  es: {
    aim: 'Haz saltar a todos los monstruos de la cantera y escapa por el pasadizo secreto.',
    rules: [
      'La bomba se pone en el recuadro que tienes delante, y os corta el paso a ti y a los monstruos.',
      'Una explosión hace estallar las bombas que alcanza. Dos monstruos o más a la vez te dan una bomba.',
      'Tienes una sola vida. Si te quedas sin bombas con un monstruo vivo, también pierdes.',
      'Cada una de las tres canteras da 10 puntos por cada segundo que sobre de sus 5 minutos, y 200 por cada bomba que quede.',
    ],
    controls: {
      keyboard: () =>
        `Mantén ${arrowKeys()} para andar y pon bombas con ${keyFor('primary')}. Mantén ${keyFor('secondary')} con una dirección para girar sin andar.`,
      touch: () =>
        'Mantén una flecha, o desliza sin soltar, para andar. Toca el tablero o la bomba para ponerla. Si tocas la brújula, la siguiente dirección te gira sin andar.',
      gamepad: () =>
        'Anda con la cruceta o la palanca y pon bombas con A. Mantén B con una dirección para girar sin andar.',
    },
    modes: { original: { name: 'Original', about: 'Tres canteras, cada una más grande.' } },
    causes: {
      caught: 'Un monstruo ha atrapado al minero.',
      blast: 'Una explosión ha alcanzado al minero.',
      'out-of-bombs': 'Se han acabado las bombas y aún quedaba algún monstruo.',
    },
    miner: { name: 'Minero', gives: 'Eres tú, el doble de rápido que un monstruo.' },
    bomb: { name: 'Bomba', gives: 'Estalla en cruz a los 3 segundos. 200 puntos si te sobra.' },
    marked: { name: 'Recuadro marcado', gives: 'Una bomba va a alcanzarlo.' },
    flame: { name: 'Llama', gives: 'Mata monstruos y mineros durante medio segundo.' },
    monster: { name: 'Monstruo', gives: 'Vaga al azar. Si te toca, se acaba la partida.' },
    rock: { name: 'Roca', gives: 'Frena la explosión y se rompe.' },
    bedrock: { name: 'Roca madre', gives: 'No hay bomba que la rompa.' },
    passage: { name: 'Pasadizo secreto', gives: 'La salida. Se abre cuando no quedan monstruos.' },
    stats: { bombs: 'Bombas', monsters: 'Monstruos' },
    time: 'Tiempo',
    plant: 'Poner una bomba',
    turn: 'Girar sin andar',
    reach: 'Alcance',
    tiles: (reach) => count(reach, 'recuadro', 'recuadros'),
    shortReach: 'Las bombas solo alcanzan los recuadros contiguos, y tienes el doble.',
    extraBomb: '+1 bomba',
    noBombs: 'Sin bombas',
    passageOpen: 'Se ha abierto el pasadizo secreto.',
    toSpare: (seconds, bombs) =>
      `Has salido con ${count(seconds, 'segundo', 'segundos')} y ${count(bombs, 'bomba', 'bombas')} de sobra.`,
  },
  ca: {
    aim: 'Fes volar tots els monstres de la pedrera i escapa pel passadís secret.',
    rules: [
      'La bomba es posa en la casella que tens davant, i vos talla el pas a tu i als monstres.',
      'Una explosió fa esclatar les bombes que toca. Dos monstres o més alhora et donen una bomba.',
      'Tens una sola vida. Si et quedes sense bombes amb un monstre viu, també perds.',
      'Cada una de les tres pedreres dona 10 punts per cada segon que sobre dels seus 5 minuts, i 200 per cada bomba que quede.',
    ],
    controls: {
      keyboard: () =>
        `Mantín ${arrowKeys()} per a caminar i posa bombes amb ${keyFor('primary')}. Mantín ${keyFor('secondary')} amb una direcció per a girar sense caminar.`,
      touch: () =>
        'Mantín una fletxa, o llisca sense soltar, per a caminar. Toca el tauler o la bomba per a posar-la. Si toques la brúixola, la direcció següent et gira sense caminar.',
      gamepad: () =>
        'Camina amb la creueta o la palanca i posa bombes amb A. Mantín B amb una direcció per a girar sense caminar.',
    },
    modes: { original: { name: 'Original', about: 'Tres pedreres, cada una més gran.' } },
    causes: {
      caught: 'Un monstre ha atrapat el miner.',
      blast: 'Una explosió ha agafat el miner.',
      'out-of-bombs': 'S’han acabat les bombes i encara quedava algun monstre.',
    },
    miner: { name: 'Miner', gives: 'Eres tu, el doble de ràpid que un monstre.' },
    bomb: { name: 'Bomba', gives: 'Esclata en creu als 3 segons. 200 punts si et sobra.' },
    marked: { name: 'Casella marcada', gives: 'Una bomba està a punt de tocar-la.' },
    flame: { name: 'Flama', gives: 'Mata monstres i miners durant mig segon.' },
    monster: { name: 'Monstre', gives: 'Vaga a l’atzar. Si et toca, s’acaba la partida.' },
    rock: { name: 'Roca', gives: 'Frena l’explosió i es trenca.' },
    bedrock: { name: 'Roca mare', gives: 'No hi ha bomba que la trenque.' },
    passage: { name: 'Passadís secret', gives: 'L’eixida. S’obri quan no queden monstres.' },
    stats: { bombs: 'Bombes', monsters: 'Monstres' },
    time: 'Temps',
    plant: 'Posa una bomba',
    turn: 'Gira sense caminar',
    reach: 'Abast',
    tiles: (reach) => count(reach, 'casella', 'caselles'),
    shortReach: 'Les bombes només toquen les caselles del costat, i en tens el doble.',
    extraBomb: '+1 bomba',
    noBombs: 'Sense bombes',
    passageOpen: 'S’ha obert el passadís secret.',
    toSpare: (seconds, bombs) =>
      `Has eixit amb ${count(seconds, 'segon', 'segons')} i ${count(bombs, 'bomba', 'bombes')} de sobra.`,
  },
});
