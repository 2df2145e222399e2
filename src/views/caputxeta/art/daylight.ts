import { mix } from '../../../stage/drawing/motion.ts';

const PARTS = ['sky', 'hill', 'path', 'verge', 'hedge', 'crown', 'light', 'pine'] as const;

/** The wood's colours at one level. `hour` runs from 0, the first morning, to 1, deep night. */
export type Daylight = Readonly<Record<(typeof PARTS)[number], string>> & {
  readonly hour: number;
  readonly isNight: boolean;
};

/** The path never gets darker than a mid tone, so that the black wolf shows on it at night. */
const HOURS = [
  { level: 1, colours: 'FFE3C2 B5D98A F7E8BC D3E09A 2F7248 66B45F 94D176 43A070' },
  { level: 2, colours: 'D2EFFA AFD785 F6E6B7 CFDF94 2D7045 62B25B 91D071 409E6C' },
  { level: 7, colours: '9ADCF7 93CF6B F3DF9F BCD877 236537 4FA847 84C95A 31935B' },
  { level: 10, colours: 'B4E4F5 A8C962 F4D998 C6CE72 2C5F32 66A542 9BC654 3C8B52' },
  { level: 11, colours: 'FFE9A6 B6C45F F5D594 CBC970 335C30 73A340 A9C450 43864D' },
  { level: 12, colours: 'FFD37A C2BE5C F5D191 D0C46E 395A2E 7FA13E B6C24E 4A8248' },
  { level: 15, colours: 'F58A6B A0805C E8B692 BBA078 383E38 737C45 C2964F 4A6550' },
  { level: 17, colours: '6F5AA3 4F5C80 B4A3C0 8389A3 283A52 3D616B 5C8683 305266' },
  { level: 20, colours: '1F2350 2C3F66 8F99C2 66779E 16233F 26465C 3F6E7D 1F3B58' },
];
const NIGHTFALL = 17;
export const DEEP_NIGHT = HOURS.at(-1)!.level;

function blend(from: string, to: string, share: number): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  const channels = [0, 2, 4].map((at) => mix(channel(from, at), channel(to, at), share));
  return `rgb(${channels.map(Math.round).join()})`;
}

export function daylightOf(anyLevel: number): Daylight {
  const level = Math.min(anyLevel, DEEP_NIGHT);
  const next = HOURS.findIndex((hour, index) => index > 0 && hour.level >= level);
  const [from, to] = [HOURS[next - 1]!, HOURS[next]!];
  const share = (level - from.level) / (to.level - from.level);
  const colours = PARTS.map((part, index) => [
    part,
    blend(from.colours.split(' ')[index]!, to.colours.split(' ')[index]!, share),
  ]);
  const hour = (level - 1) / (DEEP_NIGHT - 1);
  return { ...Object.fromEntries(colours), hour, isNight: level >= NIGHTFALL } as Daylight;
}
