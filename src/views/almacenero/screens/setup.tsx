import { FolderOpen, LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import type { SetupProps } from '../../../stage/view.ts';
import { dictionary } from '../../../stage/words.ts';
import { words } from '../words/play.ts';

/** Whether the player picked this warehouse from the second collection; the daily one is dealt. */
export function isPickedWarehouse({ warehouse, daily }: Setup<Almacenero>): boolean {
  return warehouse !== undefined && daily === undefined;
}

export const optionWords = dictionary({
  en: { warehouse: { label: 'Warehouse' } },
  es: { warehouse: { label: 'Almacén' } },
  ca: { warehouse: { label: 'Magatzem' } },
});

/** The ways to the second collection and to the player's own. */
export function Setup({
  options: { mode = 'original' },
  host,
}: SetupProps<Almacenero>): JSX.Element {
  return (
    <div class="row">
      <Button
        icon={LayoutGrid}
        label={words().warehouses}
        href={host.address('warehouses', { mode })}
      />
      <Button icon={FolderOpen} label={words().collections} href={host.address('collections')} />
    </div>
  );
}
