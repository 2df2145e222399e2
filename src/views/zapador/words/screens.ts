import { count, dictionary, number } from '../../../stage/words.ts';

/** The words of the parts that are loaded on demand. */
export const screenWords = dictionary({
  en: {
    efficiency: 'Efficiency',
    bestTime: 'Best time',
    saveBoard: 'Save the board (.mbf)',
    saveVideo: 'Save the game (.rawvf)',
    clicks: 'Clicks',
    kinds: { left: 'Left', right: 'Right', chord: 'Chord' },
    clickCount: (all: number, wasted: number) =>
      `${count(all, 'click', 'clicks')}, ${number(wasted)} wasted`,
    openAbout:
      'Open an .mbf or .rawvf file, or paste one (MBF as pairs of hex digits), or a board drawn with * for a mine and . or 0 for a safe tile.',
    chooseFile: 'Choose a file',
    pasted: 'Or paste it here',
    mode: 'Mode',
    play: 'Play',
    edit: 'Open in the editor',
  },
  es: {
    efficiency: 'Eficiencia',
    bestTime: 'Mejor tiempo',
    saveBoard: 'Guardar el tablero (.mbf)',
    saveVideo: 'Guardar la partida (.rawvf)',
    clicks: 'Clics',
    kinds: { left: 'Izquierdo', right: 'Derecho', chord: 'Doble' },
    clickCount: (all, wasted) => `${count(all, 'clic', 'clics')}, ${number(wasted)} sin efecto`,
    openAbout:
      'Abre un archivo .mbf o .rawvf, o pégalo (el MBF, como pares de cifras hexadecimales), o pega un tablero dibujado con * para las minas y . o 0 para los recuadros seguros.',
    chooseFile: 'Elegir un archivo',
    pasted: 'O pégalo aquí',
    mode: 'Modo',
    play: 'Jugar',
    edit: 'Abrir en el editor',
  },
  ca: {
    efficiency: 'Eficiència',
    bestTime: 'Millor temps',
    saveBoard: 'Guarda el tauler (.mbf)',
    saveVideo: 'Guarda la partida (.rawvf)',
    clicks: 'Clics',
    kinds: { left: 'Esquerre', right: 'Dret', chord: 'Doble' },
    clickCount: (all, wasted) => `${count(all, 'clic', 'clics')}, ${number(wasted)} sense efecte`,
    openAbout:
      'Obri un fitxer .mbf o .rawvf, o apega’l (l’MBF, com a parells de xifres hexadecimals), o apega un tauler dibuixat amb * per a les mines i . o 0 per a les caselles segures.',
    chooseFile: 'Tria un fitxer',
    pasted: 'O apega’l ací',
    mode: 'Mode',
    play: 'Juga',
    edit: 'Obri en l’editor',
  },
});
