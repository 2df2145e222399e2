import type { Setup } from '../../engine/contract/game.ts';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';

/** Whether the player picked this warehouse from the second collection; the daily one is dealt. */
export function isPickedWarehouse({ warehouse, daily }: Setup<Almacenero>): boolean {
  return warehouse !== undefined && daily === undefined;
}
