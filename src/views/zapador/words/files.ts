import { RecuadroError } from '../../../engine/errors.ts';
import type { MbfFault } from '../../../games/zapador/tools/mbf.ts';
import type { RawvfFault } from '../../../games/zapador/tools/rawvf.ts';
import { dictionary } from '../../../stage/words.ts';

type Fault = MbfFault | RawvfFault;

const words = dictionary<Record<Fault, (place: string, subject: string) => string>>({
  en: {
    'cut-short': () => 'The file is cut short: it has fewer mines than it says.',
    'too-long': () => 'The file is longer than its count of mines says, so it is no MBF board.',
    'mine-outside': (place) => `The mine at ${place} is off the board.`,
    'mine-repeated': (place) => `The mine at ${place} is given twice.`,
    'not-hex': (place) => `The text at ${place} is not a pair of hex digits.`,
    'other-format': () =>
      'This format cannot be read. Use a RAWVF or MBF file, MBF as hex pairs, or rows of “*” for mines and “.” or “0” for safe tiles.',
    'no-board': () => 'This RAWVF file has no line “Board:” with the mines under it.',
    'other-board': (_, stated) =>
      `The file says “${stated}”, and its board differs. It may be cut short.`,
  },
  es: {
    'cut-short': () => 'El archivo está cortado: tiene menos minas de las que dice.',
    'too-long': () => 'El archivo es más largo de lo que indican sus minas: no es un tablero MBF.',
    'mine-outside': (place) => `La mina de ${place} queda fuera del tablero.`,
    'mine-repeated': (place) => `La mina de ${place} aparece dos veces.`,
    'not-hex': (place) => `El texto de ${place} no es un par de cifras hexadecimales.`,
    'other-format': () =>
      'Este formato no se puede leer. Usa un archivo RAWVF o MBF, un MBF en pares hexadecimales, o filas con «*» para las minas y «.» o «0» para los recuadros seguros.',
    'no-board': () => 'Este archivo RAWVF no tiene la línea «Board:» con las minas debajo.',
    'other-board': (_, stated) =>
      `El archivo dice «${stated}» y su tablero no coincide. Puede que esté cortado.`,
  },
  ca: {
    'cut-short': () => 'El fitxer està tallat: té menys mines de les que diu.',
    'too-long': () =>
      'El fitxer és més llarg del que indiquen les seues mines: no és un tauler MBF.',
    'mine-outside': (place) => `La mina de ${place} queda fora del tauler.`,
    'mine-repeated': (place) => `La mina de ${place} apareix dos vegades.`,
    'not-hex': (place) => `El text de ${place} no és un parell de xifres hexadecimals.`,
    'other-format': () =>
      'Este format no es pot llegir. Usa un fitxer RAWVF o MBF, un MBF en parells hexadecimals, o files amb «*» per a les mines i «.» o «0» per a les caselles segures.',
    'no-board': () => 'Este fitxer RAWVF no té la línia «Board:» amb les mines davall.',
    'other-board': (_, stated) =>
      `El fitxer diu «${stated}» i el seu tauler no coincidix. Potser està tallat.`,
  },
});

/** What is wrong with an MBF or RAWVF file; nothing for any other error. */
export function describeFileError(error: unknown): string | undefined {
  if (!(error instanceof RecuadroError) || error.code !== 'invalid-file') return undefined;
  const { reason, x, y, line, column, subject } = error.facts;
  const place = line === undefined ? `(${x}, ${y})` : `${line}:${column}`;
  return words()[reason as Fault](place, String(subject));
}
