import { keyFor } from '../../../stage/input/key-names.ts';
import { count, dictionary } from '../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Burst groups of bubbles until the water is clear.',
    rules: [
      'Two or more bubbles of one colour, joined side by side or one above the other, burst together. Those below rise.',
      'A bubble is worth from 36 points on level 1 to 100 on level 5. Groups of more than three give a bonus that grows fast.',
      'Each wave adds a bubble to every column. If it meets a full column, you lose.',
    ],
    controls: {
      keyboard: () =>
        `Point at a group to see its worth, and click to burst it. With keys: arrows move and ${keyFor('primary')} bursts. In Calm, ${keyFor('hint')} gives a hint.`,
      touch: () =>
        'Tap a group to burst it. Rest a finger on it to see its worth first, and slide off to leave it.',
      gamepad: () => 'The cross moves and A bursts. In Calm, Y gives a hint.',
    },
    modes: {
      original: { name: 'Original', about: 'Five levels against the waves.' },
      calm: {
        name: 'Calm',
        about: 'No waves: a full pool that can always be emptied, if you find the order.',
      },
    },
    causes: { overflow: 'A wave met a full column.', stuck: 'No group is left to burst.' },
    creatures: {
      r: 'Red crab',
      b: 'Blue whale',
      g: 'Green turtle',
      y: 'Yellow starfish',
      v: 'Violet octopus',
    },
    fromLevel: (level: number) => `From level ${level}.`,
    things: {
      fresh: {
        name: 'New bubble',
        gives: 'It cannot be chosen for a second, but bursts with its group.',
      },
      wave: { name: 'Wave', gives: 'It comes when the bar runs out.' },
      warning: { name: 'Warning', gives: 'This column is full, or nearly.' },
    },
    score: 'Score',
    level: 'Level',
    bubbles: 'Bubbles',
    waves: 'Waves',
    uniformWaves: 'Random waves',
    waveKinds: {
      clustered: {
        name: 'In shoals',
        about: 'Colours tend to come together, and one that you clear does not return.',
      },
      uniform: { name: 'At random', about: 'Every colour is as likely as any other. Much harder.' },
    },
    water: 'Water',
    lone: (name: string) => `${name}, alone`,
    notReady: (name: string) => `${name}, not ready yet`,
    group: (name: string, size: number, points: number) =>
      `${name}, group of ${size}, ${count(points, 'point', 'points')}`,
    crowded: (columns: string) => `Columns running out of room: ${columns}`,
    hints: {
      thinking: 'Looking for a way…',
      solvable: (pops: number) => `Start here to finish in ${count(pops, 'move', 'moves')}.`,
      unsolvable: 'No way out now. Undo a few moves.',
      unknown: 'No sure way found: try this group.',
    },
  },
  es: {
    aim: 'Revienta grupos de burbujas hasta dejar el agua limpia.',
    rules: [
      'Dos o más burbujas del mismo color, unidas en horizontal o en vertical, revientan juntas. Las de debajo suben.',
      'Una burbuja vale desde 36 puntos en el nivel 1 hasta 100 en el 5. Los grupos de más de tres dan un premio que crece deprisa.',
      'Cada ola añade una burbuja a cada columna. Si encuentra una columna llena, pierdes.',
    ],
    controls: {
      keyboard: () =>
        `Señala un grupo para ver cuánto vale y haz clic para reventarlo. Con teclas: las flechas mueven y ${keyFor('primary')} revienta. En Calma, ${keyFor('hint')} da una pista.`,
      touch: () =>
        'Toca un grupo para reventarlo. Deja el dedo encima para ver antes cuánto vale, y deslízalo fuera si cambias de idea.',
      gamepad: () => 'La cruceta mueve y A revienta. En Calma, Y da una pista.',
    },
    modes: {
      original: { name: 'Original', about: 'Cinco niveles contra las olas.' },
      calm: {
        name: 'Calma',
        about: 'Sin olas: un tablero lleno que siempre se puede vaciar, si das con el orden.',
      },
    },
    causes: {
      overflow: 'Una ola ha encontrado una columna llena.',
      stuck: 'No queda ningún grupo que reventar.',
    },
    creatures: {
      r: 'Cangrejo rojo',
      b: 'Ballena azul',
      g: 'Tortuga verde',
      y: 'Estrella amarilla',
      v: 'Pulpo violeta',
    },
    fromLevel: (level) => `Desde el nivel ${level}.`,
    things: {
      fresh: {
        name: 'Burbuja nueva',
        gives: 'No se puede elegir durante un segundo, pero revienta con su grupo.',
      },
      wave: { name: 'Ola', gives: 'Llega cuando se agota la barra.' },
      warning: { name: 'Aviso', gives: 'Esta columna está llena, o casi.' },
    },
    score: 'Puntos',
    level: 'Nivel',
    bubbles: 'Burbujas',
    waves: 'Olas',
    uniformWaves: 'Olas al azar',
    waveKinds: {
      clustered: {
        name: 'En bancos',
        about: 'Los colores tienden a llegar juntos, y el que eliminas no vuelve.',
      },
      uniform: {
        name: 'Al azar',
        about: 'Todos los colores son igual de probables. Mucho más difícil.',
      },
    },
    water: 'Agua',
    lone: (name) => `${name}, sin grupo`,
    notReady: (name) => `${name}, aún no se puede elegir`,
    group: (name, size, points) => `${name}, grupo de ${size}, ${count(points, 'punto', 'puntos')}`,
    crowded: (columns) => `Columnas que se quedan sin sitio: ${columns}`,
    hints: {
      thinking: 'Buscando una salida…',
      solvable: (pops) => `Por aquí acabas en ${count(pops, 'jugada', 'jugadas')}.`,
      unsolvable: 'Ya no hay salida. Deshaz jugadas.',
      unknown: 'Sin salida segura: prueba este grupo.',
    },
  },
  ca: {
    aim: 'Rebenta grups de bambolles fins a deixar l’aigua neta.',
    rules: [
      'Dos o més bambolles del mateix color, unides en horitzontal o en vertical, rebenten juntes. Les de davall pugen.',
      'Una bambolla val des de 36 punts en el nivell 1 fins a 100 en el 5. Els grups de més de tres donen un premi que creix de pressa.',
      'Cada ona afig una bambolla a cada columna. Si troba una columna plena, perds.',
    ],
    controls: {
      keyboard: () =>
        `Assenyala un grup per a vore quant val i fes clic per a rebentar-lo. Amb tecles: les fletxes mouen i ${keyFor('primary')} rebenta. En Calma, ${keyFor('hint')} dona una pista.`,
      touch: () =>
        'Toca un grup per a rebentar-lo. Deixa el dit damunt per a vore abans quant val, i llisca’l fora si canvies d’idea.',
      gamepad: () => 'La creueta mou i A rebenta. En Calma, Y dona una pista.',
    },
    modes: {
      original: { name: 'Original', about: 'Cinc nivells contra les ones.' },
      calm: {
        name: 'Calma',
        about: 'Sense ones: un tauler ple que sempre es pot buidar, si trobes l’ordre.',
      },
    },
    causes: {
      overflow: 'Una ona ha trobat una columna plena.',
      stuck: 'No queda cap grup per a rebentar.',
    },
    creatures: {
      r: 'Carranc roig',
      b: 'Balena blava',
      g: 'Tortuga verda',
      y: 'Estrela groga',
      v: 'Polp violeta',
    },
    fromLevel: (level) => `Des del nivell ${level}.`,
    things: {
      fresh: {
        name: 'Bambolla nova',
        gives: 'No es pot triar durant un segon, però rebenta amb el seu grup.',
      },
      wave: { name: 'Ona', gives: 'Arriba quan s’esgota la barra.' },
      warning: { name: 'Avís', gives: 'Esta columna està plena, o quasi.' },
    },
    score: 'Punts',
    level: 'Nivell',
    bubbles: 'Bambolles',
    waves: 'Ones',
    uniformWaves: 'Ones a l’atzar',
    waveKinds: {
      clustered: {
        name: 'En bancs',
        about: 'Els colors tendixen a arribar junts, i el que elimines no torna.',
      },
      uniform: {
        name: 'A l’atzar',
        about: 'Tots els colors són igual de probables. Molt més difícil.',
      },
    },
    water: 'Aigua',
    lone: (name) => `${name}, sense grup`,
    notReady: (name) => `${name}, encara no es pot triar`,
    group: (name, size, points) => `${name}, grup de ${size}, ${count(points, 'punt', 'punts')}`,
    crowded: (columns) => `Columnes que es queden sense lloc: ${columns}`,
    hints: {
      thinking: 'Buscant una eixida…',
      solvable: (pops) => `Per ací acabes en ${count(pops, 'jugada', 'jugades')}.`,
      unsolvable: 'Ja no hi ha eixida. Desfés jugades.',
      unknown: 'Sense eixida segura: prova este grup.',
    },
  },
});
