import type { Problem } from '../../../games/almacenero/tools/files/types.ts';
import { count, dictionary, number } from '../../../stage/words.ts';

interface Facts {
  readonly subject: string;
  readonly limit: number;
  readonly move: number;
  readonly boxes: number;
  readonly destinations: number;
}

interface ProblemWords {
  readonly faults: Readonly<Record<Problem['code'], (facts: Facts) => string>>;
  readonly line: (line: number) => string;
  readonly added: (levels: number) => string;
  readonly more: (problems: number) => string;
  readonly alreadyThere: string;
  readonly nothingAdded: string;
  readonly titlesMayBeWrong: string;
  readonly notText: string;
  readonly unpacked: string;
  readonly unreadable: string;
}

export const problemWords = dictionary<ProblemWords>({
  en: {
    faults: {
      'no-levels': () => 'No Sokoban level was found.',
      'bad-xml': () => 'The XML is cut short or malformed.',
      'bad-run-length': () => 'A count or a bracket belongs to nothing. The level is left out.',
      'no-porter': () => 'The level has no porter, and is left out.',
      'many-porters': () => 'The level has more than one porter, and is left out.',
      'no-boxes': () => 'The level has no crates, and is left out.',
      'unknown-symbol': ({ subject }) =>
        `“${subject}” means nothing on a board. The level is left out.`,
      'other-alphabet': ({ subject }) =>
        `This is written in another alphabet (${subject}), which cannot be read.`,
      'other-game': ({ subject }) =>
        `This level is for another game (${subject}), and is left out.`,
      unbalanced: ({ boxes, destinations }) =>
        `The level has ${count(boxes, 'crate', 'crates')} and ${count(destinations, 'destination', 'destinations')}, and is left out.`,
      'board-too-large': ({ limit }) =>
        `The level is larger than ${limit} by ${limit}, and is left out.`,
      'open-border': () => 'The level’s wall is open. It is kept, but may be cut short.',
      'bad-moves': () => 'A list of moves cannot be read. Its level is kept.',
      'blocked-move': ({ move }) =>
        `Move ${number(move)} of a solution cannot be made. Its level is kept.`,
      'too-many-moves': ({ limit }) =>
        `A list has more than ${count(limit, 'move', 'moves')}. Its level is kept.`,
    },
    line: (line) => `Line ${line}:`,
    added: (levels) => `${count(levels, 'level', 'levels')} added.`,
    more: (problems) => `Show more problems (${number(problems)})`,
    alreadyThere: 'You already have these levels. Any new solutions were added.',
    nothingAdded: 'Nothing was added.',
    titlesMayBeWrong:
      'The file is not in UTF-8, so its titles and authors may be wrong. If they are, save it as UTF-8 and open it again.',
    notText: 'It is not a text file.',
    unpacked: 'Unpacked, its levels and moves are too large.',
    unreadable: 'It could not be read.',
  },
  es: {
    faults: {
      'no-levels': () => 'No se ha encontrado ningún nivel de Sokoban.',
      'bad-xml': () => 'El XML está cortado o mal formado.',
      'bad-run-length': () => 'Hay un número o un paréntesis suelto. El nivel se descarta.',
      'no-porter': () => 'El nivel no tiene almacenero, y se descarta.',
      'many-porters': () => 'El nivel tiene más de un almacenero, y se descarta.',
      'no-boxes': () => 'El nivel no tiene cajas, y se descarta.',
      'unknown-symbol': ({ subject }) =>
        `«${subject}» no significa nada en un tablero. El nivel se descarta.`,
      'other-alphabet': ({ subject }) =>
        `Está escrito en otro alfabeto (${subject}), que no se puede leer.`,
      'other-game': ({ subject }) => `El nivel es de otro juego (${subject}), y se descarta.`,
      unbalanced: ({ boxes, destinations }) =>
        `El nivel tiene ${count(boxes, 'caja', 'cajas')} y ${count(destinations, 'destino', 'destinos')}, y se descarta.`,
      'board-too-large': ({ limit }) =>
        `El nivel mide más de ${limit} por ${limit}, y se descarta.`,
      'open-border': () => 'La pared del nivel está abierta. Se guarda, pero puede estar cortado.',
      'bad-moves': () => 'No se puede leer una lista de movimientos. Su nivel se guarda.',
      'blocked-move': ({ move }) =>
        `El movimiento ${number(move)} de una solución no se puede hacer. Su nivel se guarda.`,
      'too-many-moves': ({ limit }) =>
        `Una lista tiene más de ${count(limit, 'movimiento', 'movimientos')}. Su nivel se guarda.`,
    },
    line: (line) => `Línea ${line}:`,
    added: (levels) => `${count(levels, 'nivel añadido', 'niveles añadidos')}.`,
    more: (problems) => `Ver más problemas (${number(problems)})`,
    alreadyThere: 'Ya tenías estos niveles. Si traían soluciones nuevas, se han añadido.',
    nothingAdded: 'No se ha añadido nada.',
    titlesMayBeWrong:
      'El archivo no está en UTF-8, así que los títulos y los autores pueden verse mal. Si es así, guárdalo como UTF-8 y vuelve a abrirlo.',
    notText: 'No es un archivo de texto.',
    unpacked: 'Al descomprimirlos, sus niveles y movimientos ocupan demasiado.',
    unreadable: 'No se ha podido leer.',
  },
  ca: {
    faults: {
      'no-levels': () => 'No s’ha trobat cap nivell de Sokoban.',
      'bad-xml': () => 'L’XML està tallat o mal format.',
      'bad-run-length': () => 'Hi ha un número o un parèntesi solt. El nivell es descarta.',
      'no-porter': () => 'El nivell no té magatzemer, i es descarta.',
      'many-porters': () => 'El nivell té més d’un magatzemer, i es descarta.',
      'no-boxes': () => 'El nivell no té caixes, i es descarta.',
      'unknown-symbol': ({ subject }) =>
        `«${subject}» no vol dir res en un tauler. El nivell es descarta.`,
      'other-alphabet': ({ subject }) =>
        `Està escrit en un altre alfabet (${subject}), que no es pot llegir.`,
      'other-game': ({ subject }) => `El nivell és d’un altre joc (${subject}), i es descarta.`,
      unbalanced: ({ boxes, destinations }) =>
        `El nivell té ${count(boxes, 'caixa', 'caixes')} i ${count(destinations, 'destinació', 'destinacions')}, i es descarta.`,
      'board-too-large': ({ limit }) => `El nivell fa més de ${limit} per ${limit}, i es descarta.`,
      'open-border': () => 'La paret del nivell està oberta. Es guarda, però pot estar tallat.',
      'bad-moves': () => 'No es pot llegir una llista de moviments. El seu nivell es guarda.',
      'blocked-move': ({ move }) =>
        `El moviment ${number(move)} d’una solució no es pot fer. El seu nivell es guarda.`,
      'too-many-moves': ({ limit }) =>
        `Una llista té més de ${count(limit, 'moviment', 'moviments')}. El seu nivell es guarda.`,
    },
    line: (line) => `Línia ${line}:`,
    added: (levels) => `${count(levels, 'nivell afegit', 'nivells afegits')}.`,
    more: (problems) => `Mostra més problemes (${number(problems)})`,
    alreadyThere: 'Ja tenies estos nivells. Si portaven solucions noves, s’han afegit.',
    nothingAdded: 'No s’ha afegit res.',
    titlesMayBeWrong:
      'El fitxer no està en UTF-8, així que els títols i els autors poden vore’s malament. Si és així, guarda’l com a UTF-8 i torna a obrir-lo.',
    notText: 'No és un fitxer de text.',
    unpacked: 'En descomprimir-los, els nivells i els moviments ocupen massa.',
    unreadable: 'No s’ha pogut llegir.',
  },
});

const NO_FACTS: Facts = { subject: '', limit: 0, move: 0, boxes: 0, destinations: 0 };

export function describeProblem(problem: Problem): string {
  const { faults, line } = problemWords();
  const sentence = faults[problem.code]({ ...NO_FACTS, ...problem });
  return problem.code === 'no-levels' ? sentence : `${line(problem.line)} ${sentence}`;
}
