import { dictionary } from '../../stage/words.ts';

type Comments = readonly [does: string, improve: string];

interface StarterWords {
  readonly intro: string;
  readonly anyGame: Comments;
  readonly games: Readonly<Record<string, Comments>>;
}

export const starterWords = dictionary<StarterWords>({
  en: {
    intro:
      'decide is called again and again. Return one of legalActions, or { action, ticks } to choose how long to wait (100 ticks are a second). console.log writes in the log.',
    anyGame: ['Plays at random.', 'To improve it: look at observation.board before you choose.'],
    games: {
      lumbricina: [
        'Heads for the red pill, whatever is in the way.',
        'To improve it: a worm cannot turn straight back, so with the pill behind it this one hits the wall. Turn up or down first. Then check observation.board[y][x] before each step: # X * and k kill.',
      ],
      'block-puzzle': [
        'Puts the piece anywhere that it fits.',
        'To improve it: pack the pieces together, starting with choices[0]. Then prefer a place that fills a row or a column: observation.detail.tray[0].blocks is the piece, and . is an empty tile of observation.board.',
      ],
      zapador: [
        'Opens any covered tile. Only a win gives points.',
        'To improve it: in observation.board[y][x], - is covered and F is marked. If a number has just that many of them around it, they are mines: return `mark ${x} ${y}`. If it has that many F, open the rest.',
      ],
      burbujas: [
        'Pops any group, and then rests for ten seconds.',
        'To improve it: rest less, since a pop takes only 20 ticks. Then pick the largest group: observation.board[y][x] is the colour of each bubble.',
      ],
      bombardero: [
        'Wanders, and plants no bomb. Only leaving the quarry gives points.',
        "To improve it: return 'bomb' when a monster (M in observation.board) comes your way, and leave the tiles in observation.detail.bombs[0].hits. Once all are dead, walk to E.",
      ],
      gloton: [
        'Turns at random, ten times a second.',
        'To improve it: never turn straight back (observation.detail.eater.heading is where you are going). Then prefer food, which is . and o in observation.board, and keep away from G.',
      ],
      almacenero: [
        'Follows a plan, and gives up when it runs out. Only a cleared warehouse gives points.',
        'To improve it: go step by step, and lengthen the plan until each box ($) is on a destination (.). Then let the bot search observation.board for a plan of its own.',
      ],
      caputxeta: [
        'Heads for the first fruit, even through trees. A tile is 10000 across.',
        'To improve it: pick the nearest fruit, and when a tree (# in observation.board) is in the way, take another path. Then keep away from observation.detail.wolves.',
      ],
      'lumbricina-party': [
        'Heads for a red pill, whatever is in the way.',
        'To improve it: the last worm alive wins, so check observation.board[y][x] before each step, and turn unless it is . or a pill. Then turn to the side with more room.',
      ],
      'bombardero-party': [
        'Wanders, and plants no bomb.',
        "To improve it: you are observation.detail.miners[seat]. Leave the tiles that any of observation.detail.bombs hits. Then return 'bomb' in front of a wall, and run.",
      ],
      'caputxeta-party': [
        'Heads for a fruit, or as a wolf for the girl, even through trees. A tile is 10000 across.',
        'To improve it: pick the nearest fruit, and find the shortest path round the trees (# in observation.board).',
      ],
    },
  },
  es: {
    intro:
      'Se llama a decide una y otra vez. Devuelve una de legalActions, o { action, ticks } para elegir cuánto esperar (100 ticks son un segundo). console.log escribe en el registro.',
    anyGame: ['Juega al azar.', 'Para mejorarlo: mira observation.board antes de elegir.'],
    games: {
      lumbricina: [
        'Va hacia la pastilla roja, haya lo que haya en medio.',
        'Para mejorarlo: una lombriz no puede dar media vuelta, y con la pastilla detrás esta choca con el muro. Gira antes arriba o abajo. Luego mira observation.board[y][x] antes de cada paso: # X * y k matan.',
      ],
      'block-puzzle': [
        'Pone la pieza en cualquier sitio donde quepa.',
        'Para mejorarlo: junta las piezas, empezando por choices[0]. Luego prefiere un sitio que llene una fila o una columna: observation.detail.tray[0].blocks es la pieza, y . es una casilla vacía de observation.board.',
      ],
      zapador: [
        'Abre cualquier casilla tapada. Solo ganar da puntos.',
        'Para mejorarlo: en observation.board[y][x], - está tapada y F marcada. Si un número tiene justo esas alrededor, son minas: devuelve `mark ${x} ${y}`. Si ya tiene tantas F, abre las demás.',
      ],
      burbujas: [
        'Revienta cualquier grupo y descansa diez segundos.',
        'Para mejorarlo: descansa menos, que reventar solo lleva 20 ticks. Luego elige el grupo más grande: observation.board[y][x] es el color de cada burbuja.',
      ],
      bombardero: [
        'Pasea sin poner bombas. Solo salir de la cantera da puntos.',
        "Para mejorarlo: devuelve 'bomb' cuando se acerque un monstruo (M en observation.board) y sal de las casillas de observation.detail.bombs[0].hits. Cuando no quede ninguno, ve a E.",
      ],
      gloton: [
        'Gira al azar, diez veces por segundo.',
        'Para mejorarlo: no des nunca media vuelta (observation.detail.eater.heading es hacia dónde vas). Luego prefiere la comida, que es . y o en observation.board, y aléjate de G.',
      ],
      almacenero: [
        'Sigue un plan y se rinde cuando se le acaba. Solo acabar un almacén da puntos.',
        'Para mejorarlo: ve paso a paso y alarga el plan hasta que cada caja ($) esté en un destino (.). Luego haz que el bot busque su propio plan en observation.board.',
      ],
      caputxeta: [
        'Va hacia la primera fruta, aunque haya árboles. Una casilla mide 10000.',
        'Para mejorarlo: elige la fruta más cercana y, si hay un árbol (# en observation.board) en medio, toma otro camino. Luego aléjate de observation.detail.wolves.',
      ],
      'lumbricina-party': [
        'Va hacia una pastilla roja, haya lo que haya en medio.',
        'Para mejorarlo: gana la última lombriz viva, así que mira observation.board[y][x] antes de cada paso y gira si no es . ni una pastilla. Luego gira hacia donde haya más sitio.',
      ],
      'bombardero-party': [
        'Pasea sin poner bombas.',
        "Para mejorarlo: eres observation.detail.miners[seat]. Sal de las casillas (hits) de cada una de observation.detail.bombs. Luego devuelve 'bomb' ante un muro, y corre.",
      ],
      'caputxeta-party': [
        'Va hacia una fruta, o como lobo hacia la niña, aunque haya árboles. Una casilla mide 10000.',
        'Para mejorarlo: elige la fruta más cercana y busca el camino más corto entre los árboles (# en observation.board).',
      ],
    },
  },
  ca: {
    intro:
      'Es crida decide una vegada i una altra. Torna una de legalActions, o { action, ticks } per a triar quant esperar (100 ticks són un segon). console.log escriu en el registre.',
    anyGame: ['Juga a l’atzar.', 'Per a millorar-lo: mira observation.board abans de triar.'],
    games: {
      lumbricina: [
        'Va cap a la pastilla roja, hi haja el que hi haja al mig.',
        'Per a millorar-lo: un cuc no pot fer mitja volta, i amb la pastilla darrere este xoca amb el mur. Gira abans amunt o avall. Després mira observation.board[y][x] abans de cada pas: # X * i k maten.',
      ],
      'block-puzzle': [
        'Posa la peça en qualsevol lloc on càpia.',
        'Per a millorar-lo: ajunta les peces, començant per choices[0]. Després preferix un lloc que òmpliga una fila o una columna: observation.detail.tray[0].blocks és la peça, i . és una casella buida d’observation.board.',
      ],
      zapador: [
        'Obri qualsevol casella tapada. Només guanyar dona punts.',
        'Per a millorar-lo: en observation.board[y][x], - està tapada i F marcada. Si un número en té just eixes al voltant, són mines: torna `mark ${x} ${y}`. Si ja té tantes F, obri les altres.',
      ],
      burbujas: [
        'Rebenta qualsevol grup i descansa deu segons.',
        'Per a millorar-lo: descansa menys, que rebentar només costa 20 ticks. Després tria el grup més gran: observation.board[y][x] és el color de cada bombolla.',
      ],
      bombardero: [
        'Passeja sense posar bombes. Només eixir de la pedrera dona punts.',
        "Per a millorar-lo: torna 'bomb' quan s’acoste un monstre (M en observation.board) i ix de les caselles d’observation.detail.bombs[0].hits. Quan no en quede cap, ves a E.",
      ],
      gloton: [
        'Gira a l’atzar, deu vegades per segon.',
        'Per a millorar-lo: no faces mai mitja volta (observation.detail.eater.heading és cap a on vas). Després preferix el menjar, que és . i o en observation.board, i allunya’t de G.',
      ],
      almacenero: [
        'Seguix un pla i es rendix quan se li acaba. Només acabar un magatzem dona punts.',
        'Per a millorar-lo: ves pas a pas i allarga el pla fins que cada caixa ($) estiga en una destinació (.). Després fes que el bot busque el seu propi pla en observation.board.',
      ],
      caputxeta: [
        'Va cap a la primera fruita, encara que hi haja arbres. Una casella fa 10000.',
        'Per a millorar-lo: tria la fruita més pròxima i, si hi ha un arbre (# en observation.board) al mig, pren un altre camí. Després allunya’t d’observation.detail.wolves.',
      ],
      'lumbricina-party': [
        'Va cap a una pastilla roja, hi haja el que hi haja al mig.',
        'Per a millorar-lo: guanya l’últim cuc viu, així que mira observation.board[y][x] abans de cada pas i gira si no és . ni una pastilla. Després gira cap a on hi haja més lloc.',
      ],
      'bombardero-party': [
        'Passeja sense posar bombes.',
        "Per a millorar-lo: eres observation.detail.miners[seat]. Ix de les caselles (hits) de cada una d’observation.detail.bombs. Després torna 'bomb' davant d’un mur, i corre.",
      ],
      'caputxeta-party': [
        'Va cap a una fruita, o com a llop cap a la xiqueta, encara que hi haja arbres. Una casella fa 10000.',
        'Per a millorar-lo: tria la fruita més pròxima i busca el camí més curt entre els arbres (# en observation.board).',
      ],
    },
  },
});
