// A Lumbricina bot that heads for the red pill and never steps onto anything deadly.
//
//   recuadro bot lumbricina --bot examples/bot.ts --games 20
import type { Action, Observation } from 'recuadro';

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
const DEADLY = '#X*k';

type Direction = keyof typeof STEPS;

export default function decide({ board, detail, stats }: Observation<'lumbricina'>): {
  action?: Action<'lumbricina'>;
  ticks: number;
} {
  const head = detail.body[0]!;
  const pill = detail.red ?? head;

  function cost(dir: Direction): number {
    const x = head.x + STEPS[dir][0];
    const y = head.y + STEPS[dir][1];
    if (DEADLY.includes(board[y]?.[x] ?? '#')) return 1000;
    return Math.abs(pill.x - x) + Math.abs(pill.y - y);
  }

  const best = (Object.keys(STEPS) as Direction[]).toSorted((a, b) => cost(a) - cost(b))[0]!;
  // Ask to be called again just after the worm's next step.
  const ticks = detail.banner + Math.ceil((100 - detail.progress) / stats.speed);
  if (best === detail.heading) return { ticks };
  // A green pill swaps left and right.
  const isSwapped = stats.inverted && (best === 'left' || best === 'right');
  return { action: { type: 'move', dir: isSwapped ? OPPOSITE[best] : best }, ticks };
}
