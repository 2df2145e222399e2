import type { Rulebook } from '../stage/rulebook.ts';

const RULEBOOKS = import.meta.glob<Rulebook>('./*/rulebook.ts', { import: 'rulebook' });

/** A game's numbered rules, fetched when they are asked for, and then those of all games. */
export async function loadRulebook(gameId: string): Promise<Rulebook> {
  return { ...(await RULEBOOKS[`./${gameId}/rulebook.ts`]?.()), ...COMMON };
}

/** Those that a tester needs. */
const COMMON: Rulebook = {
  A1: {
    en: {
      title: 'Levels and endings',
      lines: [
        '† A game is being played, has a level cleared, is won (its last level is done) or is lost, with a cause.',
        '† Time counts only in play, and never goes back to zero.',
        '† Score and lives carry over from level to level.',
        '† A score stops at 10¹⁵.',
        '† Block Puzzle and Zapador are one level. So is a custom board, but in Lumbricina, where it is every level’s layout.',
        '† Finishing a level beats being caught at the same instant.',
      ],
    },
    es: {
      title: 'Niveles y finales',
      lines: [
        '† Una partida está en juego, tiene un nivel superado, está ganada (se ha hecho el último nivel) o está perdida, con una causa.',
        '† El tiempo solo cuenta mientras se juega, y nunca vuelve a cero.',
        '† Los puntos y las vidas se conservan de un nivel a otro.',
        '† Los puntos no pasan de 10¹⁵.',
        '† Block Puzzle y Zapador tienen un solo nivel. Un tablero propio también, salvo en Lumbricina, donde es el trazado de todos los niveles.',
        '† Si terminas un nivel y te atrapan en el mismo instante, cuenta el nivel.',
      ],
    },
    ca: {
      title: 'Nivells i finals',
      lines: [
        '† Una partida està en joc, té un nivell superat, està guanyada (s’ha fet l’últim nivell) o està perduda, amb una causa.',
        '† El temps només compta mentres es juga, i mai torna a zero.',
        '† Els punts i les vides es conserven d’un nivell a l’altre.',
        '† Els punts no passen de 10¹⁵.',
        '† Block Puzzle i Zapador tenen un sol nivell. Un tauler propi també, excepte en Lumbricina, on és el traçat de tots els nivells.',
        '† Si acabes un nivell i t’agafen en el mateix instant, compta el nivell.',
      ],
    },
  },
  A2: {
    en: {
      title: 'High scores',
      lines: [
        'There are five high scores, highest first.',
        'They are still there when the game is opened again.',
        'On equal points the later player is kept.',
        '† He takes the earlier one’s row.',
        'The name is asked after the game, in a field of 30 characters with an OK button.',
        'Left empty, it is “Alguien”, in every language.',
        '† So is a name of only spaces, or no answer.',
        '† There is a table for each game, mode and difficulty, and for each option of a start screen. A test build has one table for all its games.',
        '† A score of 0 is not entered.',
      ],
    },
    es: {
      title: 'Récords',
      lines: [
        'Hay cinco récords, de mayor a menor.',
        'Siguen ahí al volver a abrir el juego.',
        'A igualdad de puntos se queda el jugador más reciente.',
        '† Ocupa la fila del anterior.',
        'El nombre se pide al acabar la partida, en un campo de 30 caracteres con un botón OK.',
        'Si se deja vacío, es «Alguien», en todos los idiomas.',
        '† También si solo tiene espacios, o si no se contesta.',
        '† Hay una tabla por juego, modo y dificultad, y por cada opción de la pantalla de inicio. Una versión de prueba tiene una sola tabla para todas sus partidas.',
        '† Una partida de 0 puntos no entra.',
      ],
    },
    ca: {
      title: 'Rècords',
      lines: [
        'Hi ha cinc rècords, de major a menor.',
        'Continuen allí en tornar a obrir el joc.',
        'A igualtat de punts es queda el jugador més recent.',
        '† Ocupa la fila de l’anterior.',
        'El nom es demana en acabar la partida, en un camp de 30 caràcters amb un botó OK.',
        'Si es deixa buit, és «Alguien», en tots els idiomes.',
        '† També si només té espais, o si no es contesta.',
        '† Hi ha una taula per joc, mode i dificultat, i per cada opció de la pantalla d’inici. Una versió de prova té una sola taula per a totes les partides.',
        '† Una partida de 0 punts no entra.',
      ],
    },
  },
  A4: {
    en: {
      title: 'Walking in a maze',
      lines: [
        '† Walkers glide from tile to tile, and stand on the tile nearest their centre.',
        '† The player and an enemy meet when their centres come within 0.6 of a tile, across a tunnel too, so they cannot swap places.',
        '† Enemies pass through each other.',
        '† One that roams picks at random at each junction, and turns back only where it must.',
      ],
    },
    es: {
      title: 'Andar por un laberinto',
      lines: [
        '† Los personajes se deslizan de recuadro en recuadro, y están en el más cercano a su centro.',
        '† El jugador y un enemigo se encuentran cuando sus centros quedan a 0,6 recuadros o menos, también a través de un túnel, así que no pueden cruzarse.',
        '† Los enemigos se atraviesan entre sí.',
        '† El que vaga elige al azar en cada cruce, y solo da media vuelta si no tiene otro camino.',
      ],
    },
    ca: {
      title: 'Caminar per un laberint',
      lines: [
        '† Els personatges llisquen de casella en casella, i estan en la més pròxima al seu centre.',
        '† El jugador i un enemic es troben quan els seus centres queden a 0,6 caselles o menys, també a través d’un túnel, així que no poden creuar-se.',
        '† Els enemics es travessen entre ells.',
        '† El que vaga tria a l’atzar en cada encreuament, i només fa mitja volta si no té cap altre camí.',
      ],
    },
  },
  A6: {
    en: {
      title: 'Undo and redo',
      lines: [
        '† Undo and redo exist in Block Puzzle, Almacenero and the Calm mode of Burbujas.',
        '† They restore the board, the score, the counters and what chance deals next, but never a clock.',
        '† They work from a lost game, but not from a finished level or back into the level before.',
      ],
    },
    es: {
      title: 'Deshacer y rehacer',
      lines: [
        '† Se puede deshacer y rehacer en Block Puzzle, Almacenero y el modo Calma de Burbujas.',
        '† Restauran el tablero, los puntos, los contadores y lo que el azar dará después, pero nunca un reloj.',
        '† Funcionan desde una partida perdida, pero no desde un nivel terminado ni hacia el nivel anterior.',
      ],
    },
    ca: {
      title: 'Desfer i refer',
      lines: [
        '† Es pot desfer i refer en Block Puzzle, Almacenero i el mode Calma de Burbujas.',
        '† Restauren el tauler, els punts, els comptadors i el que l’atzar donarà després, però mai un rellotge.',
        '† Funcionen des d’una partida perduda, però no des d’un nivell acabat ni cap al nivell anterior.',
      ],
    },
  },
};
