import { type Encoding, legendOf, MOVES, numbersOf } from '../../../engine/bots/encoding.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { Lumbricina } from '../rules/types.ts';

const channels = {
  wall: ['tile', '#6b5b4b'],
  obstacle: ['tile', '#8d8d8d'],
  red: ['disc', '#e5392f'],
  blue: ['disc', '#3d7be0'],
  green: ['disc', '#3fae49'],
  violet: ['disc', '#9b59d0'],
  gold: ['disc', '#e8c232'],
  black: ['disc', '#000000'],
  white: ['disc', '#ffffff'],
  orange: ['disc', '#f58a1f'],
  body: ['tile', '#e8a0a8'],
  head: ['tile', '#d0566c'],
  tail: null,
  ahead: null,
  inverted: null,
  eats_obstacles: null,
} as const;
const CHANNEL = numbersOf(channels);
const GROUND = legendOf({ '#': CHANNEL.wall, X: CHANNEL.obstacle });

export const encoding: Encoding<Lumbricina> = {
  channels,
  actions: () => [undefined, ...MOVES],
  // One tile, whatever the speed, and past the banner.
  ticks: ({ detail, stats }) =>
    detail.banner + Math.ceil((TICKS_PER_SECOND - detail.progress) / stats.speed),

  draw({ detail, stats }, planes) {
    const { body, red, bonus, heading } = detail;
    const head = body[0]!;
    const tail = body.at(-1)!;
    planes.paint(detail.ground, detail, GROUND);
    if (red) planes.set(CHANNEL.red, red.x, red.y);
    if (bonus) planes.set(CHANNEL[bonus.pill], bonus.x, bonus.y);
    planes.setAll(CHANNEL.body, body);
    planes.set(CHANNEL.head, head.x, head.y);
    planes.set(CHANNEL.tail, tail.x, tail.y);
    planes.beside(CHANNEL.ahead, head, heading);
    planes.gauge(CHANNEL.inverted, Number(stats.inverted));
    planes.gauge(CHANNEL.eats_obstacles, Number(detail.eatsObstacles));
  },
};
