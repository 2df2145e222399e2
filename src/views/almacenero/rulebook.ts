import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  S1: {
    en: {
      title: 'The warehouses',
      lines: [
        'There are five warehouses, wider than high, each with more boxes and a harder layout.',
        '† They have from 2 to 6 boxes.',
        'Boxes and destinations are equal in number.',
        'A box starts beside at most one wall.',
      ],
    },
    es: {
      title: 'Los almacenes',
      lines: [
        'Hay cinco almacenes, más anchos que altos, cada uno con más cajas y un trazado más difícil.',
        '† Tienen de 2 a 6 cajas.',
        'Hay tantas cajas como destinos.',
        'Una caja empieza junto a un muro como mucho.',
      ],
    },
    ca: {
      title: 'Els magatzems',
      lines: [
        'Hi ha cinc magatzems, més amples que alts, cada un amb més caixes i un traçat més difícil.',
        '† Tenen de 2 a 6 caixes.',
        'Hi ha tantes caixes com destinacions.',
        'Una caixa comença al costat d’un mur com a màxim.',
      ],
    },
  },
  S2: {
    en: {
      title: 'Walking and pushing',
      lines: [
        'A move is one step over path, pothole or destination.',
        'It pushes one box ahead, never two.',
        '† Past the edge of the board is wall.',
      ],
    },
    es: {
      title: 'Andar y empujar',
      lines: [
        'Cada movimiento es un paso por camino, bache o destino.',
        'Empuja una caja hacia delante, nunca dos.',
        '† Más allá del límite del tablero hay muro.',
      ],
    },
    ca: {
      title: 'Caminar i espentar',
      lines: [
        'Cada moviment és un pas per camí, clot o destinació.',
        'Espenta una caixa cap avant, mai dos.',
        '† Més enllà del límit del tauler hi ha mur.',
      ],
    },
  },
  S3: {
    en: {
      title: 'Destinations',
      lines: [
        'A box that reaches a destination disables it.',
        '† The box stays there, and blocks the way.',
        '† So does a box that starts on one.',
      ],
    },
    es: {
      title: 'Los destinos',
      lines: [
        'Una caja que llega a un destino lo inhabilita.',
        '† La caja se queda allí y corta el paso.',
        '† Lo mismo pasa con una caja que empieza sobre un destino.',
      ],
    },
    ca: {
      title: 'Les destinacions',
      lines: [
        'Una caixa que arriba a una destinació la inhabilita.',
        '† La caixa s’hi queda i talla el pas.',
        '† El mateix passa amb una caixa que comença sobre una destinació.',
      ],
    },
  },
  S4: {
    en: {
      title: 'The floor wears out',
      lines: [
        'A path tile that three boxes have passed becomes a pothole.',
        '† Each push onto the tile is a pass, by whichever box.',
        '† The floor breaks as the third leaves.',
        '† A box has not passed the tile that it starts on.',
        '† Destinations never wear.',
        '† From the third level on, the way of fewest pushes on a sound floor breaks this one, and loses.',
      ],
    },
    es: {
      title: 'El suelo se desgasta',
      lines: [
        'Un recuadro de camino por el que han pasado tres cajas se convierte en bache.',
        '† Cada empujón hasta ese recuadro es una pasada, sea de la caja que sea.',
        '† El suelo se rompe cuando sale la tercera.',
        '† Una caja no ha pasado por el recuadro en el que empieza.',
        '† Los destinos nunca se desgastan.',
        '† Desde el tercer nivel, la solución con menos empujones en un suelo firme rompe este, y pierde.',
      ],
    },
    ca: {
      title: 'El terra es desgasta',
      lines: [
        'Una casella de camí per on han passat tres caixes es convertix en clot.',
        '† Cada espenta fins a eixa casella és una passada, siga de la caixa que siga.',
        '† El terra es trenca quan n’ix la tercera.',
        '† Una caixa no ha passat per la casella on comença.',
        '† Les destinacions mai es desgasten.',
        '† Des del tercer nivell, la solució amb menys espentes en un terra ferm trenca este, i perd.',
      ],
    },
  },
  S5: {
    en: {
      title: 'Losing',
      lines: [
        'A box pushed onto a pothole loses at once.',
        'So does a box pushed into a corner.',
        '† A corner is two walls at a right angle. A corridor is none.',
        '† Other boxes are not walls.',
        '† A destination in a corner is safe.',
        '† A pothole in a corner counts as a pothole.',
      ],
    },
    es: {
      title: 'Perder',
      lines: [
        'Si empujas una caja a un bache, pierdes en el acto.',
        'Si la empujas a un rincón, también.',
        '† Un rincón son dos muros en ángulo recto. Un pasillo no lo es.',
        '† Las otras cajas no son muros.',
        '† Un destino en un rincón es seguro.',
        '† Un bache en un rincón cuenta como bache.',
      ],
    },
    ca: {
      title: 'Perdre',
      lines: [
        'Si espentes una caixa a un clot, perds a l’instant.',
        'Si l’espentes a un racó, també.',
        '† Un racó són dos murs en angle recte. Un corredor no ho és.',
        '† Les altres caixes no són murs.',
        '† Una destinació en un racó és segura.',
        '† Un clot en un racó compta com a clot.',
      ],
    },
  },
  S6: {
    en: {
      title: 'Clearing a level',
      lines: [
        'All boxes on destinations clears the level.',
        '† A board drawn that way is won from the start.',
      ],
    },
    es: {
      title: 'Superar un nivel',
      lines: [
        'Con todas las cajas en destinos se supera el nivel.',
        '† Un tablero dibujado así está ganado desde el principio.',
      ],
    },
    ca: {
      title: 'Superar un nivell',
      lines: [
        'Amb totes les caixes en destinacions se supera el nivell.',
        '† Un tauler dibuixat així està guanyat des del principi.',
      ],
    },
  },
  S7: {
    en: {
      title: 'Points',
      lines: [
        'Points follow time, steps and pushes.',
        '† A level gives 100000 · boxes / (100 + whole seconds + steps + 2 · pushes), rounded down.',
        '† A push is a step too. A refused move is neither.',
        '† The clock starts at the level’s first step.',
        '† Until the level is lost, starting again begins it afresh, clock and counts too, and keeps the earlier levels.',
      ],
    },
    es: {
      title: 'Los puntos',
      lines: [
        'Los puntos dependen del tiempo, los pasos y los empujones.',
        '† Un nivel da 100000 · cajas / (100 + segundos enteros + pasos + 2 · empujones), redondeado hacia abajo.',
        '† Un empujón es también un paso. Un movimiento rechazado no es ninguna de las dos cosas.',
        '† El reloj arranca con el primer paso del nivel.',
        '† Mientras el nivel no esté perdido, volver a empezar lo reinicia, con su reloj y sus contadores, y conserva los niveles anteriores.',
      ],
    },
    ca: {
      title: 'Els punts',
      lines: [
        'Els punts depenen del temps, els passos i les espentes.',
        '† Un nivell dona 100000 · caixes / (100 + segons sencers + passos + 2 · espentes), arredonit cap avall.',
        '† Una espenta és també un pas. Un moviment rebutjat no és cap de les dos coses.',
        '† El rellotge arranca amb el primer pas del nivell.',
        '† Mentres el nivell no estiga perdut, tornar a començar el reinicia, amb el rellotge i els comptadors, i conserva els nivells anteriors.',
      ],
    },
  },
  S8: {
    en: {
      title: 'Classic mode',
      lines: [
        '† It is ordinary Sokoban, which is used for imported levels.',
        '† S3, S4 and S5 do not hold, so a drawn pothole is as good as path.',
        '† Each imported level keeps its best solutions, with or without undo.',
      ],
    },
    es: {
      title: 'El modo Clásico',
      lines: [
        '† Es el Sokoban de siempre, que se usa para los niveles importados.',
        '† No valen S3, S4 ni S5, así que un bache dibujado es como el camino.',
        '† Cada nivel importado guarda sus mejores soluciones, con o sin deshacer.',
      ],
    },
    ca: {
      title: 'El mode Clàssic',
      lines: [
        '† És el Sokoban de sempre, que s’usa per als nivells importats.',
        '† No valen S3, S4 ni S5, així que un clot dibuixat és com el camí.',
        '† Cada nivell importat guarda les millors solucions, amb desfer o sense.',
      ],
    },
  },
};
