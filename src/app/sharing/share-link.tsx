import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ShareDialog } from '../../stage/ui/share.tsx';
import { linkTo, LONG_LINK } from './links.ts';
import { toolWords } from './words.ts';

interface Sharing {
  /** Throws if the address is too long for a link. */
  share(this: void, title: string, address: string, about: string): void;
  readonly dialog: JSX.Element | undefined;
}

export function useSharing(): Sharing {
  const [offer, setOffer] = useState<{ title: string; text: string; about: string }>();
  return {
    share(title, address, about) {
      const text = linkTo(address);
      const warning = text.length > LONG_LINK ? ` ${toolWords().longLink}` : '';
      setOffer({ title, text, about: about + warning });
    },
    dialog: offer && <ShareDialog {...offer} onClose={() => setOffer(undefined)} />,
  };
}
