import { dictionary } from '../../../stage/words.ts';

export const ruleWords = dictionary({
  en: {
    rules: 'Rules',
    ours: 'The original specification leaves this open, and we decided it. It is a rule like any other.',
    loosened:
      'Taken to the letter, the specification would spoil the game here, so we read it more loosely.',
  },
  es: {
    rules: 'Reglas',
    ours: 'La especificación original lo deja abierto y lo decidimos nosotros. Es una regla como las demás.',
    loosened:
      'Al pie de la letra, la especificación estropearía aquí el juego, así que la leemos con más libertad.',
  },
  ca: {
    rules: 'Regles',
    ours: 'L’especificació original ho deixa obert i ho hem decidit nosaltres. És una regla com les altres.',
    loosened:
      'Al peu de la lletra, l’especificació faria malbé ací el joc, així que la llegim amb més llibertat.',
  },
});
