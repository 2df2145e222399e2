import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  Z1: {
    en: {
      title: 'The difficulties',
      lines: ['Levels 1 to 4 are difficulties, each with the size and the mines in the table.'],
      table: [
        ['Level', 'Tiles', 'Mines'],
        ['Easy', '10×10', '10'],
        ['Regular', '15×15', '35'],
        ['Hard', '20×20', '80'],
        ['Extreme', '25×25', '190'],
      ],
    },
    es: {
      title: 'Las dificultades',
      lines: [
        'Los niveles 1 a 4 son dificultades, cada una con el tamaño y las minas de la tabla.',
      ],
      table: [
        ['Nivel', 'Recuadros', 'Minas'],
        ['Fácil', '10×10', '10'],
        ['Regular', '15×15', '35'],
        ['Difícil', '20×20', '80'],
        ['Extremo', '25×25', '190'],
      ],
    },
    ca: {
      title: 'Les dificultats',
      lines: ['Els nivells 1 a 4 són dificultats, cada una amb la mida i les mines de la taula.'],
      table: [
        ['Nivell', 'Caselles', 'Mines'],
        ['Fàcil', '10×10', '10'],
        ['Regular', '15×15', '35'],
        ['Difícil', '20×20', '80'],
        ['Extrem', '25×25', '190'],
      ],
    },
  },
  Z2: {
    en: {
      title: 'A custom square',
      lines: [
        'A custom square takes a size of up to 32, and a share of mines from 10 to 35 %, both whole numbers. Anything else is refused.',
        '† The least size is 5.',
        '† The mine count is the nearest whole number (a half rounds up) that keeps the share within 10–35 %.',
        '† If only one of the two is given, the other comes from the level, and the game counts as level 1.',
        '† Each size and share has its own high scores.',
      ],
    },
    es: {
      title: 'Un cuadrado a medida',
      lines: [
        'Un cuadrado a medida admite un lado de hasta 32 y un porcentaje de minas del 10 al 35 %, ambos enteros. Lo demás se rechaza.',
        '† El lado mínimo es 5.',
        '† El número de minas es el entero más cercano (la mitad redondea hacia arriba) que deja el porcentaje entre el 10 y el 35 %.',
        '† Si solo se da uno de los dos datos, el otro sale del nivel, y la partida cuenta como de nivel 1.',
        '† Cada tamaño y porcentaje tiene sus propios récords.',
      ],
    },
    ca: {
      title: 'Un quadrat a mida',
      lines: [
        'Un quadrat a mida admet un costat de fins a 32 i un percentatge de mines del 10 al 35 %, tots dos enters. La resta es rebutja.',
        '† El costat mínim és 5.',
        '† El nombre de mines és l’enter més pròxim (la mitat arredonix cap amunt) que deixa el percentatge entre el 10 i el 35 %.',
        '† Si només es dona una de les dos dades, l’altra ix del nivell, i la partida compta com de nivell 1.',
        '† Cada mida i percentatge té els seus propis rècords.',
      ],
    },
  },
  Z3: {
    en: {
      title: 'Numbers',
      lines: [
        'A number counts the mines on the 8 tiles around it.',
        'Opening a number shows only that tile.',
      ],
    },
    es: {
      title: 'Los números',
      lines: [
        'Un número cuenta las minas de los 8 recuadros que lo rodean.',
        'Al abrir un número solo se descubre ese recuadro.',
      ],
    },
    ca: {
      title: 'Els números',
      lines: [
        'Un número compta les mines de les 8 caselles que l’envolten.',
        'En obrir un número només es descobrix eixa casella.',
      ],
    },
  },
  Z4: {
    en: {
      title: 'Empty tiles',
      lines: [
        'An empty tile also opens the tiles above, below, left and right of it, and so on.',
        'It does not open the diagonals.',
        'That opens doubtful tiles, and leaves marked ones.',
      ],
    },
    es: {
      title: 'Los recuadros vacíos',
      lines: [
        'Un recuadro vacío abre también los de arriba, abajo, izquierda y derecha, y así sucesivamente.',
        'No abre los de las diagonales.',
        'Así se abren los recuadros dudosos, pero no los marcados.',
      ],
    },
    ca: {
      title: 'Les caselles buides',
      lines: [
        'Una casella buida obri també les de dalt, baix, esquerra i dreta, i així successivament.',
        'No obri les de les diagonals.',
        'Així s’obrin les caselles dubtoses, però no les marcades.',
      ],
    },
  },
  Z5: {
    en: {
      title: 'Marks and doubts',
      lines: [
        'A covered tile can be marked and unmarked (a pennant), or made doubtful and no longer so (a question sign).',
        '† Either sign replaces the other.',
        '† There may be more marks than mines.',
        '† A marked tile cannot be opened.',
        '† A doubtful one can, mine or not.',
      ],
    },
    es: {
      title: 'Marcas y dudas',
      lines: [
        'Un recuadro tapado se puede marcar y desmarcar (banderín), o poner en duda y quitarla (interrogante).',
        '† Cada señal sustituye a la otra.',
        '† Puede haber más marcas que minas.',
        '† Un recuadro marcado no se puede abrir.',
        '† Uno dudoso sí, tenga mina o no.',
      ],
    },
    ca: {
      title: 'Marques i dubtes',
      lines: [
        'Una casella tapada es pot marcar i desmarcar (banderí), o posar en dubte i llevar-lo (interrogant).',
        '† Cada senyal substituïx l’altre.',
        '† Pot haver-hi més marques que mines.',
        '† Una casella marcada no es pot obrir.',
        '† Una de dubtosa sí, tinga mina o no.',
      ],
    },
  },
  Z6: {
    en: {
      title: 'Winning and losing',
      lines: [
        'Opening a mine loses.',
        'Opening every other tile wins.',
        'Marks are not needed to win.',
      ],
    },
    es: {
      title: 'Ganar y perder',
      lines: [
        'Si abres una mina, pierdes.',
        'Si abres todos los demás recuadros, ganas.',
        'No hace falta marcar para ganar.',
      ],
    },
    ca: {
      title: 'Guanyar i perdre',
      lines: [
        'Si obris una mina, perds.',
        'Si obris totes les altres caselles, guanyes.',
        'No cal marcar per a guanyar.',
      ],
    },
  },
  Z7: {
    en: {
      title: 'Dealing the mines',
      lines: [
        '† Mines are dealt at the first opening, which starts the clock.',
        '† They avoid that tile and its 8 neighbours.',
        '† The usual deal can always be finished by logic alone. The one at random is uniform.',
        '† The two have separate high scores.',
        '† A given board is never dealt again, so its first opening may lose.',
      ],
    },
    es: {
      title: 'El reparto de las minas',
      lines: [
        '† Las minas se reparten en la primera apertura, que pone en marcha el reloj.',
        '† No caen en ese recuadro ni en sus 8 vecinos.',
        '† El reparto habitual siempre se puede terminar solo con lógica. El reparto al azar es uniforme.',
        '† Cada uno tiene sus propios récords.',
        '† Un tablero ya dado no se vuelve a repartir, así que su primera apertura puede perder.',
      ],
    },
    ca: {
      title: 'El repartiment de les mines',
      lines: [
        '† Les mines es repartixen en la primera obertura, que posa en marxa el rellotge.',
        '† No cauen en eixa casella ni en les 8 veïnes.',
        '† El repartiment habitual sempre es pot acabar només amb lògica. El repartiment a l’atzar és uniforme.',
        '† Cada un té els seus propis rècords.',
        '† Un tauler ja donat no es torna a repartir, així que la primera obertura pot perdre.',
      ],
    },
  },
  Z8: {
    en: {
      title: 'Opening round a number',
      lines: [
        '† A chord on an open tile with as many marks around it as its number opens its other neighbours, doubtful ones too.',
        '† If a mark is wrong, it opens them all the same, and loses.',
        '† With nothing to open, it is refused.',
        '† In Original mode a plain click does it only if the player turns that on.',
      ],
    },
    es: {
      title: 'Abrir alrededor de un número',
      lines: [
        '† Abrir alrededor de un recuadro abierto que tiene tantas marcas vecinas como su número abre sus demás vecinos, también los dudosos.',
        '† Si una marca está mal, los abre igualmente, y pierdes.',
        '† Si no hay nada que abrir, se rechaza.',
        '† En el modo Original, un clic normal solo lo hace si el jugador lo activa.',
      ],
    },
    ca: {
      title: 'Obrir al voltant d’un número',
      lines: [
        '† Obrir al voltant d’una casella oberta que té tantes marques veïnes com el seu número obri les altres veïnes, també les dubtoses.',
        '† Si una marca està malament, les obri igualment, i perds.',
        '† Si no hi ha res per obrir, es rebutja.',
        '† En el mode Original, un clic normal només ho fa si el jugador ho activa.',
      ],
    },
  },
  Z9: {
    en: {
      title: 'Points',
      lines: [
        'The score follows the time and the share of mines.',
        '† A win gives 10⁸ · mines / (tiles · (1000 + t)), rounded down.',
        '† t is in hundredths of a second, counted from the first opening.',
        '† A loss gives 0.',
      ],
    },
    es: {
      title: 'Los puntos',
      lines: [
        'Los puntos dependen del tiempo y de la proporción de minas.',
        '† Ganar da 10⁸ · minas / (recuadros · (1000 + t)), redondeado hacia abajo.',
        '† t son centésimas de segundo, contadas desde la primera apertura.',
        '† Perder da 0.',
      ],
    },
    ca: {
      title: 'Els punts',
      lines: [
        'Els punts depenen del temps i de la proporció de mines.',
        '† Guanyar dona 10⁸ · mines / (caselles · (1000 + t)), arredonit cap avall.',
        '† t són centèsimes de segon, comptades des de la primera obertura.',
        '† Perdre dona 0.',
      ],
    },
  },
  Z10: {
    en: {
      title: 'Classic mode',
      lines: [
        '† Openings spread in 8 directions.',
        '† Its levels are 9×9 with 10 mines, 16×16 with 40 and 30×16 with 99.',
        '† Width and height (1 to 100) and mines can be chosen. A shape that is none of the three levels has no high scores.',
        '† The first opening is a safe area, or by choice only a safe tile. That implies a deal at random, and has its own high scores.',
        '† The mines must fit outside a first area of 3×3, or outside the first tile.',
        '† A deal for logic alone is refused above 35 % of mines, and for an odd number of mines on a board two tiles across.',
      ],
    },
    es: {
      title: 'El modo Clásico',
      lines: [
        '† Las aperturas se extienden en 8 direcciones.',
        '† Sus niveles son 9×9 con 10 minas, 16×16 con 40 y 30×16 con 99.',
        '† Se pueden elegir el ancho y el alto (de 1 a 100) y las minas. Una forma que no es la de ninguno de los tres niveles no tiene récords.',
        '† La primera apertura es una zona segura o, si se elige, solo un recuadro seguro. Eso implica reparto al azar, y tiene sus propios récords.',
        '† Las minas deben caber fuera de una primera zona de 3×3, o fuera del primer recuadro.',
        '† El reparto que se resuelve con lógica se rechaza con más del 35 % de minas, y con un número impar de minas en un tablero de dos recuadros de ancho.',
      ],
    },
    ca: {
      title: 'El mode Clàssic',
      lines: [
        '† Les obertures s’estenen en 8 direccions.',
        '† Els seus nivells són 9×9 amb 10 mines, 16×16 amb 40 i 30×16 amb 99.',
        '† Es poden triar l’amplària i l’alçària (d’1 a 100) i les mines. Una forma que no és la de cap dels tres nivells no té rècords.',
        '† La primera obertura és una zona segura o, si es tria, només una casella segura. Això implica repartiment a l’atzar, i té els seus propis rècords.',
        '† Les mines han de cabre fora d’una primera zona de 3×3, o fora de la primera casella.',
        '† El repartiment que es resol amb lògica es rebutja amb més del 35 % de mines, i amb un nombre imparell de mines en un tauler de dos caselles d’ample.',
      ],
    },
  },
};
