import { rulesetOf } from '../../../engine/contract/ruleset.ts';
import { adventure } from '../../../games/bombardero/adventure/index.ts';
import { BREED_SYMBOLS, findSymbol, KEG } from '../../../games/bombardero/adventure/rules/board.ts';
import type { BombarderoAdventure } from '../../../games/bombardero/adventure/rules/types.ts';
import { FIND_KINDS, ROCK } from '../../../games/bombardero/party/rules/board.ts';
import { BOMBER, MONSTER, PATH, WALL } from '../../../games/bombardero/rules/board.ts';
import { stacked } from '../../../stage/drawing/art.ts';
import type { ViewTools } from '../../../stage/view.ts';
import { dictionary } from '../../../stage/words.ts';
import { minerArt } from '../art/miner.ts';
import { sandArt } from '../art/quarry.ts';
import { findArt } from '../party/art/things.ts';
import { tools as soloTools } from '../tools.ts';
import { words as soloWords } from '../words/play.ts';
import { buriedArt, kegArt, rockArt, wallArt } from './art/ground.ts';
import { breedArt } from './art/monsters.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    buried: (find: string) => `Buried: ${find}`,
    behindRock: 'Rock shuts this off: the miner can never get to it.',
    scenes: {
      rock: {
        title: 'Rock and wall',
        says: 'The blast breaks the wall, and leaves the rock as it was.',
      },
      find: { title: 'A buried find', says: 'The wall breaks, and the miner picks up 3 bombs.' },
      bait: {
        title: 'Bait',
        says: 'The hunter follows the scent up to the bomb, and waits there.',
      },
      kegs: {
        title: 'A trail of kegs',
        says: 'Each keg sets off the next, and the last kills the monster.',
      },
      armour: {
        title: 'Two blasts',
        says: 'The first takes the helmet and dazes it. The second kills it.',
      },
      mole: {
        title: 'Through the wall',
        says: 'The mole crosses two walls, and catches the miner.',
      },
    },
  },
  es: {
    buried: (find) => `En un muro: ${find}`,
    behindRock: 'La roca lo encierra: el minero nunca podrá llegar.',
    scenes: {
      rock: {
        title: 'Roca y muro',
        says: 'La explosión rompe el muro y deja la roca como estaba.',
      },
      find: {
        title: 'Un hallazgo enterrado',
        says: 'El muro se rompe y el minero recoge 3 bombas.',
      },
      bait: {
        title: 'El cebo',
        says: 'El sabueso sigue el rastro hasta la bomba, y allí se queda.',
      },
      kegs: {
        title: 'Un reguero de barriles',
        says: 'Cada barril hace estallar el siguiente, y el último mata al monstruo.',
      },
      armour: {
        title: 'Dos explosiones',
        says: 'La primera le quita el casco y lo aturde. La segunda lo mata.',
      },
      mole: { title: 'A través del muro', says: 'El topo cruza dos muros y atrapa al minero.' },
    },
  },
  ca: {
    buried: (find) => `En un mur: ${find}`,
    behindRock: 'La roca ho tanca: el miner no hi podrà arribar mai.',
    scenes: {
      rock: { title: 'Roca i mur', says: 'L’explosió trenca el mur i deixa la roca com estava.' },
      find: {
        title: 'Una troballa soterrada',
        says: 'El mur es trenca i el miner arreplega 3 bombes.',
      },
      bait: {
        title: 'L’esquer',
        says: 'El rastrejador seguix el rastre fins a la bomba, i s’hi queda.',
      },
      kegs: {
        title: 'Un reguer de barrils',
        says: 'Cada barril fa esclatar el següent, i l’últim mata el monstre.',
      },
      armour: {
        title: 'Dos explosions',
        says: 'La primera li lleva el casc i l’atordix. La segona el mata.',
      },
      mole: { title: 'A través del mur', says: 'El talp creua dos murs i atrapa el miner.' },
    },
  },
});

const THINGS = [
  { symbol: WALL, art: wallArt(0, 0), name: () => words().wall.name },
  { symbol: ROCK, art: rockArt(0, 1), name: () => words().rock.name },
  { symbol: KEG, art: kegArt, name: () => words().keg.name },
  { symbol: BOMBER, art: minerArt('right', 0, 'keen'), name: () => soloWords().miner.name },
  { symbol: MONSTER, art: breedArt('roamer'), name: () => soloWords().monster.name },
  ...(['hunter', 'armoured', 'mole'] as const).map((breed) => ({
    symbol: BREED_SYMBOLS[breed],
    art: breedArt(breed),
    name: () => words()[breed].name,
  })),
  ...FIND_KINDS.flatMap((kind) => {
    const name = (): string => words().finds[kind].name(rulesetOf(adventure).laws.bombsInAFind);
    const inWall = stacked(wallArt(0, 0), buriedArt(kind));
    return [
      { symbol: findSymbol(kind, false), art: findArt(kind), name },
      { symbol: findSymbol(kind, true), art: inWall, name: () => own().buried(name()) },
    ];
  }),
];

export const tools: ViewTools<BombarderoAdventure> = {
  tiles: {
    [PATH]: sandArt,
    ...Object.fromEntries(THINGS.map(({ symbol, art }) => [symbol, stacked(sandArt, art)])),
  },
  words() {
    const { tiles, warnings, stats } = soloTools.words();
    return {
      tiles: {
        ...tiles,
        ...Object.fromEntries(THINGS.map(({ symbol, name }) => [symbol, name()])),
      },
      warnings: { ...warnings, 'behind-rock': own().behindRock },
      stats,
      controls: {},
      scenes: own().scenes,
    };
  },
};
