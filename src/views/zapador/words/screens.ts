import { dictionary } from '../../../stage/words.ts';

/** The words of the parts that are loaded on demand. */
export const screenWords = dictionary({
  en: {
    efficiency: 'Efficiency',
    bestTime: 'Best time',
    saveBoard: 'Save the board (.mbf)',
    noTimes: 'Win a game without help, and its time will be here.',
    openAbout:
      'Open an .mbf file, or paste one as pairs of hex digits, or a board drawn with * for a mine and . for a safe tile.',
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
    noTimes: 'Gana una partida sin ayuda y su tiempo aparecerá aquí.',
    openAbout:
      'Abre un archivo .mbf, o pégalo como pares de cifras hexadecimales, o pega un tablero dibujado con * para las minas y . para los recuadros seguros.',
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
    noTimes: 'Guanya una partida sense ajuda i el seu temps apareixerà ací.',
    openAbout:
      'Obri un fitxer .mbf, o apega’l com a parells de xifres hexadecimals, o apega un tauler dibuixat amb * per a les mines i . per a les caselles segures.',
    chooseFile: 'Tria un fitxer',
    pasted: 'O apega’l ací',
    mode: 'Mode',
    play: 'Juga',
    edit: 'Obri en l’editor',
  },
});
