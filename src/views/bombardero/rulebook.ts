import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  B1: {
    en: {
      title: 'The mazes',
      lines: [
        'There are three mazes, wider than high and walled all round.',
        '† They are 13×9, 17×11 and 21×13, with 3, 5 and 7 monsters.',
        '† They have long corridors and dead ends.',
      ],
    },
    es: {
      title: 'Los laberintos',
      lines: [
        'Hay tres laberintos, más anchos que altos y rodeados de muro.',
        '† Miden 13×9, 17×11 y 21×13, con 3, 5 y 7 monstruos.',
        '† Tienen pasillos largos y callejones sin salida.',
      ],
    },
    ca: {
      title: 'Els laberints',
      lines: [
        'Hi ha tres laberints, més amples que alts i envoltats de mur.',
        '† Fan 13×9, 17×11 i 21×13, amb 3, 5 i 7 monstres.',
        '† Tenen corredors llargs i carrerons sense eixida.',
      ],
    },
  },
  B2: {
    en: {
      title: 'The miner',
      lines: [
        'He starts in a corner, and walks on paths free of bombs.',
        'He is twice as fast as the monsters.',
        '† He walks 4 tiles a second, and they 2.',
        '† He starts facing right.',
        '† He walks until the direction is let go. Toward a wall or a bomb he only turns.',
        '† He always finishes the tile that he has begun, so a short press is one step.',
        '† He can also turn without a step, which ends a walk.',
      ],
    },
    es: {
      title: 'El minero',
      lines: [
        'Empieza en una esquina y anda por los caminos libres de bombas.',
        'Es el doble de rápido que los monstruos.',
        '† Anda 4 recuadros por segundo, y ellos 2.',
        '† Empieza mirando a la derecha.',
        '† Anda hasta que se suelta la dirección. Hacia un muro o una bomba, solo se gira.',
        '† Siempre termina el recuadro que ha empezado, así que una pulsación corta es un paso.',
        '† También puede girarse sin dar un paso, y entonces deja de andar.',
      ],
    },
    ca: {
      title: 'El miner',
      lines: [
        'Comença en un cantó i camina pels camins lliures de bombes.',
        'És el doble de ràpid que els monstres.',
        '† Camina 4 caselles per segon, i ells 2.',
        '† Comença mirant a la dreta.',
        '† Camina fins que se solta la direcció. Cap a un mur o una bomba, només es gira.',
        '† Sempre acaba la casella que ha començat, així que una pulsació curta és un pas.',
        '† També pot girar-se sense fer un pas, i aleshores para de caminar.',
      ],
    },
  },
  B3: {
    en: {
      title: 'The monsters',
      lines: ['Monsters roam (A4).', '† Bombs block them.', 'Meeting one loses at once.'],
    },
    es: {
      title: 'Los monstruos',
      lines: [
        'Los monstruos vagan al azar (A4).',
        '† Las bombas les cortan el paso.',
        'Si te encuentras con uno, pierdes en el acto.',
      ],
    },
    ca: {
      title: 'Els monstres',
      lines: [
        'Els monstres vaguen a l’atzar (A4).',
        '† Les bombes els tallen el pas.',
        'Si te’n trobes un, perds a l’instant.',
      ],
    },
  },
  B4: {
    en: {
      title: 'Planting a bomb',
      lines: [
        'A bomb is planted on the path tile in front of him.',
        '† It is refused, and costs nothing, if that tile is a wall or the passage, holds a bomb, or has a monster on it or entering it.',
        '† Pressed between tiles, it waits until he arrives, and goes the way that he faced at the press.',
      ],
    },
    es: {
      title: 'Poner una bomba',
      lines: [
        'La bomba se pone en el recuadro de camino que tiene delante.',
        '† Se rechaza, y no se gasta, si ese recuadro es muro o el pasadizo, tiene una bomba o tiene un monstruo encima o entrando.',
        '† Si se pulsa entre dos recuadros, espera a que llegue, y va hacia donde miraba al pulsar.',
      ],
    },
    ca: {
      title: 'Posar una bomba',
      lines: [
        'La bomba es posa en la casella de camí que té davant.',
        '† Es rebutja, i no es gasta, si eixa casella és mur o el passadís, té una bomba o té un monstre damunt o entrant-hi.',
        '† Si es prem entre dos caselles, espera que arribe, i va cap a on mirava en prémer.',
      ],
    },
  },
  B5: {
    en: {
      title: 'The blast',
      lines: [
        'A bomb bursts 3 s later, up, down, left and right.',
        'It destroys walls, monsters and the miner.',
        'The border never breaks.',
        '† Its flames kill whoever stands in them, for 0.5 s.',
        '‡ It reaches 3 tiles, and stops at the first wall, which it breaks.',
        'With a reach of 1, offered on the start screen, it hits only the adjacent tiles.',
      ],
    },
    es: {
      title: 'La explosión',
      lines: [
        'Una bomba estalla a los 3 s, hacia arriba, abajo, izquierda y derecha.',
        'Destruye muros, monstruos y al minero.',
        'El borde nunca se rompe.',
        '† Durante 0,5 s, sus llamas matan a quien esté en ellas.',
        '‡ Alcanza 3 recuadros, y se detiene en el primer muro, que rompe.',
        'Con alcance 1, que se elige en la pantalla de inicio, solo llega a los recuadros contiguos.',
      ],
    },
    ca: {
      title: 'L’explosió',
      lines: [
        'Una bomba esclata als 3 s, cap amunt, avall, esquerra i dreta.',
        'Destruïx murs, monstres i el miner.',
        'La vora mai es trenca.',
        '† Durant 0,5 s, les flames maten qui hi estiga.',
        '‡ Arriba a 3 caselles, i es para en el primer mur, que trenca.',
        'Amb abast 1, que es tria en la pantalla d’inici, només arriba a les caselles contigües.',
      ],
    },
  },
  B6: {
    en: {
      title: 'Chains',
      lines: [
        'A blast sets off every bomb that it reaches, at that instant.',
        'A chain is one explosion.',
        '† A wall stops every blast of the instant in which it breaks.',
        '† Flames that are already burning set off nothing.',
      ],
    },
    es: {
      title: 'Las cadenas',
      lines: [
        'Una explosión hace estallar en ese instante todas las bombas que alcanza.',
        'Una cadena es una sola explosión.',
        '† Un muro detiene todas las explosiones del instante en que se rompe.',
        '† Las llamas que ya ardían no hacen estallar nada.',
      ],
    },
    ca: {
      title: 'Les cadenes',
      lines: [
        'Una explosió fa esclatar en eixe instant totes les bombes a què arriba.',
        'Una cadena és una sola explosió.',
        '† Un mur para totes les explosions de l’instant en què es trenca.',
        '† Les flames que ja cremaven no fan esclatar res.',
      ],
    },
  },
  B7: {
    en: {
      title: 'The stock of bombs',
      lines: [
        'A level’s stock of bombs is at least its monsters + 1.',
        '† It is 12, 20 and 28, and twice that with a reach of 1.',
        'An explosion that kills more than one monster gives one bomb more.',
        '† They count whether they die as it bursts or while it burns.',
        '† Explosions that kill one monster each at the same instant give one bomb between them.',
      ],
    },
    es: {
      title: 'La reserva de bombas',
      lines: [
        'La reserva de bombas de un nivel es, como mínimo, sus monstruos + 1.',
        '† Es de 12, 20 y 28, y el doble con alcance 1.',
        'Una explosión que mata a más de un monstruo da una bomba más.',
        '† Cuentan tanto si mueren al estallar como mientras arde.',
        '† Las explosiones que matan a un monstruo cada una en el mismo instante dan una bomba entre todas.',
      ],
    },
    ca: {
      title: 'La reserva de bombes',
      lines: [
        'La reserva de bombes d’un nivell és, com a mínim, els seus monstres + 1.',
        '† És de 12, 20 i 28, i el doble amb abast 1.',
        'Una explosió que mata més d’un monstre dona una bomba més.',
        '† Compten tant si moren en esclatar com mentres crema.',
        '† Les explosions que maten un monstre cada una en el mateix instant donen una bomba entre totes.',
      ],
    },
  },
  B8: {
    en: {
      title: 'Out of bombs',
      lines: [
        '† With a monster alive, and no bomb in stock, planted or burning, the game is lost.',
      ],
    },
    es: {
      title: 'Sin bombas',
      lines: [
        '† Si queda un monstruo vivo y no hay ninguna bomba en reserva, puesta ni ardiendo, pierdes.',
      ],
    },
    ca: {
      title: 'Sense bombes',
      lines: [
        '† Si queda un monstre viu i no hi ha cap bomba en reserva, posada ni cremant, perds.',
      ],
    },
  },
  B9: {
    en: {
      title: 'The secret passage',
      lines: [
        'It opens only when every monster is dead.',
        'It opens on a tile that began as wall.',
        '† That is chosen at random among those that he can walk to, in the border where possible.',
        'Going through it clears the level.',
      ],
    },
    es: {
      title: 'El pasadizo secreto',
      lines: [
        'Solo se abre cuando han muerto todos los monstruos.',
        'Se abre en un recuadro que al principio era muro.',
        '† Se elige al azar entre aquellos a los que puede llegar andando, en el borde si es posible.',
        'Al cruzarlo se supera el nivel.',
      ],
    },
    ca: {
      title: 'El passadís secret',
      lines: [
        'Només s’obri quan han mort tots els monstres.',
        'S’obri en una casella que al principi era mur.',
        '† Es tria a l’atzar entre aquelles a què pot arribar caminant, en la vora si és possible.',
        'En creuar-lo se supera el nivell.',
      ],
    },
  },
  B10: {
    en: {
      title: 'Points',
      lines: [
        'Points follow the speed of the escape and the bombs left.',
        '† A level gives 10 points for each whole second left of 300.',
        '† It gives 200 for each bomb in stock.',
      ],
    },
    es: {
      title: 'Los puntos',
      lines: [
        'Los puntos dependen de lo rápido que se escapa y de las bombas que sobran.',
        '† Un nivel da 10 puntos por cada segundo entero que sobra de 300.',
        '† Da 200 por cada bomba en reserva.',
      ],
    },
    ca: {
      title: 'Els punts',
      lines: [
        'Els punts depenen de la rapidesa de la fugida i de les bombes que sobren.',
        '† Un nivell dona 10 punts per cada segon sencer que sobra de 300.',
        '† En dona 200 per cada bomba en reserva.',
      ],
    },
  },
};
