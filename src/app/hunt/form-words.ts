import { dictionary, number } from '../../stage/words.ts';

export const formWords = dictionary({
  en: {
    labels: {
      title: 'Title',
      rule: 'Rule that is broken',
      expected: 'What should happen',
      observed: 'What happens instead',
    },
    missing: {
      title: 'Write a title: the bug in a few words.',
      rule: 'Choose the rule that is broken.',
      expected: 'Write what the rule says should happen.',
      observed: 'Write what you saw happen.',
    },
    tooLong: (limit: number, excess: number) =>
      `The limit is ${number(limit)} characters: take out ${number(excess)}.`,
    tooMany: (limit: number) =>
      `You can hand in up to ${limit} reports. Delete some under “My reports”.`,
    chooseRule: 'Choose a rule…',
    save: 'Save the report',
    saved: 'Report saved.',
    keptAsTyped: 'What you write is kept as you go, under “My reports”.',
    leftOne: 'You left another report unfinished.',
    goOnWithIt: 'Go on with that one',
    noGame:
      'No game is attached. That suits a bug of a screen, such as the high scores. For one that shows in play, press “Report a bug” inside the game.',
    moment: 'The moment of the bug',
    stopInSeconds: 'Stop just after the bug shows: only the 3 seconds before this moment count.',
    stopInMoves: 'Stop just after the bug shows: only the three moves before this moment count.',
    seconds: { back: 'A second back', on: 'A second on', replay: 'See the 3 s' },
    lastMoves: 'See the 3 moves',
  },
  es: {
    labels: {
      title: 'Título',
      rule: 'Regla que no se cumple',
      expected: 'Qué debería pasar',
      observed: 'Qué pasa en realidad',
    },
    missing: {
      title: 'Escribe un título: el fallo en pocas palabras.',
      rule: 'Elige la regla que no se cumple.',
      expected: 'Escribe qué debería pasar según la regla.',
      observed: 'Escribe qué has visto que pasa.',
    },
    tooLong: (limit, excess) =>
      `El límite es de ${number(limit)} caracteres: quita ${number(excess)}.`,
    tooMany: (limit) => `Puedes entregar hasta ${limit} informes. Borra alguno en «Mis informes».`,
    chooseRule: 'Elige una regla…',
    save: 'Guardar el informe',
    saved: 'Informe guardado.',
    keptAsTyped: 'Lo que escribes se va guardando en «Mis informes».',
    leftOne: 'Dejaste otro informe sin terminar.',
    goOnWithIt: 'Seguir con aquel',
    noGame:
      'No hay ninguna partida adjunta. Eso vale para un fallo de una pantalla, como la de récords. Para uno que se ve jugando, pulsa «Informar de un fallo» dentro de la partida.',
    moment: 'El momento del fallo',
    stopInSeconds:
      'Para justo después de que se vea el fallo: solo cuentan los 3 segundos anteriores a este momento.',
    stopInMoves:
      'Para justo después de que se vea el fallo: solo cuentan las tres jugadas anteriores a este momento.',
    seconds: { back: 'Un segundo atrás', on: 'Un segundo adelante', replay: 'Ver los 3 s' },
    lastMoves: 'Las 3 jugadas',
  },
  ca: {
    labels: {
      title: 'Títol',
      rule: 'Regla que no es complix',
      expected: 'Què hauria de passar',
      observed: 'Què passa en realitat',
    },
    missing: {
      title: 'Escriu un títol: l’error en poques paraules.',
      rule: 'Tria la regla que no es complix.',
      expected: 'Escriu què hauria de passar segons la regla.',
      observed: 'Escriu què has vist que passa.',
    },
    tooLong: (limit, excess) =>
      `El límit és de ${number(limit)} caràcters: lleva’n ${number(excess)}.`,
    tooMany: (limit) =>
      `Pots entregar fins a ${limit} informes. Esborra’n algun en «Els meus informes».`,
    chooseRule: 'Tria una regla…',
    save: 'Guarda l’informe',
    saved: 'Informe guardat.',
    keptAsTyped: 'El que escrius es va guardant en «Els meus informes».',
    leftOne: 'Has deixat un altre informe sense acabar.',
    goOnWithIt: 'Continua amb aquell',
    noGame:
      'No hi ha cap partida adjunta. Això val per a un error d’una pantalla, com la de rècords. Per a un que es veu jugant, prem «Informa d’un error» dins de la partida.',
    moment: 'El moment de l’error',
    stopInSeconds:
      'Para just després que es veja l’error: només compten els 3 segons anteriors a este moment.',
    stopInMoves:
      'Para just després que es veja l’error: només compten les tres jugades anteriors a este moment.',
    seconds: { back: 'Un segon arrere', on: 'Un segon avant', replay: 'Mira els 3 s' },
    lastMoves: 'Les 3 jugades',
  },
});
