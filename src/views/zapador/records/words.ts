import { RecuadroError } from '../../../engine/errors.ts';
import { settleOptions } from '../../../engine/run/setup.ts';
import { zapador } from '../../../games/zapador/index.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import type { PastRun } from '../../../stage/view.ts';
import { count, dictionary } from '../../../stage/words.ts';
import { variantName } from '../words/options.ts';
import { words } from '../words/play.ts';

export const recordWords = dictionary({
  en: {
    none: 'Finish a game without help, and its figures will be here.',
    noneOfKind: 'You have finished no such game at this level.',
    about:
      'Games with help, daily challenges, opened boards and classic boards of your own size do not count.',
    uncounted: (wins: number) =>
      `Efficiency leaves out ${count(wins, 'win', 'wins')} whose clicks were not counted.`,
    level: 'Level',
    games: 'Games',
    styles: { all: 'All', flags: 'With pennants', none: 'Without (NF)' },
    best: 'Best',
    mean: 'Mean',
    winRate: 'Win rate',
    streak: 'Streak',
    longestStreak: 'Longest streak',
    plot: (wins: number) => `Times of your last ${wins} wins. The large dots were records.`,
    fastest: 'Fastest wins',
    date: 'Date',
    saveCsv: 'Save all games (.csv)',
    daily: 'Daily challenge',
    ownBoard: 'Opened board',
    csv: {
      won: 'Won',
      counts: 'In the records',
      assisted: 'With help',
      flags: 'With pennants',
      seconds: 'Time (s)',
      bbbv: 'Board 3BV',
      speed: 'Speed (3BV/s)',
      effective: 'effective',
      wasted: 'wasted',
      inputs: { mouse: 'Mouse', touch: 'Touch', keyboard: 'Keyboard', gamepad: 'Gamepad' },
    },
  },
  es: {
    none: 'Termina una partida sin ayuda y sus cifras aparecerán aquí.',
    noneOfKind: 'No has terminado ninguna partida así en este nivel.',
    about:
      'No cuentan las partidas con ayuda, los retos del día, los tableros importados ni los clásicos a medida.',
    uncounted: (wins) =>
      `La eficiencia deja fuera ${count(wins, 'victoria', 'victorias')} sin recuento de clics.`,
    level: 'Nivel',
    games: 'Partidas',
    styles: { all: 'Todas', flags: 'Con banderines', none: 'Sin ellos (NF)' },
    best: 'Mejor',
    mean: 'Media',
    winRate: 'Victorias',
    streak: 'Racha',
    longestStreak: 'Mejor racha',
    plot: (wins) => `Tiempos de tus últimas ${wins} victorias. Los puntos grandes fueron récords.`,
    fastest: 'Victorias más rápidas',
    date: 'Fecha',
    saveCsv: 'Guardar todas las partidas (.csv)',
    daily: 'Reto del día',
    ownBoard: 'Tablero importado',
    csv: {
      won: 'Ganada',
      counts: 'Cuenta para los récords',
      assisted: 'Con ayuda',
      flags: 'Con banderines',
      seconds: 'Tiempo (s)',
      bbbv: 'Tablero (3BV)',
      speed: 'Velocidad (3BV/s)',
      effective: 'útiles',
      wasted: 'sin efecto',
      inputs: { mouse: 'Ratón', touch: 'Táctil', keyboard: 'Teclado', gamepad: 'Mando' },
    },
  },
  ca: {
    none: 'Acaba una partida sense ajuda i les seues xifres apareixeran ací.',
    noneOfKind: 'No has acabat cap partida així en este nivell.',
    about:
      'No compten les partides amb ajuda, els reptes del dia, els taulers importats ni els clàssics a mida.',
    uncounted: (wins) =>
      `L’eficiència deixa fora ${count(wins, 'victòria', 'victòries')} sense recompte de clics.`,
    level: 'Nivell',
    games: 'Partides',
    styles: { all: 'Totes', flags: 'Amb banderins', none: 'Sense (NF)' },
    best: 'Millor',
    mean: 'Mitjana',
    winRate: 'Victòries',
    streak: 'Ratxa',
    longestStreak: 'Millor ratxa',
    plot: (wins) =>
      `Temps de les teues últimes ${wins} victòries. Els punts grans van ser rècords.`,
    fastest: 'Victòries més ràpides',
    date: 'Data',
    saveCsv: 'Guarda totes les partides (.csv)',
    daily: 'Repte del dia',
    ownBoard: 'Tauler importat',
    csv: {
      won: 'Guanyada',
      counts: 'Compta per als rècords',
      assisted: 'Amb ajuda',
      flags: 'Amb banderins',
      seconds: 'Temps (s)',
      bbbv: 'Tauler (3BV)',
      speed: 'Velocitat (3BV/s)',
      effective: 'útils',
      wasted: 'sense efecte',
      inputs: { mouse: 'Ratolí', touch: 'Tàctil', keyboard: 'Teclat', gamepad: 'Comandament' },
    },
  },
});

export function nameOfLevel({ options, hasBoard, table }: PastRun<Zapador>): string {
  if (options.daily !== undefined) return recordWords().daily;
  try {
    const setup = settleOptions(zapador, options);
    const board = hasBoard ? recordWords().ownBoard : variantName(setup);
    return `${words().modes[setup.mode].name} · ${board}`;
  } catch (error) {
    // A game imported from a newer version may have options that this one lacks.
    if (error instanceof RecuadroError) return table ?? '';
    throw error;
  }
}
