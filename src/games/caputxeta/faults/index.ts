import type { Fault } from '../../../engine/faults/fault.ts';
import type { Laws } from '../rules/laws.ts';
import type { Caputxeta, FruitKind } from '../rules/types.ts';
import { WITNESSES } from './witnesses.ts';

function changeFruit(kind: FruitKind, change: Partial<Laws['fruits'][FruitKind]>) {
  return ({ fruits }: Laws): Partial<Laws> => ({
    fruits: { ...fruits, [kind]: { ...fruits[kind], ...change } },
  });
}

/** The level is judged against another target than the one on screen. */
function changeTarget(targetIn: (wood: Parameters<Laws['isCleared']>[0], laws: Laws) => number) {
  return (laws: Laws): Partial<Laws> => ({
    isCleared(wood) {
      const difficulty = { target: targetIn(wood, laws) };
      return laws.isCleared({ girl: wood.girl, score: wood.score, difficulty });
    },
  });
}

export const faults: readonly Fault<Caputxeta>[] = [
  {
    id: 'apple-gives-no-life',
    rule: 'C4',
    difficulty: 1,
    title: {
      en: 'An apple gives no life',
      es: 'Una manzana no da una vida',
      ca: 'Una poma no dona una vida',
    },
    laws: changeFruit('apple', { lives: 0 }),
    witness: WITNESSES.apple,
  },
  {
    id: 'lives-pass-nine',
    rule: 'C4',
    difficulty: 3,
    title: {
      en: 'An apple takes the lives past 9',
      es: 'Una manzana sube las vidas por encima de 9',
      ca: 'Una poma puja les vides per damunt de 9',
    },
    laws: () => ({ mostLives: 10 }),
    witness: WITNESSES.appleWithNineLives,
  },
  {
    id: 'pear-gives-25',
    rule: 'C4',
    difficulty: 2,
    title: {
      en: 'A pear gives 25 points, not 50',
      es: 'Una pera da 25 puntos, no 50',
      ca: 'Una pera dona 25 punts, no 50',
    },
    laws: changeFruit('pear', { points: 25 }),
    witness: WITNESSES.pear,
  },
  {
    id: 'apples-keep-coming',
    rule: 'C4',
    difficulty: 1,
    title: {
      en: 'Past half the target, every fruit eaten brings another apple',
      es: 'Pasada la mitad del objetivo, cada fruta comida trae otra manzana',
      ca: 'Passada la mitat de l’objectiu, cada fruita menjada porta una altra poma',
    },
    laws: (laws) => ({ isAppleDue: (wood) => laws.isAppleDue({ ...wood, appleCame: false }) }),
    witness: WITNESSES.pastHalfTarget,
  },
  {
    id: 'target-must-be-passed',
    rule: 'C6',
    difficulty: 3,
    title: {
      en: 'Reaching the target exactly does not clear the level',
      es: 'Alcanzar justo el objetivo no supera el nivel',
      ca: 'Arribar just a l’objectiu no supera el nivell',
    },
    laws: changeTarget(({ difficulty }) => difficulty.target + 1),
    witness: WITNESSES.exactTarget,
  },
  {
    id: 'first-target-kept',
    rule: 'C6',
    difficulty: 2,
    title: {
      en: 'Every level is cleared at 375 points',
      es: 'Todos los niveles se superan con 375 puntos',
      ca: 'Tots els nivells se superen amb 375 punts',
    },
    laws: changeTarget((_, { firstTarget }) => firstTarget),
    witness: WITNESSES.firstTargetOnLevelTwo,
  },
  {
    id: 'points-carried',
    rule: 'C6',
    difficulty: 1,
    title: {
      en: 'The points of earlier levels count toward the target',
      es: 'Los puntos de niveles anteriores cuentan para el objetivo',
      ca: 'Els punts de nivells anteriors compten per a l’objectiu',
    },
    laws: changeTarget(({ difficulty, score, girl }) => difficulty.target - (score - girl.points)),
    witness: WITNESSES.pointsFromBefore,
  },
  {
    id: 'wolf-returns-early',
    rule: 'C5',
    difficulty: 2,
    title: {
      en: 'A wolf that has caught her is back after 5 s, not 10',
      es: 'El lobo que la atrapa vuelve a los 5 s, no a los 10',
      ca: 'El llop que l’atrapa torna als 5 s, no als 10',
    },
    laws: () => ({ ticksAway: 500 }),
    witness: WITNESSES.wolfComesBack,
  },
  {
    id: 'never-safe',
    rule: 'C5',
    difficulty: 3,
    title: {
      en: 'She can be caught in the 2 s after losing a life',
      es: 'La pueden atrapar en los 2 s después de perder una vida',
      ca: 'La poden atrapar en els 2 s després de perdre una vida',
    },
    laws: (laws) => ({
      catches(wood, wolf) {
        // Asked for each wolf in every tick, so it copies only when it must.
        if (wood.girl.state !== 'safe') return laws.catches(wood, wolf);
        return laws.catches({ ...wood, girl: { ...wood.girl, state: 'exposed' } }, wolf);
      },
    }),
    witness: WITNESSES.secondWolf,
  },
  {
    id: 'absent-wolf-catches',
    rule: 'C5',
    difficulty: 3,
    title: {
      en: 'A wolf that has left the maze still catches her where it stood',
      es: 'Un lobo que ha salido del laberinto aún la atrapa donde estaba',
      ca: 'Un llop que ha eixit del laberint encara l’atrapa on estava',
    },
    laws: (laws) => ({
      catches: (wood, wolf) =>
        laws.catches(wood, wolf.state === 'hunting' ? wolf : { ...wolf, state: 'hunting' }),
    }),
    witness: WITNESSES.pastWolfThatLeft,
  },
];
