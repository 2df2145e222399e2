import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  U1: {
    en: {
      title: 'The board',
      lines: [
        'The board has 15 rows and 12 columns.',
        'A level starts with the top 3 rows full, at random.',
      ],
    },
    es: {
      title: 'El tablero',
      lines: [
        'El tablero tiene 15 filas y 12 columnas.',
        'Un nivel empieza con las 3 filas de arriba llenas, al azar.',
      ],
    },
    ca: {
      title: 'El tauler',
      lines: [
        'El tauler té 15 files i 12 columnes.',
        'Un nivell comença amb les 3 files de dalt plenes, a l’atzar.',
      ],
    },
  },
  U2: {
    en: {
      title: 'The levels',
      lines: [
        'Each level has the colours, and the time between waves, in the table.',
        'The colours are red, blue and green, then yellow, then violet.',
        'They are unlike each other and the background, and none is white, black or grey.',
      ],
      table: [
        ['Level', 'Colours', 'A wave every'],
        ['1', '3', '5 s'],
        ['2', '3', '4 s'],
        ['3', '4', '4 s'],
        ['4', '4', '3 s'],
        ['5', '5', '3 s'],
      ],
    },
    es: {
      title: 'Los niveles',
      lines: [
        'Cada nivel tiene los colores y el tiempo entre olas de la tabla.',
        'Los colores son rojo, azul y verde; después, amarillo; después, violeta.',
        'Se distinguen entre sí y del fondo, y ninguno es blanco, negro ni gris.',
      ],
      table: [
        ['Nivel', 'Colores', 'Una ola cada'],
        ['1', '3', '5 s'],
        ['2', '3', '4 s'],
        ['3', '4', '4 s'],
        ['4', '4', '3 s'],
        ['5', '5', '3 s'],
      ],
    },
    ca: {
      title: 'Els nivells',
      lines: [
        'Cada nivell té els colors i el temps entre ones de la taula.',
        'Els colors són roig, blau i verd; després, groc; després, violeta.',
        'Es distingixen entre ells i del fons, i cap és blanc, negre ni gris.',
      ],
      table: [
        ['Nivell', 'Colors', 'Una ona cada'],
        ['1', '3', '5 s'],
        ['2', '3', '4 s'],
        ['3', '4', '4 s'],
        ['4', '4', '3 s'],
        ['5', '5', '3 s'],
      ],
    },
  },
  U3: {
    en: {
      title: 'Popping',
      lines: [
        'Choosing a bubble with a neighbour of its colour bursts the whole group.',
        'Neighbours are those above, below, left and right.',
        'A lone bubble stays.',
      ],
    },
    es: {
      title: 'Reventar',
      lines: [
        'Elegir una burbuja que tiene una vecina de su color revienta todo el grupo.',
        'Son vecinas las de arriba, abajo, izquierda y derecha.',
        'Una burbuja sola se queda.',
      ],
    },
    ca: {
      title: 'Rebentar',
      lines: [
        'Triar una bambolla que té una veïna del seu color rebenta tot el grup.',
        'Són veïnes les de dalt, baix, esquerra i dreta.',
        'Una bambolla sola es queda.',
      ],
    },
  },
  U4: {
    en: {
      title: 'Rising',
      lines: [
        'The bubbles below move up in their own column.',
        'Columns never move sideways.',
        '† A pop and its rise take 20 hundredths of a second, in which no other pop is taken.',
        '† Board and score show the outcome at once.',
        '† A gap that a custom board draws stays until a pop in its column closes it, or a wave fills it.',
      ],
    },
    es: {
      title: 'La subida',
      lines: [
        'Las burbujas de debajo suben por su propia columna.',
        'Las columnas nunca se mueven de lado.',
        '† Reventar y subir dura 20 centésimas de segundo, en las que no se puede reventar nada más.',
        '† El tablero y los puntos reflejan el resultado en el acto.',
        '† Un hueco dibujado en un tablero propio sigue ahí hasta que se revienta algo en su columna o una ola lo llena.',
      ],
    },
    ca: {
      title: 'La pujada',
      lines: [
        'Les bambolles de davall pugen per la seua columna.',
        'Les columnes mai es mouen de costat.',
        '† Rebentar i pujar dura 20 centèsimes de segon, en què no es pot rebentar res més.',
        '† El tauler i els punts reflectixen el resultat a l’instant.',
        '† Un buit dibuixat en un tauler propi continua allí fins que es rebenta alguna cosa en la seua columna o una ona l’ompli.',
      ],
    },
  },
  U5: {
    en: {
      title: 'Waves',
      lines: [
        'A wave puts one bubble in the first empty tile, from the top, of every column.',
        'It never comes during a pop and its rise (U4).',
        '† Its clock keeps running, and a wave that is due comes as soon as the rise ends.',
      ],
    },
    es: {
      title: 'Las olas',
      lines: [
        'Una ola pone una burbuja en el primer recuadro vacío, desde arriba, de cada columna.',
        'Nunca llega mientras un grupo revienta y las demás suben (U4).',
        '† Su reloj sigue corriendo, y la ola pendiente llega en cuanto acaba la subida.',
      ],
    },
    ca: {
      title: 'Les ones',
      lines: [
        'Una ona posa una bambolla en la primera casella buida, des de dalt, de cada columna.',
        'Mai arriba mentres un grup rebenta i les altres pugen (U4).',
        '† El seu rellotge continua corrent, i l’ona pendent arriba tan prompte com acaba la pujada.',
      ],
    },
  },
  U6: {
    en: {
      title: 'New bubbles',
      lines: [
        'A new bubble cannot be chosen for 1 s.',
        '† It does burst with a group chosen through an older one.',
      ],
    },
    es: {
      title: 'Las burbujas nuevas',
      lines: [
        'Una burbuja nueva no se puede elegir durante 1 s.',
        '† Sí revienta con un grupo elegido desde otra más antigua.',
      ],
    },
    ca: {
      title: 'Les bambolles noves',
      lines: [
        'Una bambolla nova no es pot triar durant 1 s.',
        '† Sí que rebenta amb un grup triat des d’una altra de més antiga.',
      ],
    },
  },
  U7: {
    en: {
      title: 'A wave’s colours',
      lines: [
        '‡ A wave is dealt from left to right.',
        '‡ With chance 0.3 a bubble copies its left neighbour; if there is none, its right.',
        '‡ Otherwise, or with neither, it draws from the colours still on the board.',
        'With waves “At random”, offered on the start screen, all the level’s colours are equally likely.',
      ],
    },
    es: {
      title: 'Los colores de una ola',
      lines: [
        '‡ Una ola se reparte de izquierda a derecha.',
        '‡ Con probabilidad 0,3, una burbuja copia a su vecina izquierda; si no la hay, a la derecha.',
        '‡ Si no, o si no tiene ninguna, se sortea entre los colores que quedan en el tablero.',
        'Con las olas «Al azar», que se eligen en la pantalla de inicio, todos los colores del nivel son igual de probables.',
      ],
    },
    ca: {
      title: 'Els colors d’una ona',
      lines: [
        '‡ Una ona es repartix d’esquerra a dreta.',
        '‡ Amb probabilitat 0,3, una bambolla copia la veïna esquerra; si no n’hi ha, la dreta.',
        '‡ Si no, o si no en té cap, se sorteja entre els colors que queden en el tauler.',
        'Amb les ones «A l’atzar», que es trien en la pantalla d’inici, tots els colors del nivell són igual de probables.',
      ],
    },
  },
  U8: {
    en: {
      title: 'Clearing and losing',
      lines: [
        'An empty board clears the level.',
        'A wave that meets a full column loses.',
        'A full column alone does not.',
      ],
    },
    es: {
      title: 'Superar el nivel y perder',
      lines: [
        'Con el tablero vacío se supera el nivel.',
        'Si una ola encuentra una columna llena, pierdes.',
        'Una columna llena, por sí sola, no hace perder.',
      ],
    },
    ca: {
      title: 'Superar el nivell i perdre',
      lines: [
        'Amb el tauler buit se supera el nivell.',
        'Si una ona troba una columna plena, perds.',
        'Una columna plena, per si sola, no fa perdre.',
      ],
    },
  },
  U9: {
    en: {
      title: 'Points',
      lines: [
        'Points follow the colours and the wave time, with a growing bonus above three bubbles.',
        '† A bubble is worth 60 · colours / wave seconds: 36, 45, 60, 80 and 100, level by level.',
        '† A group of n > 3 adds worth · (n−3)(n−2)/2.',
      ],
    },
    es: {
      title: 'Los puntos',
      lines: [
        'Los puntos dependen de los colores y del tiempo entre olas, con un premio creciente por encima de tres burbujas.',
        '† Una burbuja vale 60 · colores / segundos entre olas: 36, 45, 60, 80 y 100, según el nivel.',
        '† Un grupo de n > 3 suma además valor · (n−3)(n−2)/2.',
      ],
    },
    ca: {
      title: 'Els punts',
      lines: [
        'Els punts depenen dels colors i del temps entre ones, amb un premi creixent per damunt de tres bambolles.',
        '† Una bambolla val 60 · colors / segons entre ones: 36, 45, 60, 80 i 100, segons el nivell.',
        '† Un grup de n > 3 suma a més valor · (n−3)(n−2)/2.',
      ],
    },
  },
  U10: {
    en: {
      title: 'Calm mode',
      lines: [
        '† There are no waves.',
        '† The board starts full, and is dealt so that it can be emptied.',
        '† Bubbles left with no group lose.',
        '† It has the same five levels, with their colours and points.',
      ],
    },
    es: {
      title: 'El modo Calma',
      lines: [
        '† No hay olas.',
        '† El tablero empieza lleno, y se reparte de modo que se pueda vaciar.',
        '† Si quedan burbujas y ningún grupo, pierdes.',
        '† Tiene los mismos cinco niveles, con sus colores y sus puntos.',
      ],
    },
    ca: {
      title: 'El mode Calma',
      lines: [
        '† No hi ha ones.',
        '† El tauler comença ple, i es repartix de manera que es puga buidar.',
        '† Si queden bambolles i cap grup, perds.',
        '† Té els mateixos cinc nivells, amb els seus colors i els seus punts.',
      ],
    },
  },
};
