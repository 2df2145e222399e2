import { keyFor } from '../../../stage/input/key-names.ts';
import { dictionary } from '../../../stage/words.ts';

const arrows = (): string =>
  `${keyFor('up')} ${keyFor('down')} ${keyFor('left')} ${keyFor('right')}`;

export const words = dictionary({
  en: {
    aim: 'Push every crate onto a destination, without cornering one or wearing out the floor.',
    rules: [
      'The porter pushes one crate at a time, and never pulls.',
      'A crate that reaches a destination is sealed: it stays there, and blocks the way.',
      'Each crate that passes cracks the floor. When the third leaves, it becomes a pothole.',
      'A crate pushed into a pothole or a corner loses the game.',
      'Less time, fewer steps and fewer pushes give more points.',
    ],
    controls: {
      keyboard: () =>
        `Walk and push with ${arrows()}, or click a tile to walk there and drag a crate to have it pushed. ${keyFor('primary')} tells a screen reader what is around. After a hint, ${keyFor('primary')} follows it, ${keyFor('tertiary')} plays the solution and ${keyFor('secondary')} closes it.`,
      touch: () =>
        'Tap a tile to walk there, or swipe for a step. Drag a crate, or tap it and then a tile, to have it pushed there. Two fingers move and zoom a big warehouse.',
      gamepad: () =>
        'Walk and push with the cross or the stick. Y gives a hint: then A follows it, X plays the solution and B closes it.',
    },
    modes: {
      original: {
        name: 'Original',
        about: 'Delivered crates are sealed, the floor wears out, and a corner loses.',
      },
      classic: {
        name: 'Classic',
        about: 'Ordinary Sokoban: crates can always move on, and the floor holds.',
      },
    },
    causes: { cornered: 'A crate is stuck in a corner.', pothole: 'A crate fell into a pothole.' },
    legend: {
      porter: { name: 'Porter', gives: 'You. He can walk over potholes and destinations.' },
      crate: { name: 'Crate', gives: 'Push it to any free destination.' },
      destination: {
        name: 'Destination',
        gives: 'Takes one crate. It never wears, and is safe in a corner.',
      },
      sealed: { name: 'Sealed crate', gives: 'Delivered. It will not move again.' },
      once: { name: 'Cracked floor', gives: 'One crate has passed. It takes two more.' },
      twice: { name: 'Crumbling floor', gives: 'Two have passed. It breaks behind the next.' },
      pothole: { name: 'Pothole', gives: 'A crate that falls in loses the game.' },
      hopeless: { name: 'Stranded crate', gives: 'It can no longer reach any destination.' },
    },
    stats: {
      steps: 'Steps',
      pushes: 'Pushes',
      seconds: 'Time',
      boxes: 'Crates',
      delivered: 'Delivered',
    },
    sealedAhead: 'That crate is sealed: it will not move again.',
    cannotMove: 'That crate cannot be pushed anywhere.',
    noWay: 'The porter cannot get there.',
    noPush: 'The crate cannot be pushed there.',
    hopeless: 'A crate can no longer reach any destination. Undo, or start again.',
    lessons: [
      'A crate stops for good on the first destination that it touches, and blocks the way. Mind the order!',
      'Sealed! That crate will not move again: the rest must go round it.',
    ],
    warnOfHopeless: 'Warn of stranded crates',
    restart: 'Restart the level',
    moves: 'Copy or paste moves',
    warehouse: (which: number) => `Warehouse ${which}`,
    warehouses: 'More warehouses',
    collections: 'Your collections',
  },
  es: {
    aim: 'Empuja cada caja hasta un destino, sin arrinconar ninguna ni desgastar el suelo.',
    rules: [
      'El almacenero empuja las cajas de una en una, y nunca tira de ellas.',
      'La caja que llega a un destino queda precintada: no se mueve más y corta el paso.',
      'Cada caja que pasa agrieta el suelo. Cuando sale la tercera, queda un bache.',
      'Si una caja cae en un bache o queda arrinconada, pierdes.',
      'Cuanto menos tiempo, pasos y empujones gastes, más puntos.',
    ],
    controls: {
      keyboard: () =>
        `Anda y empuja con ${arrows()}, o haz clic en un recuadro para ir y arrastra una caja para llevarla. ${keyFor('primary')} dice al lector de pantalla qué hay alrededor. Tras una pista, ${keyFor('primary')} la sigue, ${keyFor('tertiary')} juega la solución y ${keyFor('secondary')} la cierra.`,
      touch: () =>
        'Toca un recuadro para ir, o desliza el dedo para dar un paso. Arrastra una caja, o tócala y luego toca un recuadro, para llevarla allí. Con dos dedos mueves y acercas un almacén grande.',
      gamepad: () =>
        'Anda y empuja con la cruceta o la palanca. Y da una pista: después, A la sigue, X juega la solución y B la cierra.',
    },
    modes: {
      original: {
        name: 'Original',
        about: 'Las cajas entregadas se precintan, el suelo se gasta y un rincón te hace perder.',
      },
      classic: {
        name: 'Clásico',
        about: 'El Sokoban de siempre: las cajas pueden seguir moviéndose y el suelo aguanta.',
      },
    },
    causes: {
      cornered: 'Una caja ha quedado arrinconada.',
      pothole: 'Una caja ha caído en un bache.',
    },
    legend: {
      porter: { name: 'Almacenero', gives: 'Eres tú. Puedes pisar baches y destinos.' },
      crate: { name: 'Caja', gives: 'Empújala a cualquier destino libre.' },
      destination: {
        name: 'Destino',
        gives: 'Admite una caja. No se gasta, y es seguro aunque esté en un rincón.',
      },
      sealed: { name: 'Caja precintada', gives: 'Entregada. Ya no se mueve.' },
      once: { name: 'Suelo agrietado', gives: 'Ha pasado una caja. Aguanta dos más.' },
      twice: { name: 'Suelo muy agrietado', gives: 'Han pasado dos. Se rompe tras la próxima.' },
      pothole: { name: 'Bache', gives: 'Si cae una caja, pierdes.' },
      hopeless: { name: 'Caja atascada', gives: 'Ya no puede llegar a ningún destino.' },
    },
    stats: {
      steps: 'Pasos',
      pushes: 'Empujones',
      seconds: 'Tiempo',
      boxes: 'Cajas',
      delivered: 'Entregadas',
    },
    sealedAhead: 'Esa caja está precintada: ya no se mueve.',
    cannotMove: 'Esa caja no se puede llevar a ningún sitio.',
    noWay: 'El almacenero no puede llegar ahí.',
    noPush: 'La caja no se puede llevar ahí.',
    hopeless: 'Una caja ya no puede llegar a ningún destino. Deshaz o empieza de nuevo.',
    lessons: [
      'Una caja se queda para siempre en el primer destino que toca, y corta el paso. ¡Ojo con el orden!',
      '¡Precintada! Esa caja ya no se mueve: las demás tendrán que rodearla.',
    ],
    warnOfHopeless: 'Avisar de cajas atascadas',
    restart: 'Reiniciar el nivel',
    moves: 'Copiar o pegar movimientos',
    warehouse: (which) => `Almacén ${which}`,
    warehouses: 'Más almacenes',
    collections: 'Tus colecciones',
  },
  ca: {
    aim: 'Espenta cada caixa fins a una destinació, sense arraconar-ne cap ni desgastar el terra.',
    rules: [
      'El magatzemer espenta les caixes d’una en una, i no les estira mai.',
      'La caixa que arriba a una destinació queda precintada: no es mou més i talla el pas.',
      'Cada caixa que passa clavilla el terra. Quan n’ix la tercera, queda un clot.',
      'Si una caixa cau en un clot o queda arraconada, perds.',
      'Com menys temps, passos i espentes gastes, més punts.',
    ],
    controls: {
      keyboard: () =>
        `Camina i espenta amb ${arrows()}, o fes clic en una casella per a anar-hi i arrossega una caixa per a portar-la. ${keyFor('primary')} diu al lector de pantalla què hi ha al voltant. Després d’una pista, ${keyFor('primary')} la seguix, ${keyFor('tertiary')} juga la solució i ${keyFor('secondary')} la tanca.`,
      touch: () =>
        'Toca una casella per a anar-hi, o llisca el dit per a fer un pas. Arrossega una caixa, o toca-la i després toca una casella, per a portar-la allí. Amb dos dits mous i acostes un magatzem gran.',
      gamepad: () =>
        'Camina i espenta amb la creueta o la palanca. Y dona una pista: després, A la seguix, X juga la solució i B la tanca.',
    },
    modes: {
      original: {
        name: 'Original',
        about: 'Les caixes entregades es precinten, el terra es gasta i un racó et fa perdre.',
      },
      classic: {
        name: 'Clàssic',
        about: 'El Sokoban de sempre: les caixes es poden tornar a moure i el terra aguanta.',
      },
    },
    causes: {
      cornered: 'Una caixa ha quedat arraconada.',
      pothole: 'Una caixa ha caigut en un clot.',
    },
    legend: {
      porter: { name: 'Magatzemer', gives: 'Eres tu. Pots xafar clots i destinacions.' },
      crate: { name: 'Caixa', gives: 'Espenta-la a qualsevol destinació lliure.' },
      destination: {
        name: 'Destinació',
        gives: 'Admet una caixa. No es gasta, i és segura encara que estiga en un racó.',
      },
      sealed: { name: 'Caixa precintada', gives: 'Entregada. Ja no es mou.' },
      once: { name: 'Terra clavillat', gives: 'Hi ha passat una caixa. N’aguanta dos més.' },
      twice: {
        name: 'Terra molt clavillat',
        gives: 'N’han passat dos. Es trenca després de la pròxima.',
      },
      pothole: { name: 'Clot', gives: 'Si hi cau una caixa, perds.' },
      hopeless: { name: 'Caixa encallada', gives: 'Ja no pot arribar a cap destinació.' },
    },
    stats: {
      steps: 'Passos',
      pushes: 'Espentes',
      seconds: 'Temps',
      boxes: 'Caixes',
      delivered: 'Entregades',
    },
    sealedAhead: 'Eixa caixa està precintada: ja no es mou.',
    cannotMove: 'Eixa caixa no es pot portar a cap lloc.',
    noWay: 'El magatzemer no pot arribar ahí.',
    noPush: 'La caixa no es pot portar ahí.',
    hopeless: 'Una caixa ja no pot arribar a cap destinació. Desfés o torna a començar.',
    lessons: [
      'Una caixa es queda per sempre en la primera destinació que toca, i talla el pas. Compte amb l’ordre!',
      'Precintada! Eixa caixa ja no es mou: les altres l’hauran de rodejar.',
    ],
    warnOfHopeless: 'Avisa de caixes encallades',
    restart: 'Reinicia el nivell',
    moves: 'Copia o apega moviments',
    warehouse: (which) => `Magatzem ${which}`,
    warehouses: 'Més magatzems',
    collections: 'Les teues col·leccions',
  },
});
