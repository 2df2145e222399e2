import type { JSX } from 'preact';
import type { Art } from '../../../stage/drawing/art.ts';
import { Painter, Sprites } from '../../../stage/drawing/painter.ts';
import { Picture } from '../../../stage/ui/picture.tsx';
import { drawLawn } from '../art/lawn.ts';
import { words } from '../words/play.ts';
import { screenWords } from '../words/screens.ts';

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
export function Lesson(): JSX.Element {
  return (
    <>
      <p>{screenWords().lesson}</p>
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
