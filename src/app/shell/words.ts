import type { Setup } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import type { View } from '../../stage/view.ts';
import { dictionary, language } from '../../stage/words.ts';

export function nameOfLevel(view: View, mode: string, level: number): string {
  return view.levelName?.(mode, level) ?? words().levelNumber(level);
}

export function nameOfDay(day: string): string {
  const format = { dateStyle: 'long', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString(language.value, format);
}

/** What tells one set-up of a game from the others: "Original · Easy · 12×12". */
export function nameOfSetup(view: View, setup: Setup): string {
  if (setup.daily !== undefined) return `${words().daily} · ${nameOfDay(setup.daily)}`;
  const { mode, level } = setup;
  const variant = view.variantName?.(setup);
  const isChosen = modesOf(view.game)[mode]?.progression === 'difficulty' || level > 1;
  const parts = [
    view.words().modes[mode]?.name,
    variant ?? (isChosen && nameOfLevel(view, mode, level)),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The words that several screens use. A screen's own are beside it. */
export const words = dictionary({
  en: {
    home: 'All games',
    play: 'Play',
    continue: 'Continue',
    instructions: 'Instructions',
    highScores: 'High scores',
    history: 'History',
    settings: 'Settings',
    tools: 'Tools',
    daily: 'Daily challenge',
    toStart: 'Back to start',
    close: 'Close',
    mode: 'Mode',
    level: 'Level',
    levelNumber: (level: number) => `Level ${level}`,
    score: 'Score',
    sound: 'Sound',
    adventure: 'Adventure',
    stars: 'Stars',
    together: 'Play together',
    rooms: 'Play across devices',
    classroom: 'Classroom',
    assisted: 'Assisted',
    cannotSave: 'This device will not keep your games. You can play, but nothing is saved.',
    damaged: 'Some saved data could not be read. It has been set aside, not deleted.',
    newer: 'Some saved data is from a newer Recuadro. It has been set aside, not deleted.',
    updateReady: 'A new version is ready.',
    update: 'Update',
    crashed: 'Something went wrong',
    crashedAbout: 'Your game is saved. Reloading should bring it back.',
    reload: 'Reload',
    cannotOpen: 'This cannot be opened',
    notFound: 'There is no such screen.',
  },
  es: {
    home: 'Todos los juegos',
    play: 'Jugar',
    continue: 'Continuar',
    instructions: 'Instrucciones',
    highScores: 'Récords',
    history: 'Historial',
    settings: 'Ajustes',
    tools: 'Herramientas',
    daily: 'Reto del día',
    toStart: 'Volver al inicio',
    close: 'Cerrar',
    mode: 'Modo',
    level: 'Nivel',
    levelNumber: (level) => `Nivel ${level}`,
    score: 'Puntos',
    sound: 'Sonido',
    adventure: 'Aventura',
    stars: 'Estrellas',
    together: 'Jugar juntos',
    rooms: 'Jugar con varios dispositivos',
    classroom: 'Aula',
    assisted: 'Con ayuda',
    cannotSave: 'Este dispositivo no deja guardar. Puedes jugar, pero no se guardará nada.',
    damaged: 'No se han podido leer unos datos guardados. Quedan apartados, sin borrar.',
    newer: 'Hay datos guardados de un Recuadro más nuevo. Quedan apartados, sin borrar.',
    updateReady: 'Hay una versión nueva.',
    update: 'Actualizar',
    crashed: 'Algo ha fallado',
    crashedAbout: 'Tu partida está guardada. Al recargar debería volver.',
    reload: 'Recargar',
    cannotOpen: 'No se puede abrir',
    notFound: 'Esta pantalla no existe.',
  },
  ca: {
    home: 'Tots els jocs',
    play: 'Juga',
    continue: 'Continua',
    instructions: 'Instruccions',
    highScores: 'Rècords',
    history: 'Historial',
    settings: 'Configuració',
    tools: 'Ferramentes',
    daily: 'Repte del dia',
    toStart: 'Torna a l’inici',
    close: 'Tanca',
    mode: 'Mode',
    level: 'Nivell',
    levelNumber: (level) => `Nivell ${level}`,
    score: 'Punts',
    sound: 'So',
    adventure: 'Aventura',
    stars: 'Estreles',
    together: 'Jugar junts',
    rooms: 'Jugar amb diversos dispositius',
    classroom: 'Aula',
    assisted: 'Amb ajuda',
    cannotSave: 'Este dispositiu no deixa guardar. Pots jugar, però no es guardarà res.',
    damaged: 'No s’han pogut llegir unes dades guardades. Queden apartades, sense esborrar.',
    newer: 'Hi ha dades guardades d’un Recuadro més nou. Queden apartades, sense esborrar.',
    updateReady: 'Hi ha una versió nova.',
    update: 'Actualitza',
    crashed: 'Alguna cosa ha fallat',
    crashedAbout: 'La teua partida està guardada. En recarregar hauria de tornar.',
    reload: 'Recarrega',
    cannotOpen: 'No es pot obrir',
    notFound: 'Esta pantalla no existix.',
  },
});
