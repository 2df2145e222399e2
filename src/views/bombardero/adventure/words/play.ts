import { count, dictionary } from '../../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Dig your way to every monster, blow it up, and get out through the secret passage.',
    rules: [
      'A bomb goes on the tile in front of you, and marks the tiles that it will hit.',
      'Each level has its own stock of bombs. Two monsters or more at once give you one back.',
      'You have one life. Run out of bombs with none left to pick up, and you lose too.',
    ],
    modes: {
      adventure: {
        name: 'Adventure',
        about: '24 levels, from the open pit to the heart of the mountain.',
      },
    },
    wall: { name: 'Wall', gives: 'Stops a blast, and breaks.' },
    rock: { name: 'Rock', gives: 'Stops a blast, and never breaks.' },
    buried: { name: 'Buried find', gives: 'Break its wall to get at it. A second blast burns it.' },
    hunter: {
      name: 'Hunter',
      gives: 'Follows your scent from 7 steps away, and waits at a bomb that bars its way.',
    },
    keg: {
      name: 'Powder keg',
      gives: 'A blast sets it off, and its flames run to the end of every gallery.',
    },
    armoured: {
      name: 'Hard hat',
      gives: 'Takes two blasts. The first leaves it dazed for 5 seconds.',
    },
    mole: { name: 'Mole', gives: 'Slow, but goes through walls. Rock, kegs and bombs stop it.' },
    finds: {
      bombs: { name: (bombs: number) => `+${bombs} bombs`, gives: 'They go into your stock.' },
      reach: {
        name: (): string => '+1 reach',
        gives: 'Your next bombs go a tile further, up to 6.',
      },
      speed: {
        name: (): string => '+1 speed',
        gives: 'You walk faster, with up to three pairs of boots.',
      },
    },
    scented: 'A hunter has your scent.',
    moleClose: 'A mole is digging close by.',
    armourBroken: 'A hard hat has lost its helmet.',
    kegsBurst: (kegs: number) => `${count(kegs, 'keg', 'kegs')} blew up.`,
    bombsLeft: (bombs: number) => `Finish with ${count(bombs, 'bomb', 'bombs')} or more`,
  },
  es: {
    aim: 'Ábrete paso hasta cada monstruo, hazlo saltar y escapa por el pasadizo secreto.',
    rules: [
      'La bomba se pone en el recuadro que tienes delante, y marca los que va a alcanzar.',
      'Cada nivel tiene su reserva de bombas. Dos monstruos o más a la vez te devuelven una.',
      'Tienes una sola vida. Si te quedas sin bombas y no hay más que recoger, también pierdes.',
    ],
    modes: {
      adventure: { name: 'Aventura', about: '24 niveles, de la cantera al corazón de la montaña.' },
    },
    wall: { name: 'Muro', gives: 'Frena la explosión y se rompe.' },
    rock: { name: 'Roca', gives: 'Frena la explosión y nunca se rompe.' },
    buried: {
      name: 'Hallazgo enterrado',
      gives: 'Rompe su muro para cogerlo. Otra explosión lo quema.',
    },
    hunter: {
      name: 'Sabueso',
      gives: 'Sigue tu rastro desde 7 pasos, y espera ante la bomba que le corta el paso.',
    },
    keg: {
      name: 'Barril de pólvora',
      gives: 'Una explosión lo hace estallar, y sus llamas llegan al fondo de cada galería.',
    },
    armoured: {
      name: 'Cabezadura',
      gives: 'Hacen falta dos explosiones. La primera lo aturde 5 segundos.',
    },
    mole: {
      name: 'Topo',
      gives: 'Es lento, pero atraviesa los muros. La roca, los barriles y las bombas lo frenan.',
    },
    finds: {
      bombs: { name: (bombs) => `+${bombs} bombas`, gives: 'Van a tu reserva.' },
      reach: {
        name: () => '+1 alcance',
        gives: 'Tus próximas bombas llegan un recuadro más lejos, hasta 6.',
      },
      speed: {
        name: () => '+1 velocidad',
        gives: 'Andas más deprisa, con hasta tres pares de botas.',
      },
    },
    scented: 'Un sabueso sigue tu rastro.',
    moleClose: 'Un topo escarba cerca.',
    armourBroken: 'Un cabezadura ha perdido el casco.',
    kegsBurst: (kegs) => `${count(kegs, 'barril ha', 'barriles han')} estallado.`,
    bombsLeft: (bombs) => `Termina con ${count(bombs, 'bomba', 'bombas')} o más`,
  },
  ca: {
    aim: 'Obri’t pas fins a cada monstre, fes-lo volar i escapa pel passadís secret.',
    rules: [
      'La bomba es posa en la casella que tens davant, i marca les que tocarà.',
      'Cada nivell té la seua reserva de bombes. Dos monstres o més alhora te’n tornen una.',
      'Tens una sola vida. Si et quedes sense bombes i no n’hi ha més per a arreplegar, també perds.',
    ],
    modes: {
      adventure: { name: 'Aventura', about: '24 nivells, de la pedrera al cor de la muntanya.' },
    },
    wall: { name: 'Mur', gives: 'Frena l’explosió i es trenca.' },
    rock: { name: 'Roca', gives: 'Frena l’explosió i no es trenca mai.' },
    buried: {
      name: 'Troballa soterrada',
      gives: 'Trenca el seu mur per a agafar-la. Una altra explosió la crema.',
    },
    hunter: {
      name: 'Rastrejador',
      gives:
        'Et seguix el rastre des de 7 passos, i espera davant de la bomba que li talla el pas.',
    },
    keg: {
      name: 'Barril de pólvora',
      gives: 'Una explosió el fa esclatar, i les flames arriben al fons de cada galeria.',
    },
    armoured: { name: 'Capdur', gives: 'Calen dos explosions. La primera l’atordix 5 segons.' },
    mole: {
      name: 'Talp',
      gives: 'És lent, però travessa els murs. La roca, els barrils i les bombes el frenen.',
    },
    finds: {
      bombs: { name: (bombs) => `+${bombs} bombes`, gives: 'Van a la teua reserva.' },
      reach: {
        name: () => '+1 abast',
        gives: 'Les pròximes bombes arriben una casella més lluny, fins a 6.',
      },
      speed: {
        name: () => '+1 velocitat',
        gives: 'Camines més de pressa, amb fins a tres parells de botes.',
      },
    },
    scented: 'Un rastrejador et seguix el rastre.',
    moleClose: 'Un talp escarba prop.',
    armourBroken: 'Un capdur ha perdut el casc.',
    kegsBurst: (kegs) => `${count(kegs, 'barril ha', 'barrils han')} esclatat.`,
    bombsLeft: (bombs) => `Acaba amb ${count(bombs, 'bomba', 'bombes')} o més`,
  },
});
