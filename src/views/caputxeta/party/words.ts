import { count, dictionary } from '../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Take turns as Caputxeta. Gather fruit when you wear the hood, and catch her when you are a wolf.',
    rules: [
      'In each round one player is Caputxeta for 45 seconds. The others are wolves, a little slower than she is.',
      'Fruit scores for her, and a catch scores for the wolf. Two wolves that catch her together both score.',
      'After a catch the wolf goes back to his corner. She goes back to the centre, and is safe for 2 seconds.',
      'Everyone has a turn in the same wood, with the same fruit. Then the most points win, and a tie is shared.',
    ],
    controls: {
      keyboard: () => 'Steer with your own four keys. A turn pressed early waits for its corner.',
      touch: () => 'Steer on your own side of the screen. An early turn waits for its corner.',
      gamepad: () => 'Steer with the cross or the stick. An early turn waits for its corner.',
    },
    modes: {
      party: { name: 'Together', about: 'One of you is Caputxeta, and the rest are wolves.' },
    },
    causes: {},
    arenas: ['The crossroads', 'The rings', 'The orchard', 'The mill', 'The zigzags', 'The clover'],
    round: 'Round',
    time: 'Time',
    girlGives: 'Her hood has the colour of whoever’s turn it is.',
    wolfGives: (points: number) => `${count(points, 'point', 'points')} for each catch.`,
    stray: { name: 'White wolf', gives: 'Nobody’s: it joins in when only two play.' },
    daisies: { name: 'Daisies', gives: 'She starts here, and comes back when she is caught.' },
    den: { name: 'Den', gives: 'A wolf starts here, and comes back after a catch.' },
    isTheGirl: (name: string) => `${name} is Caputxeta.`,
    caughtBy: (name: string) => `${name} catches her.`,
  },
  es: {
    aim: 'Haced de Caputxeta por turnos. Recoge fruta cuando lleves la caperuza, y atrápala cuando seas lobo.',
    rules: [
      'En cada ronda alguien es Caputxeta durante 45 segundos. Los demás son lobos, un poco más lentos que ella.',
      'La fruta le da puntos a ella, y atraparla se los da al lobo. Si dos la atrapan a la vez, puntúan los dos.',
      'Tras atraparla, el lobo vuelve a su esquina. Ella vuelve al centro y está a salvo 2 segundos.',
      'Todos tienen su turno en el mismo bosque y con la misma fruta. Gana quien sume más puntos, y un empate se comparte.',
    ],
    controls: {
      keyboard: () =>
        'Muévete con tus cuatro teclas. Si giras antes de tiempo, el giro espera al cruce.',
      touch: () =>
        'Muévete desde tu lado de la pantalla. Si giras antes de tiempo, el giro espera al cruce.',
      gamepad: () =>
        'Muévete con la cruceta o la palanca. Si giras antes de tiempo, el giro espera al cruce.',
    },
    modes: { party: { name: 'Juntos', about: 'Alguien es Caputxeta, y los demás son lobos.' } },
    causes: {},
    arenas: ['El cruce', 'Los anillos', 'El huerto', 'El molino', 'Los zigzags', 'El trébol'],
    round: 'Ronda',
    time: 'Tiempo',
    girlGives: 'Su caperuza lleva el color de quien tiene el turno.',
    wolfGives: (points) => `${count(points, 'punto', 'puntos')} cada vez que la atrapa.`,
    stray: { name: 'Lobo blanco', gives: 'No es de nadie: se apunta cuando solo juegan dos.' },
    daisies: { name: 'Margaritas', gives: 'Aquí empieza ella, y aquí vuelve si la atrapan.' },
    den: { name: 'Guarida', gives: 'Aquí empieza un lobo, y aquí vuelve tras atraparla.' },
    isTheGirl: (name) => `${name} es Caputxeta.`,
    caughtBy: (name) => `${name} la atrapa.`,
  },
  ca: {
    aim: 'Feu de Caputxeta per torns. Arreplega fruita quan portes la caputxa, i atrapa-la quan sigues llop.',
    rules: [
      'En cada ronda algú és Caputxeta durant 45 segons. Els altres són llops, un poc més lents que ella.',
      'La fruita li dona punts a ella, i atrapar-la en dona al llop. Si dos l’atrapen alhora, puntuen els dos.',
      'Després d’atrapar-la, el llop torna al seu racó. Ella torna al centre i està protegida 2 segons.',
      'Tots tenen el seu torn al mateix bosc i amb la mateixa fruita. Guanya qui suma més punts, i un empat es compartix.',
    ],
    controls: {
      keyboard: () =>
        'Mou-te amb les teues quatre tecles. Si gires abans d’hora, el gir espera a l’encreuament.',
      touch: () =>
        'Mou-te des del teu costat de la pantalla. Si gires abans d’hora, el gir espera a l’encreuament.',
      gamepad: () =>
        'Mou-te amb la creueta o la palanca. Si gires abans d’hora, el gir espera a l’encreuament.',
    },
    modes: { party: { name: 'Junts', about: 'Algú és Caputxeta, i els altres són llops.' } },
    causes: {},
    arenas: ['L’encreuament', 'Els anells', 'L’hort', 'El molí', 'Les ziga-zagues', 'El trèvol'],
    round: 'Ronda',
    time: 'Temps',
    girlGives: 'La seua caputxa porta el color de qui té el torn.',
    wolfGives: (points) => `${count(points, 'punt', 'punts')} cada vegada que l’atrapa.`,
    stray: { name: 'Llop blanc', gives: 'No és de ningú: s’hi apunta quan només en juguen dos.' },
    daisies: { name: 'Margarides', gives: 'Ací comença ella, i ací torna si l’atrapen.' },
    den: { name: 'Cau', gives: 'Ací comença un llop, i ací torna després d’atrapar-la.' },
    isTheGirl: (name) => `${name} és Caputxeta.`,
    caughtBy: (name) => `${name} l’atrapa.`,
  },
});
