import { dictionary } from '../../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Eat everything in the room, gingerbread too, before the ghosts catch you.',
    rules: [
      'Plain ghosts wander. Those with horns or a hat hunt you, but are slower, and never turn round by choice.',
      'An empty room gives 1,000 points for each life left.',
    ],
    modes: { adventure: { name: 'Adventure', about: '24 mazes, from the bakery to the cellar.' } },
    chapters: [
      { name: 'The bakery', about: 'Ghosts that hunt you, and gingerbread that runs away.' },
      { name: 'The cold store', about: 'Doors that open one way only.' },
      { name: 'The greenhouse', about: 'Syrup slows you down. Ghosts float over it.' },
      { name: 'The cellar', about: 'Each key opens the gates of its shape.' },
    ],
    time: 'Time',
    cake: '50 points, and a trance of 6 to 8 seconds.',
    chaser: { name: 'Chaser', gives: 'Follows you by the shortest way.', told: 'A chaser is out.' },
    ambusher: {
      name: 'Ambusher',
      gives: 'Heads for where you are going.',
      told: 'An ambusher is out.',
    },
    runaway: {
      name: 'Gingerbread',
      gives: 'Food that runs from you. 200 points.',
      told: 'Gingerbread caught.',
    },
    door: { name: 'One-way door', gives: 'Everyone follows its arrow.' },
    syrup: { name: 'Syrup', gives: 'Halves your speed, and the gingerbread’s.' },
    key: { name: 'Key', gives: 'Opens every gate of its shape, for good.' },
    lock: { name: 'Gate', gives: 'Stops everyone until you have its key.' },
    unlocked: ['The round gates open.', 'The square gates open.', 'The triangle gates open.'],
  },
  es: {
    aim: 'Cómetelo todo, también los muñecos de jengibre, antes de que te pillen los fantasmas.',
    rules: [
      'Los fantasmas corrientes vagan. Los de cuernos o sombrero van a por ti, pero son más lentos y no dan la vuelta si pueden seguir.',
      'Vaciar la sala da 1000 puntos por cada vida que te quede.',
    ],
    modes: { adventure: { name: 'Aventura', about: '24 laberintos, del obrador a la bodega.' } },
    chapters: [
      { name: 'El obrador', about: 'Fantasmas que van a por ti y muñecos de jengibre que huyen.' },
      { name: 'La cámara fría', about: 'Puertas de un solo sentido.' },
      { name: 'El invernadero', about: 'El sirope te frena. Los fantasmas flotan por encima.' },
      { name: 'La bodega', about: 'Cada llave abre las rejas de su forma.' },
    ],
    time: 'Tiempo',
    cake: '50 puntos y un trance de 6 a 8 segundos.',
    chaser: {
      name: 'Perseguidor',
      gives: 'Te sigue por el camino más corto.',
      told: 'Ha salido un perseguidor.',
    },
    ambusher: {
      name: 'Bandolero',
      gives: 'Va hacia donde tú vas.',
      told: 'Ha salido un bandolero.',
    },
    runaway: {
      name: 'Muñeco de jengibre',
      gives: 'Comida que huye de ti. 200 puntos.',
      told: 'Muñeco atrapado.',
    },
    door: { name: 'Puerta de un sentido', gives: 'Todos siguen su flecha.' },
    syrup: { name: 'Sirope', gives: 'Tú y los muñecos vais a media velocidad.' },
    key: { name: 'Llave', gives: 'Abre para siempre todas las rejas de su forma.' },
    lock: { name: 'Reja', gives: 'Nadie pasa hasta que tengas su llave.' },
    unlocked: [
      'Se abren las rejas del círculo.',
      'Se abren las rejas del cuadrado.',
      'Se abren las rejas del triángulo.',
    ],
  },
  ca: {
    aim: 'Menja-t’ho tot, també els ninots de gingebre, abans que t’agafen els fantasmes.',
    rules: [
      'Els fantasmes corrents vaguen. Els de banyes o barret et busquen, però són més lents i no giren cua si poden seguir.',
      'Buidar la sala dona 1.000 punts per cada vida que et quede.',
    ],
    modes: { adventure: { name: 'Aventura', about: '24 laberints, de l’obrador al celler.' } },
    chapters: [
      { name: 'L’obrador', about: 'Fantasmes que et busquen i ninots de gingebre que fugen.' },
      { name: 'La cambra freda', about: 'Portes d’un sol sentit.' },
      { name: 'L’hivernacle', about: 'El xarop et frena. Els fantasmes suren per damunt.' },
      { name: 'El celler', about: 'Cada clau obri les reixes de la seua forma.' },
    ],
    time: 'Temps',
    cake: '50 punts i un encís de 6 a 8 segons.',
    chaser: {
      name: 'Perseguidor',
      gives: 'Et seguix pel camí més curt.',
      told: 'Ha eixit un perseguidor.',
    },
    ambusher: { name: 'Bandoler', gives: 'Va cap a on vas tu.', told: 'Ha eixit un bandoler.' },
    runaway: {
      name: 'Ninot de gingebre',
      gives: 'Menjar que fuig de tu. 200 punts.',
      told: 'Ninot atrapat.',
    },
    door: { name: 'Porta d’un sentit', gives: 'Tots seguixen la fletxa.' },
    syrup: { name: 'Xarop', gives: 'Tu i els ninots aneu a mitja velocitat.' },
    key: { name: 'Clau', gives: 'Obri per sempre totes les reixes de la seua forma.' },
    lock: { name: 'Reixa', gives: 'No passa ningú fins que en tingues la clau.' },
    unlocked: [
      'S’obrin les reixes del cercle.',
      'S’obrin les reixes del quadrat.',
      'S’obrin les reixes del triangle.',
    ],
  },
});
