import type { Fault } from '../../../engine/faults/fault.ts';
import { DY, OPPOSITE } from '../../../engine/board/grid.ts';
import { OBSTACLE } from '../rules/board.ts';
import type { Laws } from '../rules/laws.ts';
import type { Lumbricina, Pill } from '../rules/types.ts';
import { bedWith, EAT, pillAhead } from './beds.ts';

function changePill(pill: Pill, change: Partial<Laws['pills'][Pill]>) {
  return ({ pills }: Laws): Partial<Laws> => ({
    pills: { ...pills, [pill]: { ...pills[pill], ...change } },
  });
}

export const faults: readonly Fault<Lumbricina>[] = [
  {
    id: 'layouts-swapped',
    rule: 'L1',
    difficulty: 2,
    isLasting: true,
    title: {
      en: 'Layouts 2 and 3 are swapped',
      es: 'Los trazados 2 y 3 están intercambiados',
      ca: 'Els traçats 2 i 3 estan intercanviats',
    },
    laws: ({ levels }) => ({ levels: [levels[0]!, levels[2]!, levels[1]!, ...levels.slice(3)] }),
    witness: { options: { level: 2, seed: 1 }, script: 'wait 50' },
  },
  {
    id: 'no-fifth-layout',
    rule: 'L1',
    difficulty: 2,
    isLasting: true,
    title: {
      en: 'Layout 5 never comes: the first follows the fourth',
      es: 'El trazado 5 no sale nunca: tras el cuarto viene el primero',
      ca: 'El traçat 5 no ix mai: després del quart ve el primer',
    },
    laws: () => ({
      layoutFor(this: Laws, level) {
        return this.levels[(level - 1) % 4]!;
      },
    }),
    witness: { options: { level: 5, seed: 1 }, script: 'wait 50' },
  },
  {
    id: 'speed-kept',
    rule: 'L10',
    difficulty: 3,
    isLasting: true,
    title: {
      en: 'The speed is kept from one level to the next',
      es: 'La velocidad se conserva de un nivel al siguiente',
      ca: 'La velocitat es conserva d’un nivell al següent',
    },
    laws: () => ({ speedAfterLevel: (bed) => bed.speed }),
    witness: {
      options: bedWith({ 12: 'y', 14: 'r' }, '.'),
      script: 'control score 400; wait 390; next; wait 320',
    },
  },
  {
    id: 'red-does-not-grow',
    rule: 'L7',
    difficulty: 1,
    title: {
      en: 'The red pill does not make the worm grow',
      es: 'La pastilla roja no hace crecer a la lombriz',
      ca: 'La pastilla roja no fa créixer el cuc',
    },
    laws: changePill('red', { growth: 0 }),
    witness: { options: pillAhead('red'), script: EAT },
  },
  {
    id: 'gold-grows',
    rule: 'L7',
    difficulty: 2,
    title: {
      en: 'The gold pill makes the worm grow',
      es: 'La pastilla dorada hace crecer a la lombriz',
      ca: 'La pastilla daurada fa créixer el cuc',
    },
    laws: changePill('gold', { growth: 1 }),
    witness: { options: pillAhead('gold'), script: EAT },
  },
  {
    id: 'white-gives-points',
    rule: 'L7',
    difficulty: 2,
    title: {
      en: 'The white pill gives 100 points',
      es: 'La pastilla blanca da 100 puntos',
      ca: 'La pastilla blanca dona 100 punts',
    },
    laws: changePill('white', { points: 100 }),
    witness: { options: pillAhead('white'), script: EAT },
  },
  {
    id: 'green-swaps-up-and-down',
    rule: 'L7',
    difficulty: 1,
    title: {
      en: 'The green pill swaps up and down, not left and right',
      es: 'La pastilla verde invierte arriba y abajo, no izquierda y derecha',
      ca: 'La pastilla verda invertix amunt i avall, no esquerra i dreta',
    },
    laws: () => ({ inverted: (pressed) => (DY[pressed] === 0 ? pressed : OPPOSITE[pressed]) }),
    witness: { options: pillAhead('green'), script: `${EAT}; next; wait 317; move up; wait 17` },
  },
  {
    id: 'black-does-nothing',
    rule: 'L7',
    difficulty: 1,
    title: {
      en: 'The black pill does not end the game',
      es: 'La pastilla negra no termina la partida',
      ca: 'La pastilla negra no acaba la partida',
    },
    laws: () => ({ isDeadly: () => false }),
    witness: { options: pillAhead('black'), script: EAT },
  },
  {
    id: 'orange-never-comes',
    rule: 'L7',
    difficulty: 3,
    title: {
      en: 'The orange pill never comes by itself',
      es: 'La pastilla naranja nunca sale por sí sola',
      ca: 'La pastilla taronja no ix mai per si sola',
    },
    laws: ({ bonusOdds }) => ({ bonusOdds: bonusOdds.filter(({ pill }) => pill !== 'orange') }),
  },
  {
    id: 'bonus-leaves-early',
    rule: 'L6',
    difficulty: 2,
    title: {
      en: 'A bonus pill lasts 40 steps, not 50',
      es: 'Una pastilla de bonus dura 40 pasos, no 50',
      ca: 'Una pastilla de bonus dura 40 passos, no 50',
    },
    laws: () => ({ bonusSteps: 40 }),
    witness: { options: bedWith({ [-10]: 'y' }), script: 'wait 817' },
  },
  {
    id: 'score-frozen',
    rule: 'L7',
    difficulty: 1,
    title: {
      en: 'The score on screen does not update',
      es: 'La puntuación en pantalla no se actualiza',
      ca: 'La puntuació en pantalla no s’actualitza',
    },
    screen: 'score-frozen',
  },
  {
    id: 'three-high-scores',
    rule: 'A2',
    difficulty: 2,
    title: {
      en: 'Three high scores are shown, not five',
      es: 'Se muestran tres mejores puntuaciones, no cinco',
      ca: 'Es mostren tres millors puntuacions, no cinc',
    },
    screen: 'three-high-scores',
  },
  {
    id: 'high-scores-not-kept',
    rule: 'A2',
    difficulty: 3,
    title: {
      en: 'The high scores are lost on reloading',
      es: 'Las mejores puntuaciones se pierden al recargar',
      ca: 'Les millors puntuacions es perden en recarregar',
    },
    screen: 'high-scores-not-kept',
  },
  {
    id: 'level-needs-exact-score',
    rule: 'L9',
    difficulty: 2,
    title: {
      en: 'The level changes only on an exact multiple of 500',
      es: 'El nivel solo cambia con un múltiplo exacto de 500',
      ca: 'El nivell només canvia amb un múltiple exacte de 500',
    },
    laws: ({ pointsPerLevel }) => ({
      endsLevel: (score, points) => points > 0 && (score + points) % pointsPerLevel === 0,
    }),
    witness: { options: pillAhead('green'), script: `control score 100; ${EAT}` },
  },
  {
    id: 'violet-spares-three',
    rule: 'L7',
    difficulty: 3,
    title: {
      en: 'The violet pill does not shorten a worm of length 3',
      es: 'La pastilla violeta no acorta una lombriz de largo 3',
      ca: 'La pastilla violeta no acurta un cuc de llargària 3',
    },
    laws: () => ({ shortestToShrink: 4 }),
    witness: { options: pillAhead('violet'), script: EAT },
  },
  {
    id: 'tail-kills',
    rule: 'L4',
    difficulty: 3,
    title: {
      en: 'The tile that the tail is leaving kills',
      es: 'La casilla que la cola está dejando mata',
      ca: 'La casella que la cua està deixant mata',
    },
    laws: (laws) => ({
      dangerAt: (bed, tile) => (tile === bed.body.at(-1) ? 'self' : laws.dangerAt(bed, tile)),
    }),
    witness: {
      options: bedWith({ 12: 'r' }, '.'),
      script: `${EAT}; wait 300; move up; move right; wait 34; move down; wait 17`,
    },
  },
  {
    id: 'white-does-not-eat',
    rule: 'L7',
    difficulty: 2,
    title: {
      en: 'An obstacle still kills after a white pill',
      es: 'Un obstáculo sigue matando tras una pastilla blanca',
      ca: 'Un obstacle continua matant després d’una pastilla blanca',
    },
    laws: (laws) => ({
      dangerAt: (bed, tile) =>
        bed.ground[tile] === OBSTACLE ? 'obstacle' : laws.dangerAt(bed, tile),
    }),
    witness: { options: pillAhead('white', { 41: OBSTACLE }), script: `${EAT}; wait 323` },
  },
  {
    id: 'orange-does-not-double',
    rule: 'L7',
    difficulty: 1,
    title: {
      en: 'The orange pill does not double the score',
      es: 'La pastilla naranja no duplica los puntos',
      ca: 'La pastilla taronja no duplica els punts',
    },
    laws: () => ({
      pointsFor(this: Laws, pill) {
        return this.pills[pill].points;
      },
    }),
    witness: { options: pillAhead('orange'), script: `control score 200; ${EAT}` },
  },
  {
    id: 'violet-speeds-once',
    rule: 'L7',
    difficulty: 2,
    title: {
      en: 'The violet pill adds 1 to the speed, not 3',
      es: 'La pastilla violeta suma 1 a la velocidad, no 3',
      ca: 'La pastilla violeta suma 1 a la velocitat, no 3',
    },
    laws: changePill('violet', { speed: 1 }),
    witness: { options: pillAhead('violet'), script: EAT },
  },
  {
    id: 'blue-gives-50',
    rule: 'L7',
    difficulty: 1,
    title: {
      en: 'The blue pill gives 50 points, not 500',
      es: 'La pastilla azul da 50 puntos, no 500',
      ca: 'La pastilla blava dona 50 punts, no 500',
    },
    laws: changePill('blue', { points: 50 }),
    witness: { options: pillAhead('blue'), script: EAT },
  },
];
