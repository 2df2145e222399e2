import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  K1: {
    en: {
      title: 'The boards',
      lines: [
        'Levels 1 to 3 are difficulties.',
        'Easy is 10×10.',
        'Regular is 9×9, with one obstacle (an iron plate).',
        'Hard is 8×8, with two.',
        'Otherwise the board starts empty.',
        '† The single obstacle is at (4, 4), and the two at (2, 2) and (5, 5): column and row, from zero at the top left.',
      ],
    },
    es: {
      title: 'Los tableros',
      lines: [
        'Los niveles 1 a 3 son dificultades.',
        'Fácil mide 10×10.',
        'Regular mide 9×9, con un obstáculo (una placa de hierro).',
        'Difícil mide 8×8, con dos.',
        'Por lo demás, el tablero empieza vacío.',
        '† El obstáculo de Regular está en (4, 4), y los de Difícil en (2, 2) y (5, 5): columna y fila, desde cero arriba a la izquierda.',
      ],
    },
    ca: {
      title: 'Els taulers',
      lines: [
        'Els nivells 1 a 3 són dificultats.',
        'Fàcil fa 10×10.',
        'Regular fa 9×9, amb un obstacle (una placa de ferro).',
        'Difícil fa 8×8, amb dos.',
        'A banda d’això, el tauler comença buit.',
        '† L’obstacle de Regular està en (4, 4), i els de Difícil en (2, 2) i (5, 5): columna i fila, des de zero dalt a l’esquerra.',
      ],
    },
  },
  K2: {
    en: {
      title: 'Placing a piece',
      lines: [
        'There is one piece at a time, shown outside the board.',
        'A piece is never rotated.',
        'Its blocks must cover only empty tiles.',
        'The next shows when the last is placed and its lines are gone.',
      ],
    },
    es: {
      title: 'Colocar una pieza',
      lines: [
        'Hay una pieza cada vez, que se muestra fuera del tablero.',
        'Las piezas nunca se giran.',
        'Sus bloques solo pueden cubrir recuadros vacíos.',
        'La siguiente aparece cuando la anterior está colocada y sus líneas han desaparecido.',
      ],
    },
    ca: {
      title: 'Col·locar una peça',
      lines: [
        'Hi ha una peça cada vegada, que es mostra fora del tauler.',
        'Les peces mai es giren.',
        'Els seus blocs només poden cobrir caselles buides.',
        'La següent apareix quan l’anterior està col·locada i les seues línies han desaparegut.',
      ],
    },
  },
  K3: {
    en: {
      title: 'The pieces',
      lines: [
        '† There are 19 pieces: one tile; lines of 2 to 5, both ways; squares of side 2 and 3; and corners of 3 and of 5 tiles, four ways each.',
        '† They are drawn by weight. Each has weight 2, but the big square and the four big corners have 1.',
      ],
    },
    es: {
      title: 'Las piezas',
      lines: [
        '† Hay 19 piezas: un recuadro; líneas de 2 a 5, en los dos sentidos; cuadrados de lado 2 y 3; y esquinas de 3 y de 5 recuadros, en cuatro posiciones cada una.',
        '† Se sortean por peso. Todas tienen peso 2, salvo el cuadrado grande y las cuatro esquinas grandes, que tienen 1.',
      ],
    },
    ca: {
      title: 'Les peces',
      lines: [
        '† Hi ha 19 peces: una casella; línies de 2 a 5, en els dos sentits; quadrats de costat 2 i 3; i cantons de 3 i de 5 caselles, en quatre posicions cada un.',
        '† Se sortegen per pes. Totes tenen pes 2, excepte el quadrat gran i els quatre cantons grans, que tenen 1.',
      ],
    },
  },
  K4: {
    en: {
      title: 'Full lines',
      lines: [
        'All full rows and columns go together.',
        'An obstacle counts as filled.',
        '† It goes for good with either its row or its column.',
        '† A line that a custom board draws full goes with the first piece placed.',
      ],
    },
    es: {
      title: 'Las líneas completas',
      lines: [
        'Todas las filas y columnas completas desaparecen a la vez.',
        'Un obstáculo cuenta como recuadro lleno.',
        '† Desaparece para siempre con su fila o con su columna.',
        '† Una línea que un tablero propio ya trae completa desaparece con la primera pieza que se coloca.',
      ],
    },
    ca: {
      title: 'Les línies completes',
      lines: [
        'Totes les files i columnes completes desapareixen alhora.',
        'Un obstacle compta com a casella plena.',
        '† Desapareix per sempre amb la seua fila o amb la seua columna.',
        '† Una línia que un tauler propi ja porta completa desapareix amb la primera peça que es col·loca.',
      ],
    },
  },
  K5: {
    en: {
      title: 'Points',
      lines: [
        'Each block removed gives points, and a bonus grows with the lines removed at once.',
        '† A block is worth 10. An obstacle is one block, and a crossing counts once.',
        '† The bonus for n lines is 25·n·(n−1).',
      ],
    },
    es: {
      title: 'Los puntos',
      lines: [
        'Cada bloque eliminado da puntos, y hay un premio que crece con las líneas eliminadas a la vez.',
        '† Un bloque vale 10. Un obstáculo es un bloque, y un cruce cuenta una sola vez.',
        '† El premio por n líneas es 25·n·(n−1).',
      ],
    },
    ca: {
      title: 'Els punts',
      lines: [
        'Cada bloc eliminat dona punts, i hi ha un premi que creix amb les línies eliminades alhora.',
        '† Un bloc val 10. Un obstacle és un bloc, i un encreuament compta una sola vegada.',
        '† El premi per n línies és 25·n·(n−1).',
      ],
    },
  },
  K6: {
    en: {
      title: 'The end',
      lines: [
        'The game ends when the new piece fits nowhere.',
        'That is judged after the full lines have gone.',
      ],
    },
    es: {
      title: 'El final',
      lines: [
        'La partida termina cuando la pieza nueva no cabe en ningún sitio.',
        'Eso se comprueba después de quitar las líneas completas.',
      ],
    },
    ca: {
      title: 'El final',
      lines: [
        'La partida s’acaba quan la peça nova no cap en cap lloc.',
        'Això es comprova després de llevar les línies completes.',
      ],
    },
  },
  K7: {
    en: {
      title: 'Tray mode',
      lines: [
        '† There are three pieces at a time, in slots 0 to 2, placed in any order.',
        '† Three more come after the last.',
        '† The game ends when none of the pieces left fits.',
      ],
    },
    es: {
      title: 'El modo Bandeja',
      lines: [
        '† Hay tres piezas a la vez, en los huecos 0 a 2, que se colocan en cualquier orden.',
        '† Tras la última llegan otras tres.',
        '† La partida termina cuando no cabe ninguna de las que quedan.',
      ],
    },
    ca: {
      title: 'El mode Safata',
      lines: [
        '† Hi ha tres peces alhora, en els llocs 0 a 2, que es col·loquen en qualsevol ordre.',
        '† Després de l’última n’arriben tres més.',
        '† La partida s’acaba quan no cap cap de les que queden.',
      ],
    },
  },
};
