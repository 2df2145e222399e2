import type { JSX } from 'preact';
import { Page } from '../../../stage/ui/page.tsx';
import { words } from '../words.ts';
import type { AlmaceneroHost } from './links.ts';
import { libraryWords } from './words.ts';

/** For the address of a collection or a level that this device does not have. */
export function Missing({ host }: { readonly host: AlmaceneroHost }): JSX.Element {
  return (
    <Page title={words().collections} back={host.address('collections')}>
      <p>{libraryWords().missing}</p>
    </Page>
  );
}
