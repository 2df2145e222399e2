import type { Reason } from '../../classroom/refusals.ts';
import { type ErrorFacts, RecuadroError } from '../../engine/errors.ts';
import { dictionary } from '../../stage/words.ts';
import { attempt, notify } from '../shell/notices.tsx';

const words = dictionary<Record<Reason, (facts: ErrorFacts) => string>>({
  en: {
    'not-text': () => 'This is not text. In the spreadsheet, save the list as CSV.',
    'unclosed-quote': ({ line }) => `A quote in line ${line} is never closed.`,
    'no-names': () => 'Write or paste the students’ names, one a line.',
    'too-many-students': ({ limit }) => `A plan is for ${limit} students at most. Split the list.`,
    'long-name': ({ line, limit }) =>
      `Line ${line} has more than ${limit} characters. Write one student a line.`,
    'too-many-faults': () =>
      'With so many, this game’s faults would hide each other. Ask for fewer.',
    'last-release': ({ limit }) => `A plan has ${limit} releases at most.`,
    'too-many-fixes': ({ limit }) => `Only ${limit} can be fixed.`,
    'not-a-plan': () => 'This is not a plan, or it is damaged.',
    'not-a-hand-in': () => 'It is not a hand-in, or it is cut short or damaged.',
    'not-in-plan': () => 'It comes from a link that is not in this plan.',
    repeated: ({ subject }) => `The same student also handed in ${subject}, which counts.`,
  },
  es: {
    'not-text': () => 'Esto no es texto. En la hoja de cálculo, guarda la lista como CSV.',
    'unclosed-quote': ({ line }) => `En la línea ${line} hay unas comillas sin cerrar.`,
    'no-names': () => 'Escribe o pega los nombres, uno por línea.',
    'too-many-students': ({ limit }) =>
      `Un plan admite hasta ${limit} estudiantes. Divide la lista.`,
    'long-name': ({ line, limit }) =>
      `La línea ${line} tiene más de ${limit} caracteres. Escribe un nombre por línea.`,
    'too-many-faults': () =>
      'Con tantos, los fallos de este juego se taparían entre sí. Pide menos.',
    'last-release': ({ limit }) => `Un plan tiene como mucho ${limit} versiones.`,
    'too-many-fixes': ({ limit }) => `Solo se pueden corregir ${limit}.`,
    'not-a-plan': () => 'Esto no es un plan, o está dañado.',
    'not-a-hand-in': () => 'No es una entrega, o está cortada o dañada.',
    'not-in-plan': () => 'Viene de un enlace que no está en este plan.',
    repeated: ({ subject }) => `La misma persona entregó también ${subject}, que es la que cuenta.`,
  },
  ca: {
    'not-text': () => 'Açò no és text. En el full de càlcul, guarda la llista com a CSV.',
    'unclosed-quote': ({ line }) => `En la línia ${line} hi ha unes cometes sense tancar.`,
    'no-names': () => 'Escriu o apega els noms, un per línia.',
    'too-many-students': ({ limit }) =>
      `Un pla admet fins a ${limit} estudiants. Dividix la llista.`,
    'long-name': ({ line, limit }) =>
      `La línia ${line} té més de ${limit} caràcters. Escriu un nom per línia.`,
    'too-many-faults': () =>
      'Amb tants, els errors d’este joc es taparien entre ells. Demana’n menys.',
    'last-release': ({ limit }) => `Un pla té com a màxim ${limit} versions.`,
    'too-many-fixes': ({ limit }) => `Només se’n poden corregir ${limit}.`,
    'not-a-plan': () => 'Açò no és un pla, o està danyat.',
    'not-a-hand-in': () => 'No és una entrega, o està tallada o danyada.',
    'not-in-plan': () => 'Ve d’un enllaç que no està en este pla.',
    repeated: ({ subject }) =>
      `La mateixa persona també ha entregat ${subject}, que és la que compta.`,
  },
});

/** One of the classroom's own refusals, as a sentence; nothing for any other error. */
export function describeRefusal(error: unknown): string | undefined {
  if (!(error instanceof RecuadroError)) return undefined;
  return words()[error.facts.reason as Reason]?.(error.facts);
}

/** A button's work, whose refusal is said over the screen. */
export function tell(work: () => Promise<void>): () => void {
  return attempt(() =>
    work().catch((error: unknown) => {
      const sentence = describeRefusal(error);
      if (!sentence) throw error;
      notify(sentence);
    }),
  );
}
