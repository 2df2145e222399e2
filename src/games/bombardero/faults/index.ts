import type { Fault } from '../../../engine/faults/fault.ts';
import { isOnBorder, NO_TILE } from '../../../engine/board/grid.ts';
import { PATH } from '../rules/board.ts';
import type { Bombardero } from '../rules/types.ts';
import { WITNESSES } from './witnesses.ts';

export const faults: readonly Fault<Bombardero>[] = [
  {
    id: 'short-fuse',
    rule: 'B5',
    difficulty: 2,
    title: {
      en: 'A bomb bursts after 2 s, not 3',
      es: 'Una bomba explota a los 2 s, no a los 3',
      ca: 'Una bomba esclata als 2 s, no als 3',
    },
    laws: () => ({ fuseTicks: 200 }),
    witness: WITNESSES.burst,
  },
  {
    id: 'blast-passes-walls',
    rule: 'B5',
    difficulty: 1,
    title: {
      en: 'A blast goes on past the first wall',
      es: 'Una explosión sigue más allá de la primera pared',
      ca: 'Una explosió continua més enllà de la primera paret',
    },
    laws: (laws) => ({
      tilesHit(size, ground, bomb, reach) {
        const open = ground.replace(/./g, (symbol, tile: number) =>
          isOnBorder(size, tile) ? symbol : PATH,
        );
        return laws.tilesHit(size, open, bomb, reach);
      },
    }),
    witness: WITNESSES.besideThickWall,
  },
  {
    id: 'blast-falls-short',
    rule: 'B5',
    difficulty: 2,
    title: {
      en: 'A blast reaches 2 tiles, not 3',
      es: 'Una explosión alcanza 2 casillas, no 3',
      ca: 'Una explosió arriba a 2 caselles, no a 3',
    },
    laws: (laws) => ({
      tilesHit: (size, ground, bomb, reach) =>
        laws.tilesHit(size, ground, bomb, Math.max(1, reach - 1)),
    }),
    witness: WITNESSES.downCorridor,
  },
  {
    id: 'no-chain',
    rule: 'B6',
    difficulty: 2,
    title: {
      en: 'A blast does not set off other bombs',
      es: 'Una explosión no detona otras bombas',
      ca: 'Una explosió no fa esclatar altres bombes',
    },
    laws: () => ({ bombsSetOff: () => [] }),
    witness: WITNESSES.chain,
  },
  {
    id: 'extra-bomb-needs-three',
    rule: 'B7',
    difficulty: 3,
    title: {
      en: 'Two monsters killed together give no extra bomb',
      es: 'Dos monstruos destruidos a la vez no dan una bomba extra',
      ca: 'Dos monstres destruïts alhora no donen una bomba extra',
    },
    laws: () => ({ killsForABomb: 3 }),
    witness: WITNESSES.doubleKill,
  },
  {
    id: 'passage-opens-early',
    rule: 'B9',
    difficulty: 1,
    title: {
      en: 'The passage opens with one monster still alive',
      es: 'El pasadizo se abre con un monstruo aún vivo',
      ca: 'El passadís s’obri amb un monstre encara viu',
    },
    laws: () => ({
      isPassageDue: ({ monsters, passage }) => monsters.length <= 1 && passage === NO_TILE,
    }),
    witness: WITNESSES.oneLeft,
  },
  {
    id: 'lost-at-last-bomb',
    rule: 'B8',
    difficulty: 3,
    title: {
      en: 'The game is lost as the last bomb is planted',
      es: 'Se pierde nada más plantar la última bomba',
      ca: 'Es perd només plantar l’última bomba',
    },
    laws: () => ({ isOutOfBombs: ({ stock, monsters }) => stock === 0 && monsters.length > 0 }),
    witness: WITNESSES.lastBomb,
  },
  {
    id: 'monsters-keep-up',
    rule: 'B2',
    difficulty: 1,
    title: {
      en: 'The monsters are as fast as the bomber',
      es: 'Los monstruos son tan rápidos como el bombardero',
      ca: 'Els monstres són tan ràpids com el bombarder',
    },
    laws: ({ bomberSpeed }) => ({ monsterSpeed: bomberSpeed }),
    witness: WITNESSES.monsterWalks,
  },
  {
    id: 'bombs-left-ignored',
    rule: 'B10',
    difficulty: 3,
    title: {
      en: 'The bombs left give no points',
      es: 'Las bombas sobrantes no dan puntos',
      ca: 'Les bombes que sobren no donen punts',
    },
    laws: () => ({ bombPoints: 0 }),
    witness: WITNESSES.escape,
  },
  {
    id: 'first-stock-kept',
    rule: 'B7',
    difficulty: 2,
    title: {
      en: 'Every level has level 1’s stock of bombs',
      es: 'Todos los niveles tienen las bombas del nivel 1',
      ca: 'Tots els nivells tenen les bombes del nivell 1',
    },
    laws: (laws) => ({ stockFor: (setup, _level, monsters) => laws.stockFor(setup, 1, monsters) }),
    witness: WITNESSES.secondLevel,
  },
];
