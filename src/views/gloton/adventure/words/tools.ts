import { dictionary } from '../../../../stage/words.ts';

export const toolWords = dictionary({
  en: {
    foodInSyrup: 'Biscuit in syrup',
    ways: ['up', 'down', 'left', 'right'],
    shapes: ['circle', 'square', 'triangle'],
    warnings: {
      'no-way-back': 'Past this door there is no way back.',
      'blocked-door': 'A door needs a path before it and after it.',
      'missing-key': 'This gate has no key.',
      'missing-lock': 'This key opens no gate.',
    },
    scenes: {
      chaser: 'It takes the shortest way to Glotón, who loses a life.',
      ambusher: 'It does not follow him: it goes round to meet him.',
      runaway: 'It runs into the dead end, and gives 200 points.',
      door: 'He goes through, turns round, and cannot go back.',
      syrup: 'In one second he covers three tiles, not six.',
      key: 'The round key opens the round gate, and not the square one.',
    },
  },
  es: {
    foodInSyrup: 'Galleta en sirope',
    ways: ['arriba', 'abajo', 'izquierda', 'derecha'],
    shapes: ['círculo', 'cuadrado', 'triángulo'],
    warnings: {
      'no-way-back': 'Tras esta puerta no hay forma de volver.',
      'blocked-door': 'Una puerta necesita un camino delante y otro detrás.',
      'missing-key': 'Esta reja no tiene llave.',
      'missing-lock': 'Esta llave no abre ninguna reja.',
    },
    scenes: {
      chaser: 'Toma el camino más corto hasta Glotón, que pierde una vida.',
      ambusher: 'No lo sigue: da un rodeo para salirle al paso.',
      runaway: 'Huye hasta el callejón, y da 200 puntos.',
      door: 'Pasa, da la vuelta y ya no puede volver.',
      syrup: 'En un segundo recorre tres casillas, no seis.',
      key: 'La llave del círculo abre su reja, y no la del cuadrado.',
    },
  },
  ca: {
    foodInSyrup: 'Galeta en xarop',
    ways: ['amunt', 'avall', 'esquerra', 'dreta'],
    shapes: ['cercle', 'quadrat', 'triangle'],
    warnings: {
      'no-way-back': 'Després d’esta porta no hi ha manera de tornar.',
      'blocked-door': 'Una porta necessita un camí davant i un altre darrere.',
      'missing-key': 'Esta reixa no té clau.',
      'missing-lock': 'Esta clau no obri cap reixa.',
    },
    scenes: {
      chaser: 'Pren el camí més curt fins a Glotón, que perd una vida.',
      ambusher: 'No el seguix: fa la volta per a eixir-li al pas.',
      runaway: 'Fuig fins al racó, i dona 200 punts.',
      door: 'Passa, gira cua i ja no pot tornar.',
      syrup: 'En un segon recorre tres caselles, no sis.',
      key: 'La clau del cercle obri la seua reixa, i no la del quadrat.',
    },
  },
});
