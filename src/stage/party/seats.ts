import { cutOut, INK, line, shape, variants } from '../drawing/art.ts';
import { dictionary } from '../words.ts';

interface SeatLook {
  readonly main: string;
  readonly shade: string;
  readonly light: string;
  /** Ink or white: what reads on `main`. */
  readonly text: string;
  /** Its sign, as an SVG path in the box of 100. */
  readonly sign: string;
}

/** Seats differ by sign and by lightness as well as by hue, so that they do in greyscale too. */
export const SEATS: readonly SeatLook[] = [
  {
    main: '#E5484D',
    shade: '#B02A37',
    light: '#FF9B96',
    text: INK,
    sign: 'M50 16a34 34 0 1 0 .01 0Z',
  },
  {
    main: '#2A4BB8',
    shade: '#1B3183',
    light: '#7F9BF5',
    text: '#FFFFFF',
    sign: 'M50 16 86 80H14Z',
  },
  { main: '#FFE066', shade: '#D9A821', light: '#FFF5C2', text: INK, sign: 'M20 20H80V80H20Z' },
  {
    main: '#3FC79A',
    shade: '#1E8C69',
    light: '#A5F0D6',
    text: INK,
    sign: 'M50 10 86 50 50 90 14 50Z',
  },
];

/** A seat's sign in its colour. */
export const seatBadge = variants((seat: number) =>
  cutOut((pen) => {
    const { main, sign } = SEATS[seat]!;
    line(pen, INK, 14, sign);
    shape(pen, main, sign, 2);
  }),
);

const names = dictionary({
  en: ['Red', 'Blue', 'Yellow', 'Green'],
  es: ['Rojo', 'Azul', 'Amarillo', 'Verde'],
  ca: ['Roig', 'Blau', 'Groc', 'Verd'],
});

/** What a player is called who has given no name. */
export function colourOfSeat(seat: number): string {
  return names()[seat]!;
}
