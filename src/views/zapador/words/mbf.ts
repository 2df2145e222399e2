import { RecuadroError } from '../../../engine/errors.ts';
import type { MbfFault } from '../../../games/zapador/tools/mbf.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary<Record<MbfFault, (place: string) => string>>({
  en: {
    'cut-short': () => 'The file is cut short: it has fewer mines than it says.',
    'too-long': () => 'The file is longer than its count of mines says, so it is no MBF board.',
    'mine-outside': (place) => `The mine at ${place} is off the board.`,
    'mine-repeated': (place) => `The mine at ${place} is given twice.`,
    'not-hex': (place) => `The text at ${place} is not a pair of hex digits.`,
    'other-format': () =>
      'This format cannot be read. Use an MBF file, its bytes as hex pairs, or rows of “*” for mines and “.” for safe tiles.',
  },
  es: {
    'cut-short': () => 'El archivo está cortado: tiene menos minas de las que dice.',
    'too-long': () => 'El archivo es más largo de lo que indican sus minas: no es un tablero MBF.',
    'mine-outside': (place) => `La mina de ${place} queda fuera del tablero.`,
    'mine-repeated': (place) => `La mina de ${place} aparece dos veces.`,
    'not-hex': (place) => `El texto de ${place} no es un par de cifras hexadecimales.`,
    'other-format': () =>
      'Este formato no se puede leer. Usa un archivo MBF, sus bytes en pares hexadecimales, o filas con «*» para las minas y «.» para los recuadros seguros.',
  },
  ca: {
    'cut-short': () => 'El fitxer està tallat: té menys mines de les que diu.',
    'too-long': () =>
      'El fitxer és més llarg del que indiquen les seues mines: no és un tauler MBF.',
    'mine-outside': (place) => `La mina de ${place} queda fora del tauler.`,
    'mine-repeated': (place) => `La mina de ${place} apareix dos vegades.`,
    'not-hex': (place) => `El text de ${place} no és un parell de xifres hexadecimals.`,
    'other-format': () =>
      'Este format no es pot llegir. Usa un fitxer MBF, els seus bytes en parells hexadecimals, o files amb «*» per a les mines i «.» per a les caselles segures.',
  },
});

/** What is wrong with an MBF file; nothing for any other error. */
export function describeMbfError(error: unknown): string | undefined {
  if (!(error instanceof RecuadroError) || error.code !== 'invalid-file') return undefined;
  const { reason, x, y, line, column } = error.facts;
  return words()[reason as MbfFault](line === undefined ? `(${x}, ${y})` : `${line}:${column}`);
}
