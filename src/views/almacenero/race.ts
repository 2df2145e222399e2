import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import type { Frame } from '../../stage/board.ts';
import type { RaceView } from '../../stage/view.ts';
import { count, dictionary } from '../../stage/words.ts';
import { type Glide, GLIDE_MS, placeOn } from './art/actors.ts';
import { porterArt } from './art/porter.ts';
import { isSame } from './places.ts';

const words = dictionary({
  en: { crates: (amount: number) => count(amount, 'crate', 'crates') },
  es: { crates: (amount) => count(amount, 'caja', 'cajas') },
  ca: { crates: (amount) => count(amount, 'caixa', 'caixes') },
});

function createRival(): (frame: Frame<Almacenero>) => boolean {
  let glide: Glide | undefined;
  return ({ paint, sight, now }) => {
    const { porter, heading } = sight.detail;
    glide ??= { from: porter, to: porter, began: -Infinity };
    if (!isSame(glide.to, porter)) {
      const isStep = Math.abs(glide.to.x - porter.x) + Math.abs(glide.to.y - porter.y) === 1;
      glide = { from: isStep ? placeOn(glide, now) : porter, to: porter, began: now };
    }
    const { x, y } = placeOn(glide, now);
    paint.stamp(porterArt(heading, 'standing', 0), x, y);
    return now < glide.began + GLIDE_MS;
  };
}

export const race: RaceView<Almacenero> = {
  amount: (crates) => words().crates(crates),
  createRival,
};
