import { dictionary } from '../../stage/words.ts';
import type { FailureCode, Trouble } from '../../tournament/failure.ts';

interface SandboxWords {
  /** The subject is the error's own text, the forbidden name or the bad answer. */
  readonly codes: Readonly<Record<FailureCode, (subject: string) => string>>;
  line(line: number): string;
  stopped(name: string): string;
  readonly gone: string;
}

export const sandboxWords = dictionary<SandboxWords>({
  en: {
    codes: {
      'syntax-error': (subject) => `This is not valid JavaScript (${subject}).`,
      'no-function': () => 'The bot needs “export default function decide”.',
      crashed: (subject) => `The bot ran into an error (${subject}).`,
      forbidden: (subject) => `A bot cannot use “${subject}”: it sees only the game.`,
      'too-much-work': () => 'The bot has worked for too long. Is there an endless loop?',
      'out-of-memory': () => 'The bot has used up its memory.',
      'too-deep': () => 'The calls go too deep. Does a function call itself without end?',
      'no-answer': () => 'The bot waits for a promise that will never be kept.',
      'bad-answer': (subject) => `The bot returned ${subject}, which is not an action.`,
      'too-slow': () => 'The bot has taken too long to answer.',
    },
    line: (line) => `Line ${line}:`,
    stopped: (name) => `“${name}” has stopped playing.`,
    gone: 'It is no longer kept on this device.',
  },
  es: {
    codes: {
      'syntax-error': (subject) => `Esto no es JavaScript válido (${subject}).`,
      'no-function': () => 'El bot necesita «export default function decide».',
      crashed: (subject) => `El bot ha dado un error (${subject}).`,
      forbidden: (subject) => `Un bot no puede usar «${subject}»: solo ve el juego.`,
      'too-much-work': () => 'El bot ha trabajado demasiado. ¿Hay un bucle sin fin?',
      'out-of-memory': () => 'El bot ha agotado su memoria.',
      'too-deep': () =>
        'Hay demasiadas llamadas anidadas. ¿Se llama una función a sí misma sin fin?',
      'no-answer': () => 'El bot espera una promesa que nunca se cumplirá.',
      'bad-answer': (subject) => `El bot ha devuelto ${subject}, que no es una acción.`,
      'too-slow': () => 'El bot ha tardado demasiado en responder.',
    },
    line: (line) => `Línea ${line}:`,
    stopped: (name) => `«${name}» ha dejado de jugar.`,
    gone: 'Ya no está guardado en este dispositivo.',
  },
  ca: {
    codes: {
      'syntax-error': (subject) => `Açò no és JavaScript vàlid (${subject}).`,
      'no-function': () => 'El bot necessita «export default function decide».',
      crashed: (subject) => `El bot ha donat un error (${subject}).`,
      forbidden: (subject) => `Un bot no pot usar «${subject}»: només veu el joc.`,
      'too-much-work': () => 'El bot ha treballat massa. Hi ha un bucle sense fi?',
      'out-of-memory': () => 'El bot ha esgotat la seua memòria.',
      'too-deep': () => 'Hi ha massa crides niades. Es crida una funció a si mateixa sense fi?',
      'no-answer': () => 'El bot espera una promesa que no es complirà mai.',
      'bad-answer': (subject) => `El bot ha tornat ${subject}, que no és una acció.`,
      'too-slow': () => 'El bot ha tardat massa a respondre.',
    },
    line: (line) => `Línia ${line}:`,
    stopped: (name) => `«${name}» ha deixat de jugar.`,
    gone: 'Ja no està guardat en este dispositiu.',
  },
});

export type Stoppage = Omit<Trouble, 'message'>;

/** Why a bot stopped, as a sentence that begins with its line. */
export function describeTrouble({ code, line, subject = '' }: Stoppage): string {
  const own = sandboxWords();
  const sentence = own.codes[code](subject);
  return line === undefined ? sentence : `${own.line(line)} ${sentence}`;
}
