import type { Fault } from '../../../engine/faults/fault.ts';
import type { Gloton } from '../rules/types.ts';
import { WITNESSES } from './witnesses.ts';

export const faults: readonly Fault<Gloton>[] = [
  {
    id: 'special-gives-10',
    rule: 'G5',
    difficulty: 1,
    title: {
      en: 'A special food gives 10 points, not 50',
      es: 'Un alimento especial da 10 puntos, no 50',
      ca: 'Un aliment especial dona 10 punts, no 50',
    },
    laws: ({ foodPoints }) => ({ specialPoints: foodPoints }),
    witness: WITNESSES.special,
  },
  {
    id: 'trances-add-up',
    rule: 'G5',
    difficulty: 3,
    title: {
      en: 'A second special food adds to the trance, and does not start it anew',
      es: 'Un segundo alimento especial alarga el trance en vez de reiniciarlo',
      ca: 'Un segon aliment especial allarga el trance en lloc de reiniciar-lo',
    },
    laws: (laws) => ({ tranceLength: (pantry) => laws.tranceLength(pantry) + pantry.trance }),
    witness: WITNESSES.secondSpecial,
  },
  {
    id: 'first-trance-kept',
    rule: 'G1',
    difficulty: 2,
    title: {
      en: 'The trance of the second maze is as long as that of the first',
      es: 'El trance del segundo laberinto dura lo mismo que el del primero',
      ca: 'El trance del segon laberint dura el mateix que el del primer',
    },
    laws: (laws) => ({ tranceLength: (pantry) => laws.tranceLength({ ...pantry, level: 1 }) }),
    witness: WITNESSES.endOfSecondTrance,
  },
  {
    id: 'trance-does-not-slow',
    rule: 'G4',
    difficulty: 1,
    title: {
      en: 'Ghosts in trance do not slow down',
      es: 'Los fantasmas en trance no van más despacio',
      ca: 'Els fantasmes en trance no van més a poc a poc',
    },
    laws: ({ speed }) => ({ ghostSpeed: () => speed }),
    witness: WITNESSES.ghostInTrance,
  },
  {
    id: 'ghost-points-add',
    rule: 'G6',
    difficulty: 3,
    title: {
      en: 'Ghosts give 200, 400, 600 and 800: the points do not double',
      es: 'Los fantasmas dan 200, 400, 600 y 800: los puntos no se duplican',
      ca: 'Els fantasmes donen 200, 400, 600 i 800: els punts no es dupliquen',
    },
    laws: ({ firstGhostPoints }) => ({ nextGhostPoints: (points) => points + firstGhostPoints }),
    witness: WITNESSES.threeGhosts,
  },
  {
    id: 'ghost-returns-late',
    rule: 'G6',
    difficulty: 2,
    title: {
      en: 'An eaten ghost is back after 5 s, not 2',
      es: 'Un fantasma comido vuelve a los 5 s, no a los 2',
      ca: 'Un fantasma menjat torna als 5 s, no als 2',
    },
    laws: () => ({ ticksEaten: 500 }),
    witness: WITNESSES.ghostComesBack,
  },
  {
    id: 'ghost-points-kept',
    rule: 'G5',
    difficulty: 3,
    title: {
      en: 'A new trance does not count its ghosts from 200 again',
      es: 'Un trance nuevo no vuelve a contar los fantasmas desde 200',
      ca: 'Un trance nou no torna a comptar els fantasmes des de 200',
    },
    laws: (laws) => ({
      firstPointsOfTrance: (pantry) => pantry.ghostPoints || laws.firstPointsOfTrance(pantry),
    }),
    witness: WITNESSES.secondTrance,
  },
  {
    id: 'food-comes-back',
    rule: 'G7',
    difficulty: 1,
    title: {
      en: 'The eaten food comes back when a life is lost',
      es: 'Los alimentos comidos reaparecen al perder una vida',
      ca: 'Els aliments menjats reapareixen en perdre una vida',
    },
    laws: (laws) => ({
      afterCatch(pantry) {
        const { ground, food } = pantry.layout;
        return { ...laws.afterCatch(pantry), ground, food };
      },
    }),
    witness: WITNESSES.caught,
  },
  {
    id: 'bonus-for-three-lives',
    rule: 'G8',
    difficulty: 2,
    title: {
      en: 'A cleared maze gives 3000 points, however many lives are left',
      es: 'Un laberinto superado da 3000 puntos, queden las vidas que queden',
      ca: 'Un laberint superat dona 3000 punts, queden les vides que queden',
    },
    laws: ({ lifePoints, lives }) => ({ pointsForClearing: () => lifePoints * lives }),
    witness: WITNESSES.clearedWithTwoLives,
  },
  {
    id: 'ghosts-leave-together',
    rule: 'G3',
    difficulty: 2,
    title: {
      en: 'The ghosts leave the lair all at once',
      es: 'Los fantasmas salen de la guarida todos a la vez',
      ca: 'Els fantasmes ixen del cau tots alhora',
    },
    laws: () => ({ ticksBetweenGhosts: 0 }),
    witness: WITNESSES.leavingTheLair,
  },
];
