import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { RecuadroError } from '../../engine/errors.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { explain } from './notices.tsx';
import { NotStoredError } from './on-request.ts';
import { addressOf, go, HOME, type Route } from './routes.ts';
import { words } from './words.ts';

/** An error as a sentence. Its words are fetched only when there is one. */
export function ErrorText({ error, route }: { error: unknown; route?: Route }): JSX.Element {
  async function describe(): Promise<string> {
    if (!route) return explain(error);
    return (await import('./option-refusals.ts')).explainAddress(error, route);
  }
  const text = useLoaded(() => describe().catch(() => words().crashed), [error, words()]);
  return (
    <p class="error" role="alert">
      {text}
    </p>
  );
}

/** What stands in for a screen that was given bad input, is not stored, or crashed. */
export function Problem({ error, route }: { error: unknown; route: Route }): JSX.Element {
  const isBadInput = error instanceof RecuadroError;
  const isCrash = !isBadInput && !(error instanceof NotStoredError);
  useEffect(() => {
    if (isCrash) console.error(error);
  }, [error, isCrash]);
  // The player has chosen not to wait for this screen, which is no problem to tell him of.
  useLayoutEffect(() => {
    if (isBadInput && error.code === 'cancelled') go(addressOf(route.first), 'replace');
  }, [error, isBadInput, route]);
  return (
    <Page
      title={isCrash ? words().crashed : words().cannotOpen}
      back={route.screen ? addressOf(route.first) : HOME}
    >
      <div class="card">
        {isCrash ? <p>{words().crashedAbout}</p> : <ErrorText error={error} route={route} />}
        <div class="row">
          {!isBadInput && <Button label={words().reload} onClick={() => location.reload()} />}
          <Button label={words().home} href={HOME} />
        </div>
      </div>
    </Page>
  );
}

export function NotFound(): JSX.Element {
  return (
    <Page title={words().cannotOpen} back={HOME}>
      <p class="card">{words().notFound}</p>
    </Page>
  );
}
