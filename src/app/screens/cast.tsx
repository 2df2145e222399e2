import type { JSX } from 'preact';
import { Picture } from '../../stage/ui/picture.tsx';
import type { View } from '../../stage/view.ts';

export function Cast({ view }: { readonly view: View }): JSX.Element {
  return (
    <div class="cast">
      {view.cast.map((art, index) => (
        <Picture key={index} art={art} size={64} margin={12} />
      ))}
    </div>
  );
}
