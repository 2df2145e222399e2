import { RecuadroError, type ErrorCode, type ErrorFacts } from '../../engine/errors.ts';
import { dictionary, number } from '../../stage/words.ts';
import { NotStoredError } from './on-request.ts';

type Facts = Required<Pick<ErrorFacts, 'subject' | 'limit'>>;

interface ErrorWords {
  readonly codes: Readonly<Record<ErrorCode, (facts: Facts) => string>>;
  line(line: number): string;
  place(line: number, column: number): string;
  readonly unknown: string;
}

const megabytes = (bytes: number): string => `${number(bytes / 1024 / 1024)} MB`;

const words = dictionary<ErrorWords>({
  en: {
    codes: {
      'unknown-game': ({ subject }) => `There is no game called “${subject}”.`,
      'unknown-option': ({ subject }) => `This game has no option “${subject}”.`,
      'invalid-option': ({ subject }) => `The option “${subject}” cannot have that value.`,
      'conflicting-options': ({ subject }) =>
        `The option “${subject}” does not go with the others.`,
      'invalid-ticks': () => 'Time must be a whole number of ticks.',
      'board-empty': () => 'The board is empty.',
      'board-too-large': ({ limit }) => `A board is at most ${limit} by ${limit} tiles.`,
      'board-ragged': () => 'Every row must be as long as the first.',
      'board-unknown-symbol': ({ subject }) => `“${subject}” means nothing on this board.`,
      'board-missing-symbol': ({ subject }) => `The board needs a “${subject}”.`,
      'board-repeated-symbol': ({ subject }) => `There is one “${subject}” too many.`,
      'board-misplaced-symbol': ({ subject }) => `“${subject}” cannot go there.`,
      'board-unbalanced': () => 'There must be as many boxes as destinations.',
      'invalid-action': ({ subject }) => `“${subject}” is not an action.`,
      'refused-action': ({ subject }) =>
        `The rules refuse “${subject}”: the game has been altered.`,
      'replay-malformed': () => 'This is not a whole replay: it is cut short or has been altered.',
      'replay-too-long': () =>
        'The replay is too long: the limits are 6 hours, 200,000 actions and 5 MB.',
      cancelled: () => 'It was cancelled, and nothing has changed.',
      'replay-mismatch': () => 'The replay does not end as it says: it has been altered.',
      'link-cut-short': () => 'The link is cut short. Copy the whole of it, or ask for a file.',
      'link-altered': () => 'The link has been altered.',
      'link-too-large': () => 'This is too large for a link.',
      'newer-version': () => 'This comes from a newer Recuadro. Update to open it.',
      'file-too-large': ({ limit }) => `The file is too large: the limit is ${megabytes(limit)}.`,
      'too-many-levels': ({ limit }) => `A file holds at most ${number(limit)} levels.`,
      'invalid-file': () => 'The file is of another kind, is cut short or has been altered.',
    },
    line: (line) => `Line ${line}:`,
    place: (line, column) => `Line ${line}, column ${column}:`,
    unknown: 'Something went wrong.',
  },
  es: {
    codes: {
      'unknown-game': ({ subject }) => `No hay ningún juego llamado «${subject}».`,
      'unknown-option': ({ subject }) => `Este juego no tiene la opción «${subject}».`,
      'invalid-option': ({ subject }) => `La opción «${subject}» no admite ese valor.`,
      'conflicting-options': ({ subject }) => `La opción «${subject}» no casa con las demás.`,
      'invalid-ticks': () => 'El tiempo debe ser un número entero de tics.',
      'board-empty': () => 'El tablero está vacío.',
      'board-too-large': ({ limit }) =>
        `Un tablero mide como mucho ${limit} por ${limit} recuadros.`,
      'board-ragged': () => 'Todas las filas deben ser tan largas como la primera.',
      'board-unknown-symbol': ({ subject }) => `«${subject}» no significa nada en este tablero.`,
      'board-missing-symbol': ({ subject }) => `Al tablero le falta un «${subject}».`,
      'board-repeated-symbol': ({ subject }) => `Sobra un «${subject}».`,
      'board-misplaced-symbol': ({ subject }) => `«${subject}» no puede ir ahí.`,
      'board-unbalanced': () => 'Debe haber tantas cajas como destinos.',
      'invalid-action': ({ subject }) => `«${subject}» no es una acción.`,
      'refused-action': ({ subject }) =>
        `Las reglas no permiten «${subject}»: la partida se ha alterado.`,
      'replay-malformed': () => 'No es una repetición completa: está cortada o se ha alterado.',
      'replay-too-long': () =>
        'La repetición es demasiado larga: los límites son 6 horas, 200.000 acciones y 5 MB.',
      cancelled: () => 'Se ha cancelado, y no ha cambiado nada.',
      'replay-mismatch': () => 'La repetición no acaba como dice: se ha alterado.',
      'link-cut-short': () => 'El enlace está cortado. Cópialo entero o pide un archivo.',
      'link-altered': () => 'El enlace se ha alterado.',
      'link-too-large': () => 'Esto es demasiado grande para un enlace.',
      'newer-version': () => 'Esto viene de un Recuadro más nuevo. Actualiza para abrirlo.',
      'file-too-large': ({ limit }) =>
        `El archivo es demasiado grande: el límite es de ${megabytes(limit)}.`,
      'too-many-levels': ({ limit }) => `Un archivo puede tener hasta ${number(limit)} niveles.`,
      'invalid-file': () => 'El archivo es de otro tipo, está cortado o se ha alterado.',
    },
    line: (line) => `Línea ${line}:`,
    place: (line, column) => `Línea ${line}, columna ${column}:`,
    unknown: 'Algo ha fallado.',
  },
  ca: {
    codes: {
      'unknown-game': ({ subject }) => `No hi ha cap joc que es diga «${subject}».`,
      'unknown-option': ({ subject }) => `Este joc no té l’opció «${subject}».`,
      'invalid-option': ({ subject }) => `L’opció «${subject}» no admet eixe valor.`,
      'conflicting-options': ({ subject }) => `L’opció «${subject}» no lliga amb les altres.`,
      'invalid-ticks': () => 'El temps ha de ser un nombre enter de tics.',
      'board-empty': () => 'El tauler està buit.',
      'board-too-large': ({ limit }) => `Un tauler fa com a màxim ${limit} per ${limit} caselles.`,
      'board-ragged': () => 'Totes les files han de ser tan llargues com la primera.',
      'board-unknown-symbol': ({ subject }) => `«${subject}» no vol dir res en este tauler.`,
      'board-missing-symbol': ({ subject }) => `Al tauler li falta un «${subject}».`,
      'board-repeated-symbol': ({ subject }) => `Sobra un «${subject}».`,
      'board-misplaced-symbol': ({ subject }) => `«${subject}» no pot anar ací.`,
      'board-unbalanced': () => 'Hi ha d’haver tantes caixes com destinacions.',
      'invalid-action': ({ subject }) => `«${subject}» no és una acció.`,
      'refused-action': ({ subject }) =>
        `Les regles no permeten «${subject}»: la partida s’ha alterat.`,
      'replay-malformed': () => 'No és una repetició completa: està tallada o s’ha alterat.',
      'replay-too-long': () =>
        'La repetició és massa llarga: els límits són 6 hores, 200.000 accions i 5 MB.',
      cancelled: () => 'S’ha cancel·lat, i no ha canviat res.',
      'replay-mismatch': () => 'La repetició no acaba com diu: s’ha alterat.',
      'link-cut-short': () => 'L’enllaç està tallat. Copia’l sencer o demana un fitxer.',
      'link-altered': () => 'L’enllaç s’ha alterat.',
      'link-too-large': () => 'Açò és massa gran per a un enllaç.',
      'newer-version': () => 'Açò ve d’un Recuadro més nou. Actualitza per a obrir-ho.',
      'file-too-large': ({ limit }) =>
        `El fitxer és massa gran: el límit és de ${megabytes(limit)}.`,
      'too-many-levels': ({ limit }) => `Un fitxer pot tindre fins a ${number(limit)} nivells.`,
      'invalid-file': () => 'El fitxer és d’un altre tipus, està tallat o s’ha alterat.',
    },
    line: (line) => `Línia ${line}:`,
    place: (line, column) => `Línia ${line}, columna ${column}:`,
    unknown: 'Alguna cosa ha fallat.',
  },
});

const buildWords = dictionary({
  en: {
    mistyped:
      'The code of this test build is mistyped, cut short or for another game. Copy your teacher’s link again, whole.',
    newer:
      'This test build comes from a newer Recuadro. Reload the page and accept the update, or tell your teacher.',
  },
  es: {
    mistyped:
      'El código de esta versión de prueba está mal escrito, cortado o es de otro juego. Vuelve a copiar entero el enlace de tu docente.',
    newer:
      'Esta versión de prueba viene de un Recuadro más nuevo. Recarga la página y acepta la actualización, o avisa a tu docente.',
  },
  ca: {
    mistyped:
      'El codi d’esta versió de prova està mal escrit, tallat o és d’un altre joc. Torna a copiar sencer l’enllaç del teu docent.',
    newer:
      'Esta versió de prova ve d’un Recuadro més nou. Recarrega la pàgina i accepta l’actualització, o avisa el teu docent.',
  },
});

/** An older build cannot fetch them from a host that has moved on, so the update is named too. */
const notStored = dictionary({
  en: 'The classroom, its numbered rules and the bot editor are not stored on this device yet. Connect and reload, and take the update if one is offered: from then on they work offline.',
  es: 'El aula, sus reglas numeradas y el editor de bots aún no están guardados en este dispositivo. Conéctate, recarga y acepta la actualización si la hay: desde entonces funcionarán sin conexión.',
  ca: 'L’aula, les seues regles numerades i l’editor de bots encara no estan guardats en este dispositiu. Connecta’t, recarrega i accepta l’actualització si n’hi ha: des d’eixe moment funcionaran sense connexió.',
});

const LONGEST_SUBJECT = 40;

/** Any error, as a sentence in the player's language. */
export function describeError(error: unknown): string {
  if (error instanceof NotStoredError) return notStored();
  if (!(error instanceof RecuadroError)) return words().unknown;
  const { subject = '', limit = 0, line, column } = error.facts;
  if (subject === 'build' && error.code === 'invalid-option') return buildWords().mistyped;
  if (subject === 'build' && error.code === 'newer-version') return buildWords().newer;
  const sentence = words().codes[error.code]({ subject: subject.slice(0, LONGEST_SUBJECT), limit });
  if (line === undefined) return sentence;
  return `${column === undefined ? words().line(line) : words().place(line, column)} ${sentence}`;
}
