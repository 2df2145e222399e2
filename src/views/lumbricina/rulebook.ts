import type { Rulebook } from '../../stage/rulebook.ts';

export const rulebook: Rulebook = {
  L1: {
    en: {
      title: 'The layouts',
      lines: [
        'There are five layouts, in a cycle.',
        '† Each is 21×15 tiles with its wall, and obstacles (stones) are one tile thick.',
        '† Layout 1: no obstacles.',
        '† Layout 2: a short stub from the middle of each side.',
        '† Layout 3: a post down from the top centre, and two up from the bottom, at a quarter and three quarters.',
        '† Layout 4: a pinwheel of two bars and two posts.',
        '† Layout 5: a goblet, a wide U around the start, on a stem.',
      ],
    },
    es: {
      title: 'Los trazados',
      lines: [
        'Hay cinco trazados, que se repiten en ciclo.',
        '† Cada uno mide 21×15 recuadros con su borde, y los obstáculos (piedras) tienen un recuadro de grosor.',
        '† Trazado 1: sin obstáculos.',
        '† Trazado 2: un saliente corto desde la mitad de cada lado.',
        '† Trazado 3: un poste que baja desde el centro de arriba, y dos que suben desde abajo, a un cuarto y a tres cuartos.',
        '† Trazado 4: un molinillo de dos barras y dos postes.',
        '† Trazado 5: una copa, una U ancha alrededor de la salida, sobre un pie.',
      ],
    },
    ca: {
      title: 'Els traçats',
      lines: [
        'Hi ha cinc traçats, que es repetixen en cicle.',
        '† Cada un fa 21×15 caselles amb la vora, i els obstacles (pedres) tenen una casella de gruix.',
        '† Traçat 1: sense obstacles.',
        '† Traçat 2: un ixent curt des de la mitat de cada costat.',
        '† Traçat 3: un pal que baixa des del centre de dalt, i dos que pugen des de baix, a un quart i a tres quarts.',
        '† Traçat 4: un molinet de dos barres i dos pals.',
        '† Traçat 5: una copa, una U ampla al voltant de l’eixida, sobre un peu.',
      ],
    },
  },
  L2: {
    en: {
      title: 'The start of a level',
      lines: [
        'Each level starts with the head on the centre tile.',
        'The worm starts with length 3, heading left.',
        '† A banner of 1.5 s names the level and any effect carried over. Then the worm sets off by itself.',
        '† Turns can be pressed during the banner.',
      ],
    },
    es: {
      title: 'El comienzo de un nivel',
      lines: [
        'Cada nivel empieza con la cabeza en el recuadro central.',
        'La lombriz empieza con largo 3, hacia la izquierda.',
        '† Un cartel de 1,5 s anuncia el nivel y el efecto que se conserve. Después la lombriz arranca sola.',
        '† Se pueden pulsar giros durante el cartel.',
      ],
    },
    ca: {
      title: 'El començament d’un nivell',
      lines: [
        'Cada nivell comença amb el cap en la casella central.',
        'El cuc comença amb llargària 3, cap a l’esquerra.',
        '† Un cartell d’1,5 s anuncia el nivell i l’efecte que es conserve. Després el cuc arranca sol.',
        '† Es poden prémer girs durant el cartell.',
      ],
    },
  },
  L3: {
    en: {
      title: 'Steering',
      lines: [
        'The arrows steer the worm.',
        '† Two turns can wait, and one is taken at each step.',
        '† A turn straight back is refused at any length, and so is the way that the worm already goes.',
        '† Both are judged from the last turn that waits.',
      ],
    },
    es: {
      title: 'Los giros',
      lines: [
        'Las flechas dirigen la lombriz.',
        '† Pueden quedar dos giros en espera, y se hace uno en cada paso.',
        '† Se rechaza la media vuelta, con cualquier largo, y también la dirección que ya lleva.',
        '† Las dos cosas se juzgan desde el último giro en espera.',
      ],
    },
    ca: {
      title: 'Els girs',
      lines: [
        'Les fletxes dirigixen el cuc.',
        '† Poden quedar dos girs en espera, i se’n fa un en cada pas.',
        '† Es rebutja la mitja volta, amb qualsevol llargària, i també la direcció que ja porta.',
        '† Les dos coses es jutgen des de l’últim gir en espera.',
      ],
    },
  },
  L4: {
    en: {
      title: 'Crashes',
      lines: [
        'Hitting the wall, the worm itself or an obstacle kills.',
        '† The tile that the tail is leaving is free.',
        '† The edge of a custom board counts as wall.',
      ],
    },
    es: {
      title: 'Los choques',
      lines: [
        'Chocar con el borde, con la propia lombriz o con un obstáculo mata.',
        '† El recuadro que la cola está dejando está libre.',
        '† El límite de un tablero propio cuenta como borde.',
      ],
    },
    ca: {
      title: 'Els xocs',
      lines: [
        'Xocar amb la vora, amb el mateix cuc o amb un obstacle mata.',
        '† La casella que la cua està deixant està lliure.',
        '† El límit d’un tauler propi compta com a vora.',
      ],
    },
  },
  L5: {
    en: {
      title: 'The red pill',
      lines: [
        'There is always exactly one red pill.',
        '† It takes a random free tile, or the bonus pill’s when none is left.',
        '† A worm that fills the board has won.',
      ],
    },
    es: {
      title: 'La pastilla roja',
      lines: [
        'Siempre hay una pastilla roja, y solo una.',
        '† Sale en un recuadro libre al azar, o en el de la pastilla de bonus si no queda ninguno.',
        '† La lombriz que llena el tablero gana.',
      ],
    },
    ca: {
      title: 'La pastilla roja',
      lines: [
        'Sempre hi ha una pastilla roja, i només una.',
        '† Ix en una casella lliure a l’atzar, o en la de la pastilla de bonus si no en queda cap.',
        '† El cuc que ompli el tauler guanya.',
      ],
    },
  },
  L6: {
    en: {
      title: 'The bonus pill',
      lines: [
        'There is at most one bonus pill.',
        'It stays for exactly 50 steps, and can be eaten on step 50.',
        '† While there is none, each step brings one with chance 1/10.',
        '† It comes on a free tile over 2 steps from the head, and not straight ahead of it.',
      ],
    },
    es: {
      title: 'La pastilla de bonus',
      lines: [
        'Hay como mucho una pastilla de bonus.',
        'Dura exactamente 50 pasos, y se puede comer en el paso 50.',
        '† Mientras no hay ninguna, cada paso trae una con probabilidad 1/10.',
        '† Sale en un recuadro libre a más de 2 pasos de la cabeza, y nunca en línea recta delante de ella.',
      ],
    },
    ca: {
      title: 'La pastilla de bonus',
      lines: [
        'Hi ha com a màxim una pastilla de bonus.',
        'Dura exactament 50 passos, i es pot menjar en el pas 50.',
        '† Mentres no n’hi ha cap, cada pas en porta una amb probabilitat 1/10.',
        '† Ix en una casella lliure a més de 2 passos del cap, i mai en línia recta davant d’ell.',
      ],
    },
  },
  L7: {
    en: {
      title: 'What each pill does',
      lines: [
        'Each pill gives the points and the effect in the table.',
        'The score on screen shows the points as they are earned.',
        '† A bonus pill’s colour is drawn by weight: one of weight 3 comes three times as often as one of weight 1.',
        '† The specification’s “3 veces” means three speed-ups.',
        '† Orange acts at once.',
      ],
      table: [
        ['Pill', 'Points', 'Effect', 'Weight'],
        ['Red', '100', 'length +1', 'always'],
        ['Blue', '500', 'speed +1', '3'],
        ['Green', '1000', 'swaps left and right, however they are pressed', '3'],
        ['Violet', '0', 'length −1 if it is 3 or more; speed +3', '2'],
        ['Gold', '0', 'speed −1', '3'],
        ['Black', '0', 'game over', '3'],
        ['White', '0', 'the worm eats obstacles as it passes, never the wall; speed +3', '2'],
        ['Orange', '0', 'doubles the score', '1'],
      ],
    },
    es: {
      title: 'Qué hace cada pastilla',
      lines: [
        'Cada pastilla da los puntos y el efecto de la tabla.',
        'El marcador muestra los puntos según se ganan.',
        '† El color de una pastilla de bonus se sortea por peso: una de peso 3 sale el triple de veces que una de peso 1.',
        '† El «3 veces» de la especificación son tres aumentos de velocidad.',
        '† La naranja actúa en el acto.',
      ],
      table: [
        ['Pastilla', 'Puntos', 'Efecto', 'Peso'],
        ['Roja', '100', 'largo +1', 'siempre'],
        ['Azul', '500', 'velocidad +1', '3'],
        ['Verde', '1000', 'invierte izquierda y derecha, se pulsen como se pulsen', '3'],
        ['Violeta', '0', 'largo −1 si es 3 o más; velocidad +3', '2'],
        ['Dorada', '0', 'velocidad −1', '3'],
        ['Negra', '0', 'fin de la partida', '3'],
        ['Blanca', '0', 'se come los obstáculos al pasar, nunca el borde; velocidad +3', '2'],
        ['Naranja', '0', 'duplica los puntos', '1'],
      ],
    },
    ca: {
      title: 'Què fa cada pastilla',
      lines: [
        'Cada pastilla dona els punts i l’efecte de la taula.',
        'El marcador mostra els punts a mesura que es guanyen.',
        '† El color d’una pastilla de bonus se sorteja per pes: una de pes 3 ix el triple de vegades que una de pes 1.',
        '† El «3 veces» de l’especificació són tres augments de velocitat.',
        '† La taronja actua a l’instant.',
      ],
      table: [
        ['Pastilla', 'Punts', 'Efecte', 'Pes'],
        ['Roja', '100', 'llargària +1', 'sempre'],
        ['Blava', '500', 'velocitat +1', '3'],
        ['Verda', '1000', 'invertix esquerra i dreta, es premen com es premen', '3'],
        ['Violeta', '0', 'llargària −1 si és 3 o més; velocitat +3', '2'],
        ['Daurada', '0', 'velocitat −1', '3'],
        ['Negra', '0', 'fi de la partida', '3'],
        ['Blanca', '0', 'es menja els obstacles en passar, mai la vora; velocitat +3', '2'],
        ['Taronja', '0', 'duplica els punts', '1'],
      ],
    },
  },
  L8: {
    en: {
      title: 'Speed',
      lines: [
        '† Speed is in tiles a second, and is 6 at the start.',
        '† It is always from 3 to 20.',
      ],
    },
    es: {
      title: 'La velocidad',
      lines: [
        '† La velocidad se mide en recuadros por segundo, y al empezar es 6.',
        '† Siempre está entre 3 y 20.',
      ],
    },
    ca: {
      title: 'La velocitat',
      lines: [
        '† La velocitat es mesura en caselles per segon, i en començar és 6.',
        '† Sempre està entre 3 i 20.',
      ],
    },
  },
  L9: {
    en: {
      title: 'The change of level',
      lines: [
        'The level changes every 500 points.',
        '† It changes whenever a pill takes the score to or past a multiple of 500.',
        '† It goes up by one level, so that no layout is skipped.',
        '† After the fifth layout comes the first again, and the level counts on to 6, 7…',
      ],
    },
    es: {
      title: 'El cambio de nivel',
      lines: [
        'El nivel cambia cada 500 puntos.',
        '† Cambia siempre que una pastilla hace que los puntos alcancen o pasen un múltiplo de 500.',
        '† Sube un solo nivel, de modo que no se salta ningún trazado.',
        '† Tras el quinto trazado vuelve el primero, y el nivel sigue contando: 6, 7…',
      ],
    },
    ca: {
      title: 'El canvi de nivell',
      lines: [
        'El nivell canvia cada 500 punts.',
        '† Canvia sempre que una pastilla fa que els punts arriben a un múltiple de 500 o el passen.',
        '† Puja un sol nivell, de manera que no es bota cap traçat.',
        '† Després del quint traçat torna el primer, i el nivell continua comptant: 6, 7…',
      ],
    },
  },
  L10: {
    en: {
      title: 'How long effects last',
      lines: [
        '† Effects end with the level.',
        '† But blue and green always end a level, so theirs hold in the one that follows.',
      ],
    },
    es: {
      title: 'Cuánto duran los efectos',
      lines: [
        '† Los efectos terminan con el nivel.',
        '† Pero la azul y la verde siempre terminan un nivel, así que los suyos valen en el siguiente.',
      ],
    },
    ca: {
      title: 'Quant duren els efectes',
      lines: [
        '† Els efectes s’acaben amb el nivell.',
        '† Però la blava i la verda sempre acaben un nivell, així que els seus valen en el següent.',
      ],
    },
  },
  L11: {
    en: {
      title: 'The debug panel',
      lines: [
        'The debug panel shows Length, Speed and Bonus time: the steps until the bonus pill goes.',
        'It stays beside the board during play, and looking at it does not count as help.',
      ],
    },
    es: {
      title: 'El panel de depuración',
      lines: [
        'El panel de depuración muestra Largo, Velocidad y Tiempo de bonus: los pasos que faltan para que se vaya la pastilla de bonus.',
        'Se queda junto al tablero durante la partida, y mirarlo no cuenta como ayuda.',
      ],
    },
    ca: {
      title: 'El panell de depuració',
      lines: [
        'El panell de depuració mostra Llarg, Velocitat i Temps de bonus: els passos que falten perquè se’n vaja la pastilla de bonus.',
        'Es queda al costat del tauler durant la partida, i mirar-lo no compta com a ajuda.',
      ],
    },
  },
  L12: {
    en: {
      title: 'Marathon mode',
      lines: [
        '† It has the one layout that is chosen, with no change of level, so the worm keeps growing.',
        '† Green and white last 50 steps.',
        '† White’s speed goes with it.',
      ],
    },
    es: {
      title: 'El modo Maratón',
      lines: [
        '† Tiene solo el trazado que se elige, sin cambios de nivel, así que la lombriz no deja de crecer.',
        '† La verde y la blanca duran 50 pasos.',
        '† La velocidad de la blanca se va con su efecto.',
      ],
    },
    ca: {
      title: 'El mode Marató',
      lines: [
        '† Té només el traçat que es tria, sense canvis de nivell, així que el cuc no para de créixer.',
        '† La verda i la blanca duren 50 passos.',
        '† La velocitat de la blanca se’n va amb l’efecte.',
      ],
    },
  },
};
