import type { JSX } from 'preact';
import type { Art } from '../../../stage/drawing/art.ts';
import { Painter, Sprites } from '../../../stage/drawing/painter.ts';
import { Picture } from '../../../stage/ui/picture.tsx';
import { dictionary } from '../../../stage/words.ts';
import { drawLawn } from '../art/lawn.ts';
import { words } from '../words/play.ts';

const note = dictionary({
  en: 'In the original game an empty tile opens the tiles above, below, left and right of it, but not the diagonals. In the classic one it opens all eight.',
  es: 'En el juego original, un recuadro vacío abre los de arriba, abajo, izquierda y derecha, pero no las diagonales. En el clásico abre los ocho.',
  ca: 'En el joc original, una casella buida obri les de dalt, baix, esquerra i dreta, però no les diagonals. En el clàssic obri les huit.',
});

const SIDE = 3;

function openingArt(tiles: string): Art {
  return (pen) => {
    const sprites = new Sprites(Math.floor(pen.canvas.width / SIDE));
    const lawn = { width: SIDE, height: SIDE, tiles };
    drawLawn(new Painter(pen, sprites, { x: 0, y: 0 }), lawn, { left: 0, top: 0, ...lawn });
  };
}

const OPENINGS = { original: openingArt('-1-101-1-'), classic: openingArt('211101112') };

/** Z4, drawn, since players expect diagonals. */
export function Openings(): JSX.Element {
  return (
    <>
      <p>{note()}</p>
      <div class="row">
        {(['original', 'classic'] as const).map((mode) => (
          <figure key={mode}>
            <Picture art={OPENINGS[mode]} size={120} margin={0} />
            <figcaption class="soft">{words().modes[mode].name}</figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}
