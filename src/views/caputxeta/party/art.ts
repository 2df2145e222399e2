import type { Direction } from '../../../engine/board/grid.ts';
import type { WolfColour } from '../../../games/caputxeta/rules/types.ts';
import { type Art, disc, INK, line, shape, variants, WHITE } from '../../../stage/drawing/art.ts';
import { mounted } from '../../../stage/maze/marks.ts';
import { SEATS } from '../../../stage/party/seats.ts';
import { girlIn, type Mood } from '../art/girl.ts';
import { CREAM, GOLD } from '../art/palette.ts';
import { type Coat, coatOf, pawPrint, wolfIn } from '../art/wolf.ts';

/** By seat: tall, wide, torn and folded. */
const EARS: readonly WolfColour[] = ['grey', 'brown', 'black', 'white'];

/** In place of a seat, for one of the game's own wolves. */
export const NOBODY = -1;

/** The game's own wolf is white. It only runs beside the first two seats, which are both dark. */
export function coatOfSeat(seat: number): Coat {
  if (seat === NOBODY) return coatOf('white');
  const { main, shade, light } = SEATS[seat]!;
  return { fur: main, shade, muzzle: light, ears: EARS[seat]!, card: INK };
}

export const seatWolfArt = variants((seat: number, heading: Direction, swing: number) =>
  wolfIn(coatOfSeat(seat), heading, swing),
);

export const seatGirlArt = variants(
  (seat: number, heading: Direction, swing: number, mood: Mood) => {
    const { main, shade } = SEATS[seat]!;
    return girlIn({ hood: main, fold: shade }, heading, swing, mood);
  },
);

/** A seat's sign on a white pin, which shows against any tree and in any light. */
export const seatPinArt = variants((seat: number) =>
  mounted((pen) => {
    const { main, sign } = SEATS[seat]!;
    shape(pen, WHITE, 'M38 72h24L50 90z', 1);
    disc(pen, WHITE, 50, 46, 33);
    pen.transform(0.56, 0, 0, 0.56, 22, 17);
    line(pen, INK, 14, sign);
    shape(pen, main, sign, 1);
  }),
);

/** A print in the ground where a wolf starts, and goes back to. */
export const seatDenArt = variants((seat: number): Art => (pen) => {
  disc(pen, 'rgba(42, 36, 51, 0.24)', 50, 50, 44);
  pen.transform(0.85, 0, 0, 0.85, 7.5, 7.5);
  pawPrint(pen, seat === NOBODY ? CREAM : SEATS[seat]!.main);
});

const DAISIES = 8;

/** A ring of daisies where she starts, and goes back to. */
export const daisiesArt: Art = (pen) => {
  for (let daisy = 0; daisy < DAISIES; daisy++) {
    const angle = (2 * Math.PI * daisy) / DAISIES;
    const [x, y] = [50 + 34 * Math.cos(angle), 50 + 34 * Math.sin(angle)];
    disc(pen, 'rgba(42, 36, 51, 0.16)', x, y + 2.5, 9.5);
    disc(pen, CREAM, x, y, 9);
    disc(pen, GOLD, x, y, 4);
  }
};
