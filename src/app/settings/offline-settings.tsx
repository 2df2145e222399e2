import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { dictionary } from '../../stage/words.ts';
import { askOfflineCopy } from '../shell/on-request.ts';

const words = dictionary({
  en: {
    title: 'Without a connection',
    store: 'Store them now',
    states: {
      missing:
        'The games work offline. The classroom and the bot editor will too, once you have used or stored them.',
      storing: 'Storing the classroom and the bot editor…',
      failed: 'The classroom and the bot editor could not be stored. Check the connection.',
      stored: 'The games, the classroom and the bot editor all work offline.',
    },
  },
  es: {
    title: 'Sin conexión',
    store: 'Guardarlos ahora',
    states: {
      missing:
        'Los juegos funcionan sin conexión. El aula y el editor de bots también, cuando los hayas usado o guardado.',
      storing: 'Guardando el aula y el editor de bots…',
      failed: 'No se han podido guardar el aula y el editor de bots. Revisa la conexión.',
      stored: 'Los juegos, el aula y el editor de bots funcionan sin conexión.',
    },
  },
  ca: {
    title: 'Sense connexió',
    store: 'Guarda’ls ara',
    states: {
      missing:
        'Els jocs funcionen sense connexió. L’aula i l’editor de bots també, quan els hages usat o guardat.',
      storing: 'Guardant l’aula i l’editor de bots…',
      failed: 'No s’han pogut guardar l’aula i l’editor de bots. Revisa la connexió.',
      stored: 'Els jocs, l’aula i l’editor de bots funcionen sense connexió.',
    },
  },
});

/** Shown only where the browser keeps an offline copy. */
export function OfflineSettings(): JSX.Element | null {
  const wasStored = useLoaded(() => askOfflineCopy('check').catch(() => undefined), []);
  const [progress, setProgress] = useState<'storing' | 'failed' | 'stored'>();
  if (wasStored === undefined) return null;
  const state = progress ?? (wasStored ? 'stored' : 'missing');

  async function store(): Promise<void> {
    setProgress('storing');
    setProgress((await askOfflineCopy('store')) ? 'stored' : 'failed');
  }

  return (
    <section class="card">
      <h2>{words().title}</h2>
      <p class={state === 'failed' ? 'error' : 'soft'} role="status">
        {words().states[state]}
      </p>
      {state !== 'stored' && (
        <div class="row">
          <Button label={words().store} onClick={() => void store()} />
        </div>
      )}
    </section>
  );
}
