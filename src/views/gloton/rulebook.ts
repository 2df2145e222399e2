import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  G1: {
    en: {
      title: 'The mazes',
      lines: [
        'There are two mazes, higher than wide.',
        'The second is larger, with more food and a shorter trance.',
        '† The first is 19×21, with a trance of 8 s. The second is 23×27, with one of 5 s.',
        'The lair is in the centre, and opens upward.',
        'Tunnels join the left and right sides, for everyone.',
      ],
    },
    es: {
      title: 'Los laberintos',
      lines: [
        'Hay dos laberintos, más altos que anchos.',
        'El segundo es más grande, con más comida y un trance más corto.',
        '† El primero mide 19×21, con un trance de 8 s. El segundo, 23×27, con uno de 5 s.',
        'La guarida está en el centro y se abre hacia arriba.',
        'Unos túneles unen el lado izquierdo y el derecho, para todos.',
      ],
    },
    ca: {
      title: 'Els laberints',
      lines: [
        'Hi ha dos laberints, més alts que amples.',
        'El segon és més gran, amb més menjar i un encís més curt.',
        '† El primer fa 19×21, amb un encís de 8 s. El segon, 23×27, amb un de 5 s.',
        'El cau està en el centre i s’obri cap amunt.',
        'Uns túnels unixen el costat esquerre i el dret, per a tots.',
      ],
    },
  },
  G2: {
    en: {
      title: 'How Glotón moves',
      lines: [
        'He starts in the centre column, below the lair, and cannot enter it.',
        'Once moving, he goes on until a wall.',
        '‡ He may also turn back, or into a side path.',
        '† Turning back is immediate.',
        '† Any other turn waits until it is possible, until another press replaces it, or until a wall stops him.',
      ],
    },
    es: {
      title: 'Cómo se mueve Glotón',
      lines: [
        'Empieza en la columna central, debajo de la guarida, y no puede entrar en ella.',
        'Una vez en marcha, sigue hasta encontrar un muro.',
        '‡ También puede dar media vuelta o girar por un camino lateral.',
        '† La media vuelta es inmediata.',
        '† Cualquier otro giro espera hasta que es posible, hasta que otra pulsación lo sustituye o hasta que un muro lo detiene.',
      ],
    },
    ca: {
      title: 'Com es mou Glotón',
      lines: [
        'Comença en la columna central, davall del cau, i no hi pot entrar.',
        'Una vegada en marxa, continua fins a trobar un mur.',
        '‡ També pot fer mitja volta o girar per un camí lateral.',
        '† La mitja volta és immediata.',
        '† Qualsevol altre gir espera fins que és possible, fins que una altra pulsació el substituïx o fins que un mur el para.',
      ],
    },
  },
  G3: {
    en: {
      title: 'The ghosts',
      lines: [
        'Four ghosts start in the lair, and leave one by one.',
        '† The first leaves at once, and the others 2 s apart.',
        'They roam at random (A4), tunnels included.',
      ],
    },
    es: {
      title: 'Los fantasmas',
      lines: [
        'Cuatro fantasmas empiezan en la guarida y salen de uno en uno.',
        '† El primero sale en el acto, y los demás cada 2 s.',
        'Vagan al azar (A4), también por los túneles.',
      ],
    },
    ca: {
      title: 'Els fantasmes',
      lines: [
        'Quatre fantasmes comencen en el cau i ixen d’un en un.',
        '† El primer ix a l’instant, i els altres cada 2 s.',
        'Vaguen a l’atzar (A4), també pels túnels.',
      ],
    },
  },
  G4: {
    en: {
      title: 'Speed',
      lines: [
        'Everyone has the same speed.',
        '† It is 6 tiles a second.',
        'Ghosts in trance have half, and look different.',
      ],
    },
    es: {
      title: 'La velocidad',
      lines: [
        'Todos van a la misma velocidad.',
        '† Es de 6 recuadros por segundo.',
        'Los fantasmas en trance van a la mitad, y tienen otro aspecto.',
      ],
    },
    ca: {
      title: 'La velocitat',
      lines: [
        'Tots van a la mateixa velocitat.',
        '† És de 6 caselles per segon.',
        'Els fantasmes encisats van a la mitat, i tenen un altre aspecte.',
      ],
    },
  },
  G5: {
    en: {
      title: 'Food',
      lines: [
        'Every path tile holds a food (a biscuit), worth 10.',
        '† There is none on his start, in the tunnels or in the lair.',
        'Four special foods (cakes), one near each corner, are worth 50 and put all ghosts in trance.',
        '† That includes those in the lair.',
        '† Another one starts a new trance, whose ghosts count from 200 again.',
      ],
    },
    es: {
      title: 'La comida',
      lines: [
        'En cada recuadro de camino hay una comida (una galleta), que vale 10.',
        '† No la hay en su salida, en los túneles ni en la guarida.',
        'Cuatro comidas especiales (pasteles), una cerca de cada esquina, valen 50 y ponen en trance a todos los fantasmas.',
        '† También a los que están en la guarida.',
        '† Otro pastel empieza un trance nuevo, en el que los fantasmas vuelven a contar desde 200.',
      ],
    },
    ca: {
      title: 'El menjar',
      lines: [
        'En cada casella de camí hi ha un menjar (una galeta), que val 10.',
        '† No n’hi ha en la seua eixida, en els túnels ni en el cau.',
        'Quatre menjars especials (pastissos), un prop de cada cantó, valen 50 i encisen tots els fantasmes.',
        '† També els que estan en el cau.',
        '† Un altre pastís comença un encís nou, en què els fantasmes tornen a comptar des de 200.',
      ],
    },
  },
  G6: {
    en: {
      title: 'Eating ghosts',
      lines: [
        'Ghosts eaten in one trance give 200, 400, 800 and 1600, and go on doubling on a board with more.',
        'Each is back in the lair 2 s later, out of trance.',
        '† It stays there 1 s before it takes its turn to leave.',
      ],
    },
    es: {
      title: 'Comer fantasmas',
      lines: [
        'Los fantasmas comidos en un mismo trance dan 200, 400, 800 y 1600, y siguen duplicándose en un tablero con más.',
        'Cada uno vuelve a la guarida 2 s después, ya sin trance.',
        '† Se queda allí 1 s antes de esperar su turno para salir.',
      ],
    },
    ca: {
      title: 'Menjar fantasmes',
      lines: [
        'Els fantasmes menjats en un mateix encís donen 200, 400, 800 i 1600, i continuen duplicant-se en un tauler amb més.',
        'Cada un torna al cau 2 s després, ja sense encís.',
        '† S’hi queda 1 s abans d’esperar el seu torn per a eixir.',
      ],
    },
  },
  G7: {
    en: {
      title: 'Lives',
      lines: [
        'He has 3 lives.',
        'Meeting a ghost that is not in trance costs one, and returns him to his start, still.',
        'With none left, the game is lost.',
        '† That is at the third catch.',
        '† After a catch the ghosts return to their start, the trance ends, and eaten food stays eaten.',
        '† Meeting both kinds at once, he eats the one and is caught by the other.',
      ],
    },
    es: {
      title: 'Las vidas',
      lines: [
        'Tiene 3 vidas.',
        'Encontrarse con un fantasma que no está en trance le quita una, y lo devuelve a su salida, quieto.',
        'Sin vidas, pierdes.',
        '† Eso ocurre la tercera vez que lo atrapan.',
        '† Cuando lo atrapan, los fantasmas vuelven a su salida, el trance termina y la comida ya comida no vuelve.',
        '† Si se encuentra a la vez con uno en trance y otro que no, se come al primero y el segundo lo atrapa.',
      ],
    },
    ca: {
      title: 'Les vides',
      lines: [
        'Té 3 vides.',
        'Trobar-se un fantasma que no està encisat li’n lleva una, i el torna a la seua eixida, quiet.',
        'Sense vides, perds.',
        '† Això passa la tercera vegada que l’agafen.',
        '† Quan l’agafen, els fantasmes tornen a la seua eixida, l’encís s’acaba i el que ja s’ha menjat no torna.',
        '† Si es troba alhora un d’encisat i un que no, es menja el primer i el segon l’agafa.',
      ],
    },
  },
  G8: {
    en: {
      title: 'Clearing a maze',
      lines: [
        'Eating all the food, special too, clears the maze.',
        'That gives 1000 for each life left.',
      ],
    },
    es: {
      title: 'Superar un laberinto',
      lines: [
        'Al comerse toda la comida, también la especial, se supera el laberinto.',
        'Eso da 1000 por cada vida que queda.',
      ],
    },
    ca: {
      title: 'Superar un laberint',
      lines: [
        'En menjar-se tot el menjar, també l’especial, se supera el laberint.',
        'Això dona 1000 per cada vida que queda.',
      ],
    },
  },
};
