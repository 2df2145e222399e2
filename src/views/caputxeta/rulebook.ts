import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  C1: {
    en: {
      title: 'The levels',
      lines: [
        'There are twenty levels, each harder than the last.',
        '† Each has its own maze, 19×15, with loops and no dead ends.',
      ],
    },
    es: {
      title: 'Los niveles',
      lines: [
        'Hay veinte niveles, cada uno más difícil que el anterior.',
        '† Cada uno tiene su laberinto, de 19×15, con circuitos y sin callejones sin salida.',
      ],
    },
    ca: {
      title: 'Els nivells',
      lines: [
        'Hi ha vint nivells, cada un més difícil que l’anterior.',
        '† Cada un té el seu laberint, de 19×15, amb circuits i sense carrerons sense eixida.',
      ],
    },
  },
  C2: {
    en: {
      title: 'Caputxeta',
      lines: [
        'She starts in the centre.',
        '† Once moving, she goes on until a wall. Turning back is immediate.',
        '† Any other turn waits until it is possible, until another press replaces it, or until a wall stops her.',
        '† She goes at 5 tiles a second.',
        '† She has 3 lives.',
      ],
    },
    es: {
      title: 'Caputxeta',
      lines: [
        'Empieza en el centro.',
        '† Una vez en marcha, sigue hasta encontrar un muro. La media vuelta es inmediata.',
        '† Cualquier otro giro espera hasta que es posible, hasta que otra pulsación lo sustituye o hasta que un muro la detiene.',
        '† Va a 5 recuadros por segundo.',
        '† Tiene 3 vidas.',
      ],
    },
    ca: {
      title: 'Caputxeta',
      lines: [
        'Comença en el centre.',
        '† Una vegada en marxa, continua fins a trobar un mur. La mitja volta és immediata.',
        '† Qualsevol altre gir espera fins que és possible, fins que una altra pulsació el substituïx o fins que un mur la para.',
        '† Va a 5 caselles per segon.',
        '† Té 3 vides.',
      ],
    },
  },
  C3: {
    en: {
      title: 'The wolves',
      lines: [
        'Four wolves, each of its own colour, chase her.',
        '† They start in the corners.',
        '† At a junction a wolf takes the shortest way to her, even back, with chance q. Otherwise it roams (A4).',
        '† From level 1 to 20 their speed rises evenly from 0.5 to 0.9 of hers.',
        '† Likewise q rises from 0.3 to 0.75.',
      ],
    },
    es: {
      title: 'Los lobos',
      lines: [
        'La persiguen cuatro lobos, cada uno de un color.',
        '† Empiezan en las esquinas.',
        '† En un cruce, un lobo toma el camino más corto hacia ella, aunque sea hacia atrás, con probabilidad q. Si no, vaga (A4).',
        '† Del nivel 1 al 20, su velocidad sube por igual de 0,5 a 0,9 veces la de ella.',
        '† Del mismo modo, q sube de 0,3 a 0,75.',
      ],
    },
    ca: {
      title: 'Els llops',
      lines: [
        'La perseguixen quatre llops, cada un d’un color.',
        '† Comencen en els cantons.',
        '† En un encreuament, un llop agafa el camí més curt cap a ella, encara que siga cap arrere, amb probabilitat q. Si no, vaga (A4).',
        '† Del nivell 1 al 20, la seua velocitat puja per igual de 0,5 a 0,9 vegades la d’ella.',
        '† De la mateixa manera, q puja de 0,3 a 0,75.',
      ],
    },
  },
  C4: {
    en: {
      title: 'Fruit',
      lines: [
        'An apple gives a life. Other fruit gives points.',
        '† Five fruits are always out.',
        '† A cherry gives 25, a pear 50, grapes 75 and a melon 100.',
        '† They come at odds of 5:3:1:1.',
        '† Each is put on a tile that she can walk to, at least 5 tiles from her (columns plus rows); without room, as far as possible.',
        '† One apple appears besides them in each level, at half its target.',
        '† Lives stop at 9.',
      ],
    },
    es: {
      title: 'La fruta',
      lines: [
        'Una manzana da una vida. Las demás frutas dan puntos.',
        '† Siempre hay cinco frutas en el bosque.',
        '† La cereza da 25, la pera 50, la uva 75 y el melón 100.',
        '† Salen en proporción 5:3:1:1.',
        '† Cada una sale en un recuadro al que ella puede llegar, al menos a 5 recuadros (columnas más filas); si no hay sitio, lo más lejos posible.',
        '† Además, en cada nivel aparece una manzana, al llegar a la mitad de su objetivo.',
        '† Las vidas no pasan de 9.',
      ],
    },
    ca: {
      title: 'La fruita',
      lines: [
        'Una poma dona una vida. Les altres fruites donen punts.',
        '† Sempre hi ha cinc fruites en el bosc.',
        '† La cirera dona 25, la pera 50, el raïm 75 i el meló 100.',
        '† Ixen en proporció 5:3:1:1.',
        '† Cada una ix en una casella on ella pot arribar, almenys a 5 caselles (columnes més files); si no hi ha lloc, tan lluny com siga possible.',
        '† A més, en cada nivell apareix una poma, en arribar a la mitat de l’objectiu.',
        '† Les vides no passen de 9.',
      ],
    },
  },
  C5: {
    en: {
      title: 'Being caught',
      lines: [
        'A wolf that catches her takes a life.',
        'She returns to the centre.',
        'That wolf leaves the maze for 10 s, and then comes back in.',
        '† It comes back at its start.',
        '† She stands still until the next press, and is safe for 2 s.',
        '† Two wolves at once take one life.',
        'With no life left, the game is lost.',
      ],
    },
    es: {
      title: 'Cuando la atrapan',
      lines: [
        'El lobo que la atrapa le quita una vida.',
        'Ella vuelve al centro.',
        'Ese lobo sale del laberinto durante 10 s, y después vuelve a entrar.',
        '† Vuelve por donde empezó.',
        '† Ella se queda quieta hasta la siguiente pulsación, y está a salvo 2 s.',
        '† Dos lobos a la vez le quitan una sola vida.',
        'Sin vidas, pierdes.',
      ],
    },
    ca: {
      title: 'Quan l’agafen',
      lines: [
        'El llop que l’agafa li lleva una vida.',
        'Ella torna al centre.',
        'Eixe llop ix del laberint durant 10 s, i després torna a entrar.',
        '† Torna per on va començar.',
        '† Ella es queda quieta fins a la següent pulsació, i està fora de perill 2 s.',
        '† Dos llops alhora li lleven una sola vida.',
        'Sense vides, perds.',
      ],
    },
  },
  C6: {
    en: {
      title: 'The target',
      lines: [
        'Level 1 asks for 375 points.',
        'Each level asks for 50 more than the last.',
        '† They must be earned within that level. The last asks for 1325.',
      ],
    },
    es: {
      title: 'El objetivo',
      lines: [
        'El nivel 1 pide 375 puntos.',
        'Cada nivel pide 50 más que el anterior.',
        '† Hay que ganarlos dentro de ese nivel. El último pide 1325.',
      ],
    },
    ca: {
      title: 'L’objectiu',
      lines: [
        'El nivell 1 demana 375 punts.',
        'Cada nivell en demana 50 més que l’anterior.',
        '† Cal guanyar-los dins d’eixe nivell. L’últim en demana 1325.',
      ],
    },
  },
  C7: {
    en: {
      title: 'The screens',
      lines: [
        'The start has the name, a button to play and one to the instructions.',
        'The instructions give the aim, the rules, and what each object gives.',
        'The game has a screen of its own.',
        'A lost game shows HAS PERDUT, with a button back to the start.',
        'SEGUEIX AIXÍ shows between levels.',
        'Those words head the two screens in every language, with the translation beneath.',
        '† There is also an ending, and the story is told in a few pictures.',
      ],
    },
    es: {
      title: 'Las pantallas',
      lines: [
        'El inicio tiene el nombre, un botón para jugar y otro para las instrucciones.',
        'Las instrucciones dicen el objetivo, las reglas y qué da cada objeto.',
        'El juego tiene su propia pantalla.',
        'Al perder se ve HAS PERDUT, con un botón para volver al inicio.',
        'Entre niveles se ve SEGUEIX AIXÍ.',
        'Esas palabras encabezan las dos pantallas en todos los idiomas, con la traducción debajo.',
        '† Hay también un final, y el cuento se narra en unas pocas viñetas.',
      ],
    },
    ca: {
      title: 'Les pantalles',
      lines: [
        'L’inici té el nom, un botó per a jugar i un altre per a les instruccions.',
        'Les instruccions diuen l’objectiu, les regles i què dona cada objecte.',
        'El joc té la seua pròpia pantalla.',
        'En perdre es veu HAS PERDUT, amb un botó per a tornar a l’inici.',
        'Entre nivells es veu SEGUEIX AIXÍ.',
        'Eixes paraules encapçalen les dos pantalles en tots els idiomes, amb la traducció davall.',
        '† També hi ha un final, i el conte es narra en unes poques vinyetes.',
      ],
    },
  },
  C8: {
    en: {
      title: 'The program’s classes',
      lines: [
        'Wolf, girl and fruit are all sprites, with a position, a height, a width and a state.',
        'A wolf has a colour; it moves, and eats the girl.',
        'The girl has lives and points; she moves, and eats fruit.',
        'A fruit has a kind.',
      ],
    },
    es: {
      title: 'Las clases del programa',
      lines: [
        'El lobo, la niña y la fruta son sprites, con posición, alto, ancho y estado.',
        'Un lobo tiene un color; se mueve y se come a la niña.',
        'La niña tiene vidas y puntos; se mueve y come fruta.',
        'Una fruta tiene un tipo.',
      ],
    },
    ca: {
      title: 'Les classes del programa',
      lines: [
        'El llop, la xiqueta i la fruita són sprites, amb posició, alçària, amplària i estat.',
        'Un llop té un color; es mou i es menja la xiqueta.',
        'La xiqueta té vides i punts; es mou i menja fruita.',
        'Una fruita té un tipus.',
      ],
    },
  },
};
