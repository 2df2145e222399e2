import { pointOf } from '../../src/engine/board/grid.ts';
import { createDice } from '../../src/engine/board/random.ts';
import { autoplay } from '../../src/engine/bots/episode.ts';
import type { Game, Options, Sight, Skill } from '../../src/engine/contract/game.ts';
import { type Run, startRun } from '../../src/engine/run/run.ts';
import type { Zapador } from '../../src/games/zapador/rules/types.ts';
import { advise } from '../../src/games/zapador/tools/hint.ts';

/** How to find a good picture of a game: its bot plays, and the busiest moment is kept. */
interface Shot {
  readonly options?: Options;
  readonly skill?: Skill;
  /** Only moments between these counts of actions are looked at. */
  readonly actions?: readonly [number, number];
  /** How many tiles wide the home screen's picture is. */
  readonly tiles?: number;
  /** What each symbol of the board is worth, when it is in that picture. */
  readonly worth?: Readonly<Record<string, number>>;
  /** Adds what a person would have done and the bot does not. */
  readonly dress?: (run: Run) => void;
}

function plantPennants(run: Run): void {
  const sight = run.look() as Sight<Zapador>;
  const advice = advise(sight, { type: 'chances' });
  const chances = advice.type === 'chances' ? advice.chances : [];
  chances.forEach(
    (chance, tile) => chance === 1 && run.act({ type: 'mark', ...pointOf(sight.detail, tile) }),
  );
}

const SHOTS: Readonly<Record<string, Shot>> = {
  lumbricina: {
    options: { mode: 'marathon', level: 4 },
    skill: 'best',
    actions: [70, 130],
    tiles: 8,
    worth: { H: 30, '*': 2, '#': 0.5, r: 8, b: 8, g: 8, y: 8, o: 8, X: 0.3 },
  },
  'block-puzzle': {
    options: { level: 2 },
    skill: 'casual',
    actions: [5, 14],
    tiles: 6,
    worth: { '#': 1, X: 6 },
  },
  zapador: {
    options: { level: 2, seed: 5 },
    actions: [40, 50],
    tiles: 7,
    dress: plantPennants,
    worth: { '-': 0.7, 0: 0.5, 1: 0.6, 2: 1.2, 3: 2, 4: 3, F: 3 },
  },
  burbujas: {
    options: { level: 5 },
    skill: 'casual',
    actions: [8, 22],
    tiles: 5,
    worth: { r: 1, b: 1, g: 1, y: 1.2, v: 1.2 },
  },
  bombardero: { options: { level: 2 }, tiles: 7, worth: { P: 30, M: 9, o: 9, '*': 0.5 } },
  gloton: { actions: [25, 120], tiles: 7, worth: { P: 30, G: 6, g: 4, o: 4, '.': 0.2 } },
  almacenero: {
    options: { level: 4 },
    actions: [20, 70],
    tiles: 7,
    worth: { '@': 30, $: 4, '*': 5, '.': 2, x: 6 },
  },
  caputxeta: {
    options: { level: 3 },
    tiles: 7,
    worth: { C: 30, W: 12, a: 7, 1: 3, 2: 3, 3: 4, 4: 4 },
  },
};

const LOOK_EVERY_TICKS = 10;
const MOST_TICKS = 15_000;

export interface Moment {
  readonly run: Run;
  /** The part of the board for the home screen, in tiles. */
  readonly crop: { left: number; top: number; width: number; height: number };
}

export async function findMoment(game: Game): Promise<Moment> {
  const shot = SHOTS[game.id] ?? {};
  const { options, skill = 'good', actions: [first, last] = [4, 200] } = shot;
  const run = startRun(game, { seed: 1, ...options });
  const bot = (await game.load.bot()).createBot(
    run.setup.mode,
    skill,
    createDice(1),
    run.ruleset.laws,
  );
  let best = { run: run.clone(), ...bestCrop(run, shot), worth: -Infinity };

  // One action at a time, so that the moments between them can be seen.
  const consider = (): void => {
    if (run.status !== 'playing' || run.actionCount < first || run.actionCount > last) return;
    const dressed = run.clone();
    shot.dress?.(dressed);
    const found = bestCrop(dressed, shot);
    if (found.worth > best.worth) best = { run: dressed, ...found };
  };
  const watched = {
    decide(...seen: Parameters<typeof bot.decide>) {
      const decision = bot.decide(...seen);
      for (let left = decision?.wait ?? 0; left > 0; left -= LOOK_EVERY_TICKS) {
        run.advance(Math.min(left, LOOK_EVERY_TICKS));
        consider();
      }
      for (const action of decision?.actions ?? []) {
        run.act(action);
        consider();
      }
      return decision && { wait: 0, actions: [] };
    },
  };
  autoplay(
    run,
    watched,
    () => run.status !== 'playing' || run.actionCount > last || run.tick > MOST_TICKS,
  );
  return best;
}

function bestCrop(
  run: Run,
  { tiles = 10, worth = {} }: Shot,
): Pick<Moment, 'crop'> & { worth: number } {
  const { board } = run.observe();
  const width = Math.min(tiles, board[0]!.length);
  const height = width * 0.75;
  let best = { crop: { left: 0, top: 0, width, height }, worth: -Infinity };
  for (let top = 0; top + height <= board.length; top++) {
    for (let left = 0; left + width <= board[0]!.length; left++) {
      // What stands on the picture's edge may be cut, so it does not count.
      const inner = board
        .slice(top + 1, top + Math.ceil(height) - 1)
        .map((row) => row.slice(left + 1, left + width - 1));
      const sum = Array.from(inner.join('')).reduce(
        (total, symbol) => total + (worth[symbol] ?? 0),
        0,
      );
      if (sum > best.worth) best = { crop: { left, top, width, height }, worth: sum };
    }
  }
  return best;
}
